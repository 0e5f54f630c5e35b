/* Takes lines of a text the quick way, straight from its buffer. The first board of a listing
 * always goes through the scanner, which then knows what the others must be like. */
#ifndef READ_SUDOKU_FILE_QUICK_LINES_H
#define READ_SUDOKU_FILE_QUICK_LINES_H

#include "listing.h"
#include "stencil.h"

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
