/* Finds the boards in a piece of the margin, however they are wrapped.
 *
 * A *run* is a series of equally long groups of cells, with only separators, quotes, brackets,
 * tags and the like between them. Each of these is one run:
 *
 *     530070000600195000...         one group, a whole board
 *     530070000 | 600195000 | ...   a group for each row
 *     ((5, 3, 0, 0, 7, ...          a group for each cell
 *
 * A run of whole boards is read. Any other run of over half a board is a damaged board.
 */
#ifndef READ_SUDOKU_RUNS_H
#define READ_SUDOKU_RUNS_H

#include "tokens.h"

struct run {
    struct token first;
    size_t groups;
    size_t cells;                     /* in all of those */
    size_t filled;                    /* groups that are not empty fields */
    size_t empty_before, empty_after; /* empty fields at its two ends */
    uint32_t symbols;                 /* the set of those in groups of one cell or one row */
    unsigned wraps;                   /* that stand between its groups */
    bool only_marks;                  /* as a rule is */
    bool after_word;                  /* on its line */
};

/* What the text holds besides boards. It is complete once no more are found. */
struct remains {
    size_t stumps;       /* groups of cells that are longer than a row */
    size_t empty_fields; /* null and its like count too */
    size_t cells;        /* in any run */
    bool has_other;      /* a token that is not cells */
    size_t rows;         /* runs about as long as one row, on lines that follow one another */
    bool has_odd_row;    /* one of those does not have each symbol once */
};

struct runs {
    struct tokens tokens;
    struct token next; /* has been read ahead, */
    bool has_next;     /* if there is one */
    struct ruler ruler;
    struct run before[2]; /* the last two that were no board, the later one first */

    struct tokens reading; /* through a run of whole boards, */
    size_t group;          /* whose groups are this long, */
    size_t boards_left;    /* and which has this many more */

    struct remains remains;
    size_t rows_running; /* since the last line break that followed a line with none */
    bool line_has_row;
};

void runs_start(struct runs *runs, const struct sudoku_format *format, struct span text,
                struct ruler ruler);

/* Fills in the next board, readable or not, and the `spellings` of its blanks. Returns false if
 * there is no more. */
bool runs_next_board(struct runs *runs, struct entry *board, unsigned *spellings);

#endif
