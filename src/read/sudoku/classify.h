/* Gives a line of a sudoku file its one kind. This sees no other line, and no state. */
#ifndef READ_SUDOKU_CLASSIFY_H
#define READ_SUDOKU_CLASSIFY_H

#include "row.h"

enum sudoku_line_kind {
    LINE_GAP,
    LINE_RULE,        /* ------+------+------ */
    LINE_TABLE_RULE,  /* |---|---|, under a Markdown table's header */
    LINE_RULE_OR_ROW, /* --------- or ,,,,,,,, which may be a row of blanks */
    LINE_ROW,         /* or a header that counts the columns */
    LINE_NUMBER,      /* one number, too short or too long for a row */
    LINE_COMMENT,

    /* The rest may hold boards, and go to the margin. */
    LINE_MARKUP, /* a fence, a tag, closing brackets, "9x9", or "#12 ..." */
    LINE_WORDS,
    LINE_CELLS /* no words, but no row either: one-line boards, or something damaged */
};

struct sudoku_line {
    enum sudoku_line_kind kind;
    struct span text;      /* trimmed */
    struct position start; /* of that */
    uint64_t number;       /* for LINE_NUMBER */
    struct sudoku_row row; /* the cells, or why there are none; of width 0 if it is far too long */
};

void classify_sudoku_line(struct sudoku_line *line, const struct sudoku_format *format,
                          struct span text, struct ruler ruler);

#endif
