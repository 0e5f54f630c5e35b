/* The quick way for grids. A *stencil* is the text of one grid, frame and all, with holes where its
 * cells were. Any grid that fits it has its cells in the same places.
 *
 *     5 3 . | . 7 . | . . .        _ _ _ | _ _ _ | _ _ _
 *     ------+-------+------        ------+-------+------                                        */
#ifndef READ_SUDOKU_FILE_STENCIL_H
#define READ_SUDOKU_FILE_STENCIL_H

#include "read/found.h"

enum { LARGEST_STENCIL = 4096 };

struct stencil {
    size_t bytes, lines;               /* with any rules above and below the rows */
    size_t rows_from, rows_to;         /* the lines of the rows */
    size_t first_cell;                 /* as an offset, */
    struct position first_place;       /* and in lines from 0 and columns from 1 */
    uint16_t offsets[MAX_BOARD_CELLS]; /* from the first */
    char text[LARGEST_STENCIL];
    uint8_t mask[LARGEST_STENCIL]; /* 0 at a hole */
};

/* Cuts one from the start of a text, if that has a grid with only bars, rules and spaces in it. */
bool stencil_cut(struct stencil *stencil, const struct sudoku_format *format, struct span text);

/* Gathers the cells of the grid at the start of a text, if it fits. A blank line or a title must
 * follow, since a row too many would spoil it. */
bool stencil_gather(const struct stencil *stencil, const struct sudoku_format *format,
                    struct span text, char *cells);

#endif
