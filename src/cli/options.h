/* The command line. One table drives both parsing and --help. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "read/found.h"
#include "read/records/path.h"

/* Also a set: the commands that take an option. */
enum command { NO_COMMAND = 0, SUDOKU = 1, WORDSEARCH = 2, BOTH_COMMANDS = SUDOKU | WORDSEARCH };

enum option {
    OPTION_COMPLETE,
    OPTION_SOLVES,
    OPTION_PAIRS,
    OPTION_PUZZLE_FIELD,
    OPTION_LAST,
    OPTION_PRINT,
    OPTION_BOX,
    OPTION_SYMBOLS,
    OPTION_WORDS,
    OPTION_WORD_FIELD,
    OPTION_ANSWER_FIELD,
    OPTION_ORIGIN,
    OPTION_BOARDS,
    OPTION_ANY,
    OPTION_IGNORE_CASE,
    OPTION_LOOSE,
    OPTION_DIAGONAL,
    OPTION_STRAIGHT,
    OPTION_DIRECTIONS,
    OPTION_FIELD,
    OPTION_ID_FIELD,
    OPTION_UNIQUE,
    OPTION_MAX_STEPS,
    OPTION_STOP_EARLY,
    OPTION_LINE_BUFFERED,
    OPTION_QUIET,
    OPTION_JSON,
    OPTION_SHOW,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
};

struct options {
    enum command command;
    const char *given[OPTION_COUNT]; /* the last value, or "" for a flag; NULL if not given */
    const char **operands;           /* after the command's name */
    size_t operand_count;
    size_t file_count; /* the first so many operands; the rest are words */
    const char **word_files;
    size_t word_file_count;

    /* What the values mean. */
    bool print_failed;
    struct selection fields;
    struct sudoku_format formats[GRIDCHECK_MAX_SIDE]; /* no two have one side */
    size_t format_count;
    gridcheck_sudoku_options sudoku; /* less its boxes */
    gridcheck_board_options board;
    gridcheck_find_options find;
};

/* Free the options even if this fails. They point into `argv`. */
bool options_parse(struct options *options, int argc, char *const argv[], struct trouble *trouble);
void options_free(struct options *options);

/* As operands, or with --words. */
static inline bool has_given_words(const struct options *options)
{
    return options->operand_count > options->file_count || options->word_file_count > 0;
}

void print_help(enum command command);

#endif
