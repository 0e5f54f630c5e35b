/* Takes lines of a text the quick way, straight from its buffer. The first board of a listing
 * always goes through the scanner, which then knows what the others must be like. */
#ifndef READ_SUDOKU_FILE_QUICK_LINES_H
#define READ_SUDOKU_FILE_QUICK_LINES_H

#include "listing.h"

enum { LARGEST_STENCIL = 4096 };

/* A *stencil* is the text of one grid, frame and all, with holes where its cells were. Any grid
 * that fits it has its cells in the same places.
 *
 *     5 3 . | . 7 . | . . .        _ _ _ | _ _ _ | _ _ _
 *     ------+-------+------        ------+-------+------                                        */
struct stencil {
    size_t bytes, lines;               /* with any rules above and below the rows */
    size_t rows_from, rows_to;         /* the lines of the rows */
    size_t first_cell;                 /* as an offset, */
    struct position first_place;       /* and in lines from 0 and columns from 1 */
    uint16_t offsets[MAX_BOARD_CELLS]; /* from the first */
    char text[LARGEST_STENCIL];
    uint8_t mask[LARGEST_STENCIL]; /* 0 at a hole */
};

/* A stencil is trusted once the scanner has read its grid as the same board. Starts from zero. */
struct quick_grids {
    enum { NO_STENCIL, ON_TRIAL, TRUSTED } state;
    struct stencil stencil;
    char cells[MAX_BOARD_CELLS];           /* of that grid, and then of the latest */
    uint64_t last_line;                    /* of that grid */
    uint64_t boards_above, readable_above; /* it */
};

/* Returns false if the next line is not one of those. */
bool take_quick_lines(struct lines *lines, struct listing *listing, struct quick_grids *grids);

#endif
