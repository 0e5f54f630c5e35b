/* What a line *states* about its puzzle: the board's size, or a count of the words.
 *
 *     Size: 6x6      "rows": 6      a grid of 6 by 6      There are 4 hidden words.              */
#ifndef READ_LETTERS_STATEMENT_H
#define READ_LETTERS_STATEMENT_H

#include "read/span.h"

struct numbers {
    size_t count;
    uint64_t first, second;
};

static inline void numbers_add(struct numbers *numbers, uint64_t number)
{
    numbers->count++;
    if (numbers->count == 1)
        numbers->first = number;
    else if (numbers->count == 2)
        numbers->second = number;
}

/* Each is 0 if it is not stated. */
struct statement {
    struct numbers size; /* either way round */
    uint64_t rows, columns, words;
    struct numbers all; /* whatever they count */
};

struct statement statement_in(struct span text);

#endif
