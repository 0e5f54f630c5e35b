#ifndef GRIDCHECK_SOLVE_H
#define GRIDCHECK_SOLVE_H

#include "units.h"

struct solutions {
    unsigned count; /* 0, 1, or 2 for several */
    uint8_t boards[2][MAX_SUDOKU_CELLS];
};

/* Finds up to two solutions of `puzzle`. Returns false if that takes over `max_steps`. */
bool gridcheck_private_solve(const struct units *units, const uint8_t *puzzle, uint64_t max_steps,
                             struct solutions *found);

#endif
