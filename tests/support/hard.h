/* Boards on which the textbook search takes for ever. Each has an answer known by argument. */
#ifndef TESTS_HARD_H
#define TESTS_HARD_H

#include "gridcheck.h"

enum { HARD_SIDE = 40, HARD_COUNT = 10 };

struct hard_case {
    const char *name;
    bool found;
    char cells[HARD_SIDE][HARD_SIDE + 1];
    const char *rows[HARD_SIDE];
    char word[HARD_SIDE * HARD_SIDE + 1];
};

/* `which` is below HARD_COUNT. */
void make_hard_case(struct hard_case *hard, unsigned which);

#endif
