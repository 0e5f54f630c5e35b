/* The ways of telling results. Verdicts go to stdout, and trouble to stderr. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "../read/sudoku/entries.h"
#include "../read/words/board.h"

struct tally {
    uint64_t yes, no, undecided, unreadable;
    bool trouble;
};

struct board_result {
    const char *file;
    const struct sudoku_format *format;
    const struct entry *board;
    gridcheck_status status;
    const gridcheck_sudoku_report *report;
};

struct word_result {
    const char *word;
    gridcheck_status status;
    const gridcheck_match *match;
    const char *hint; /* options that would find it, or NULL */
    const struct letter_board *letters;
    uint8_t *canvas; /* for the picture: a zero for each cell, and left so */
};

struct reporter {
    void (*board)(const struct board_result *result);
    void (*word)(const struct word_result *result);
    /* These two may be NULL. */
    void (*unreadable)(const char *file, struct position start, const char *message);
    void (*summary)(const struct tally *tally);
};

extern const struct reporter text_reporter;
extern const struct reporter json_reporter;
extern const struct reporter picture_reporter;

/* `file` may be NULL. */
void report_trouble(const char *file, const struct trouble *trouble);
void report_undecided(const char *file, struct position position, const char *subject);

#endif
