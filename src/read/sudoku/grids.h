/* Rows that have joined -> boards. They are boards if they come out even. Gaps may part boards,
 * bands, all the rows, or the first row from the rest. Under a header, a first column that counts
 * up is labels. */
#ifndef READ_SUDOKU_GRIDS_H
#define READ_SUDOKU_GRIDS_H

#include "rows.h"
#include "unused_cells.h"

/* The damaged lines in and above some rows, which may be why those do not come out even. */
struct damage {
    struct trouble fault;     /* of the first broken row; its line is 0 if there is none */
    struct broken_rows above; /* the lines that touch the top */
    bool above_is_told;
};

/* Gives the rows' boards, readable or not, or leaves their cells unused. */
void add_grids(const struct body *body, const struct damage *damage, struct boards_found *found,
               struct unused_cells *unused);

#endif
