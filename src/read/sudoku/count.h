/* The numbers above a file's first board. The first is a count of its boards. Before a file's only
 * grid it may instead be the size of the board or of a box, and a second number may follow. */
#ifndef READ_SUDOKU_COUNT_H
#define READ_SUDOKU_COUNT_H

#include "block.h"
#include "classify.h"

/* Starts from zero. */
struct count {
    uint64_t number;
    struct position at, second_at;
    struct sudoku_row row; /* the first number, as it would be if it were a row */
    struct extent extent;
};

/* Takes a line of a number or of cells. Returns false unless it is one of those numbers. */
bool count_take(struct count *count, const struct sudoku_line *line, struct extent extent,
                struct block *block);

/* Fails if the file has no board, or not as many as it says. */
bool count_check(const struct count *count, const struct entries *entries, struct trouble *trouble);

#endif
