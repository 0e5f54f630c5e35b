#include "run.h"

#include <errno.h>

struct run run_of(const struct options *options)
{
    const struct reporter *reporter = &text_reporter;
    if (options->given[OPTION_QUIET])
        reporter = NULL;
    else if (options->given[OPTION_JSON])
        reporter = &json_reporter;
    else if (options->given[OPTION_SHOW])
        reporter = &picture_reporter;
    return (struct run){.options = options, .reporter = reporter};
}

bool input_open(struct input *input, struct run *run, const char *path)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    *input = (struct input){is_stdin ? stdin : fopen(path, "rb"), is_stdin ? "<stdin>" : path};
    if (input->file)
        return true;
    struct trouble trouble;
    fail(&trouble, NOWHERE, "cannot open: %s", strerror(errno));
    run_trouble(run, path, &trouble);
    return false;
}

void input_close(const struct input *input)
{
    if (input->file && input->file != stdin)
        fclose(input->file);
}

void run_trouble(struct run *run, const char *file, const struct trouble *trouble)
{
    run->tally.trouble = true;
    report_trouble(file, trouble);
}

void run_error(struct run *run, const char *file, gridcheck_status error)
{
    struct trouble trouble;
    fail(&trouble, NOWHERE, "%s", gridcheck_message(error));
    run_trouble(run, file, &trouble);
}

void run_count(struct run *run, gridcheck_status verdict)
{
    run->tally.yes += verdict == GRIDCHECK_YES;
    run->tally.no += verdict == GRIDCHECK_NO;
    run->tally.undecided += verdict == GRIDCHECK_UNDECIDED;
}

enum exit_status run_status(const struct run *run)
{
    const struct tally *const tally = &run->tally;
    const bool any = run->options->given[OPTION_ANY] != NULL;
    if (tally->trouble)
        return STATUS_TROUBLE;
    if (any ? tally->yes > 0 : tally->no > 0)
        return any ? STATUS_YES : STATUS_NO;
    if (tally->undecided > 0)
        return STATUS_UNDECIDED;
    return any ? STATUS_NO : STATUS_YES;
}
