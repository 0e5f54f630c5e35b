/* Data goes one way: file -> reader -> library -> reporter -> exit status. */
#include "sudoku/sudoku.h"
#include "wordsearch/wordsearch.h"

static enum exit_status dispatch(const struct options *options)
{
    static const struct options no_options = {0}; /* --any must not make --help a no */
    const bool only_tells = options->given[OPTION_HELP] || options->given[OPTION_VERSION];
    struct run run = run_of(only_tells ? &no_options : options);
    if (options->given[OPTION_HELP])
        print_help(options->command);
    else if (options->given[OPTION_VERSION])
        put_text(&results, "gridcheck " GRIDCHECK_VERSION "\n");
    else if (options->command == SUDOKU)
        run_sudoku(&run);
    else
        run_wordsearch(&run);
    return run_finish(&run);
}

static int run_command(int argc, char *const argv[])
{
    results.file = stdout;
    struct options options;
    struct trouble trouble;
    enum exit_status status = STATUS_TROUBLE;
    if (options_parse(&options, argc, argv, &trouble)) {
        status = dispatch(&options);
    } else {
        report_trouble(&(struct origin){.file = NULL}, &trouble);
        fputs("Try 'gridcheck --help'.\n", stderr);
    }
    options_free(&options);
    return (int)status;
}

#ifdef _WIN32
int wmain(int argc, wchar_t *wide[]);

int wmain(int argc, wchar_t *wide[])
{
    char **const argv = start_on_windows(argc, wide);
    if (!argv)
        fputs("gridcheck: out of memory\n", stderr);
    return argv ? run_command(argc, argv) : STATUS_TROUBLE;
}
#else
int main(int argc, char *argv[])
{
    return run_command(argc, argv);
}
#endif
