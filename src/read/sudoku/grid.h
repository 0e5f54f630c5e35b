/* Makes an entry of rows that block.c has found to belong together. */
#ifndef READ_SUDOKU_GRID_H
#define READ_SUDOKU_GRID_H

#include "entries.h"
#include "row.h"

struct grid_row {
    bool may_be_rule;   /* it has only blanks, spelled as a rule is */
    unsigned spellings; /* of its cells, if it is whole */
    unsigned breaks;    /* what lies between it and the row before; see fit.h */
    struct extent extent;
    struct sudoku_row row;
};

struct grid {
    const struct grid_row *header; /* or NULL */
    const struct grid_row *const *rows;
    size_t count;
};

/* The grid has as many rows as a board. Adds that board, or an unreadable one and returns false. */
bool grid_add_board(struct entries *entries, struct grid grid);

/* Adds an unreadable board for each board's worth of rows. The message is about the first damaged
 * row if there is one, and otherwise `why`. */
void grid_refuse(struct entries *entries, struct grid grid, const struct trouble *why);

/* Says that the rows follow an unreadable board with no break. Returns false. */
bool fail_touching(struct trouble *trouble, struct grid grid);

/* The rows are equally wide, and a whole board of another size. Adds it as unreadable. */
void grid_refuse_size(struct entries *entries, struct grid grid);

#endif
