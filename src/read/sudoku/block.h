/* Gathers rows into a block, and cuts the block into boards where fit.c says that they end. */
#ifndef READ_SUDOKU_BLOCK_H
#define READ_SUDOKU_BLOCK_H

#include "fit.h"

struct block {
    struct entries *entries;
    unsigned breaks;  /* since the last row */
    bool overflowed;  /* the boards so far touched, and were too many to hold */
    bool after_fault; /* the last board was unreadable */
    struct grid_row *rows;
    size_t first, count, room;
};

/* The rest of the block starts as zero. */
void block_start(struct block *block, struct entries *entries);

void block_free(struct block *block);

void block_add(struct block *block, const struct sudoku_row *row, bool may_be_rule,
               struct extent extent);

/* A gap or a rule comes. */
void block_break(struct block *block, unsigned kind);

/* A Markdown table's rule makes the row above it a header, and an empty header is no row. */
void block_drop_empty_header(struct block *block);

/* Text comes, or the end of the file: an unfinished board is trouble. */
void block_end(struct block *block);

/* The unfinished board is part of some other trouble. Drops its rows, and returns how many. */
size_t block_abandon(struct block *block);

/* How many rows with a symbol or a fault are waiting. */
size_t block_sure_rows(const struct block *block);

#endif
