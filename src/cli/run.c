/* Opens files, keeps the score, and turns it into the exit status. */
#include "run.h"

#include <errno.h>

static const struct reporter *reporter_for(const struct options *options)
{
    const char *const *const given = options->given;
    if (given[OPTION_QUIET])
        return &quiet_reporter;
    if (given[OPTION_JSON])
        return &json_reporter;
    if (given[OPTION_PRINT])
        return &lines_reporter;
    if (given[OPTION_SHOW])
        return options->board.moves == GRIDCHECK_STRAIGHT && !given[OPTION_ANSWER_FIELD]
                   ? &key_reporter
                   : &picture_reporter;
    return &text_reporter;
}

struct run run_of(const struct options *options)
{
    return (struct run){.options = options, .reporter = reporter_for(options)};
}

bool input_open(struct input *input, const char *path, struct trouble *trouble)
{
    const bool is_stdin = strcmp(path, "-") == 0;
    *input = (struct input){is_stdin ? stdin : open_to_read(path), is_stdin ? "<stdin>" : path};
    return input->file || fail(trouble, NOWHERE, "cannot open: %s", strerror(errno));
}

void input_close(const struct input *input)
{
    if (input->file && input->file != stdin)
        fclose(input->file);
}

void run_trouble_in(struct run *run, const struct origin *origin, const struct trouble *trouble)
{
    run->tally.trouble = true;
    report_trouble(origin, trouble);
}

void run_trouble(struct run *run, const char *file, const struct trouble *trouble)
{
    run_trouble_in(run, &(struct origin){.file = file}, trouble);
}

void run_refuse(struct run *run, const char *file, const char *message)
{
    struct trouble trouble;
    fail(&trouble, NOWHERE, "%s", message);
    run_trouble(run, file, &trouble);
}

void run_count(struct run *run, gridcheck_status verdict, const struct origin *origin,
               struct position position, const char *subject)
{
    run->tally.yes += verdict == GRIDCHECK_YES;
    run->tally.no += verdict == GRIDCHECK_NO;
    if (verdict != GRIDCHECK_UNDECIDED)
        return;
    run->tally.undecided++;
    struct trouble note;
    fail(&note, position, "%s is undecided: %s; raise --max-steps, or set it to 0 for no limit",
         subject, gridcheck_message(verdict));
    report_trouble(origin, &note);
}

/* Some C libraries set errno only at the first write that fails, so keep that one. */
static bool has_write_failed(struct run *run)
{
    if (ferror(stdout) && run->write_error == 0)
        run->write_error = errno != 0 ? errno : EIO;
    return run->write_error != 0;
}

bool run_goes_on(struct run *run)
{
    const char *const *const given = run->options->given;
    const struct tally *const tally = &run->tally;
    if (results.used > 0)
        output_flush(&results);
    if (given[OPTION_LINE_BUFFERED])
        fflush(stdout);
    const bool is_settled = tally->trouble || (given[OPTION_ANY] ? tally->yes : tally->no) > 0;
    return !has_write_failed(run) && !(given[OPTION_STOP_EARLY] && is_settled);
}

enum exit_status run_finish(struct run *run)
{
    const struct tally *const tally = &run->tally;
    const bool any = run->options->given[OPTION_ANY] != NULL;
    output_flush(&results);
    fflush(stdout);
    if (has_write_failed(run)) { /* a verdict that did not reach the disk is no verdict */
        struct trouble trouble;
        fail(&trouble, NOWHERE, "cannot write: %s", strerror(run->write_error));
        run_trouble(run, "<stdout>", &trouble);
    }
    if (tally->trouble)
        return STATUS_TROUBLE;
    if (any ? tally->yes > 0 : tally->no > 0)
        return any ? STATUS_YES : STATUS_NO;
    if (tally->undecided > 0)
        return STATUS_UNDECIDED;
    return any ? STATUS_NO : STATUS_YES;
}
