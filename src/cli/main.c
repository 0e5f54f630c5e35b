/* Data goes one way: file -> reader -> library -> reporter -> exit status. */
#include "run.h"

#include <errno.h>

static enum exit_status dispatch(const struct options *options)
{
    if (options->given[OPTION_HELP]) {
        print_help(options->command);
        return STATUS_YES;
    }
    if (options->given[OPTION_VERSION]) {
        puts("gridcheck " GRIDCHECK_VERSION);
        return STATUS_YES;
    }
    struct run run = run_of(options);
    if (options->command == SUDOKU)
        run_sudoku(&run);
    else
        run_wordsearch(&run);
    return run_status(&run);
}

/* A verdict that did not reach the disk is no verdict. */
static bool finish_output(void)
{
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    struct trouble trouble;
    fail(&trouble, NOWHERE, "cannot write: %s", errno ? strerror(errno) : "is the disk full?");
    report_trouble("<stdout>", &trouble);
    return false;
}

int main(int argc, char *argv[])
{
    static char error_buffer[BUFSIZ]; /* so that each message is one write */
    setvbuf(stderr, error_buffer, _IOFBF, sizeof error_buffer);

    struct options options;
    struct trouble trouble;
    enum exit_status status = STATUS_TROUBLE;
    if (options_parse(&options, argc, argv, &trouble)) {
        status = dispatch(&options);
    } else {
        report_trouble(NULL, &trouble);
        fputs("Try 'gridcheck --help'.\n", stderr);
    }
    options_free(&options);
    return (int)(finish_output() ? status : STATUS_TROUBLE);
}
