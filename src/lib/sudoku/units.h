/* A unit is a row, a column or a box. Each kind tiles the board with rectangles of one size, so
 * one piece of arithmetic serves all three. With boxes of 2 rows and 3 columns:
 *
 *     rows, 1x6      columns, 6x1   boxes, 2x3
 *     0 0 0 0 0 0    0 1 2 3 4 5    0 0 0 1 1 1
 *     1 1 1 1 1 1    0 1 2 3 4 5    0 0 0 1 1 1
 *     2 2 2 2 2 2    0 1 2 3 4 5    2 2 2 3 3 3
 *     ...            ...            ...
 */
#ifndef GRIDCHECK_UNITS_H
#define GRIDCHECK_UNITS_H

#include "gridcheck.h"

enum {
    UNIT_KINDS = 3,
    MAX_UNITS = UNIT_KINDS * GRIDCHECK_MAX_SIDE,
    MAX_SUDOKU_CELLS = GRIDCHECK_MAX_SIDE * GRIDCHECK_MAX_SIDE
};

struct units {
    unsigned side;
    unsigned high[UNIT_KINDS]; /* by gridcheck_unit */
    unsigned wide[UNIT_KINDS];
};

/* Copies the options, which may be NULL, with the size of a box filled in. Returns false if no
 * board has that size. */
static inline bool fill_in_defaults(gridcheck_sudoku_options *asked,
                                    const gridcheck_sudoku_options *options)
{
    *asked = options ? *options : (gridcheck_sudoku_options){0};
    asked->box_rows = asked->box_rows ? asked->box_rows : 3;
    asked->box_columns = asked->box_columns ? asked->box_columns : 3;
    const uint64_t side = (uint64_t)asked->box_rows * asked->box_columns;
    return side >= GRIDCHECK_MIN_SIDE && side <= GRIDCHECK_MAX_SIDE;
}

static inline struct units units_of(unsigned box_rows, unsigned box_columns)
{
    const unsigned side = box_rows * box_columns;
    return (struct units){side, {1, side, box_rows}, {side, 1, box_columns}};
}

/* Lists the `side` cells of one unit, in reading order. */
static inline void unit_cells(const struct units *units, unsigned kind, unsigned index,
                              uint32_t *cells)
{
    const unsigned high = units->high[kind];
    const unsigned wide = units->wide[kind];
    /* Units lie `high` abreast, because high * wide is the side. */
    const unsigned top = index / high * high;
    const unsigned left = index % high * wide;
    for (unsigned row = top; row < top + high; row++) {
        for (unsigned column = left; column < left + wide; column++)
            *cells++ = row * units->side + column;
    }
}

#endif
