#include "options.h"

#include <stdio.h>

/* Each is printed if it concerns a command that was asked about. */
struct passage {
    enum command commands;
    const char *text;
};

static const struct passage synopsis[] = {
    {BOTH_COMMANDS, "Usage:\n"},
    {SUDOKU, "  gridcheck sudoku [OPTION]... [FILE]...\n"
             "      Is each board free of repeats in every row, column and box?\n"},
    {WORDSEARCH, "  gridcheck wordsearch [OPTION]... FILE [WORD]...\n"
                 "      Can each word be traced through side-by-side cells, none used twice?\n"
                 "      With no WORD, looks for the words that FILE lists.\n"},
    {BOTH_COMMANDS,
     "\nA FILE of - is standard input. Boards may be plain, spaced, CSV, framed, Markdown\n"
     "or nested lists.\n"},
    {NO_COMMAND, NULL},
};

static const struct passage headings[] = {
    {SUDOKU, "\nOptions for sudoku:\n"},
    {WORDSEARCH, "\nOptions for wordsearch:\n"},
    {BOTH_COMMANDS, "\nOptions for both commands:\n"},
    {NO_COMMAND, NULL},
};

static const struct passage ending[] = {
    {BOTH_COMMANDS, "\nExit status: 0 yes, 1 no, 2 trouble, 3 undecided (see --max-steps).\n"
                    "\nExamples:\n"},
    {SUDOKU, "  gridcheck sudoku board.txt\n"
             "  gridcheck sudoku --print valid data.csv\n"
             "  gridcheck sudoku --last --solves puzzles.txt replies/*.txt\n"},
    {WORDSEARCH, "  gridcheck wordsearch board.txt ABCCED\n"
                 "  gridcheck wordsearch --straight --loose --unique puzzle.txt\n"},
    {BOTH_COMMANDS, "\nThe full manual is 'man gridcheck'.\n"},
    {NO_COMMAND, NULL},
};

static void print_passages(const struct passage *passage, enum command command)
{
    for (; passage->text; passage++) {
        if (passage->commands & command)
            fputs(passage->text, stdout);
    }
}

static void print_option(const struct option_spec *spec)
{
    const int width = (spec->letter ? printf("  -%c, ", spec->letter) : printf("      ")) +
                      (int)strlen(spec->name);
    printf("--%s %-*s%s\n", spec->name, 23 - width, spec->value ? spec->value : "", spec->help);
}

void print_help(enum command command)
{
    command = command == NO_COMMAND ? BOTH_COMMANDS : command;
    print_passages(synopsis, command);
    for (const struct passage *heading = headings; heading->text; heading++) {
        if (!(heading->commands & command))
            continue;
        fputs(heading->text, stdout);
        for (size_t option = 0; option < OPTION_COUNT; option++) {
            if (option_specs[option].commands == heading->commands)
                print_option(&option_specs[option]);
        }
    }
    print_passages(ending, command);
}
