/* Numbers and labels around a letter board, which are no part of it. */
#ifndef READ_LETTERS_EDGES_H
#define READ_LETTERS_EDGES_H

#include "gather.h"
#include "grid.h"

/* The numbers above a board: "4 5", "4x5", or "4" with anything after it. */
struct size_header {
    struct position start; /* NOWHERE if there are none */
    uint64_t numbers[2];   /* 0 if there is no second */
    bool has_x;
    bool on_one_line; /* both numbers are */
};

/* The nearest lines of numbers above the block, unless they are its column labels. */
struct size_header size_above(const struct page *page, const struct letter_block *block);

/* The same from one line, which is only numbers. */
struct size_header size_on_line(const struct page *page, struct page_line line);

/* A header must start with the board's size, either way round, or with its count of rows. */
bool size_agrees(const struct size_header *size, size_t rows, size_t columns);

/* Which edges of the grid are labels. `header` is the line above it, or empty. */
struct edges find_labels(const struct letter_grid *grid, struct span header, bool is_bare);

/* The nearest line above or below `line` that is not a gap or a rule. Returns false if none is. */
bool find_neighbour(const struct page *page, struct page_line *line, bool below);

#endif
