/* A *block* is typed rows of one shape that follow each other, perhaps with rules among them, or
 * else the rows of one list in brackets. The board is the best block on the page. */
#ifndef READ_LETTERS_BLOCKS_H
#define READ_LETTERS_BLOCKS_H

#include "page.h"

struct block_of_rows {
    struct range lines;
    struct line first;
    bool has_rows;    /* more than one */
    bool is_even;     /* they are all as wide, as those of a list may not be */
    bool has_letters; /* and not only numbers */
    uint64_t cells;
};

/* Finds the first block that starts at line `from` or later. */
bool find_block(struct page *page, size_t from, struct block_of_rows *block);

/* Returns false if none can be the board. */
bool find_best_block(struct page *page, struct block_of_rows *best);

/* An exercise may end with the answer that it expects. */
static inline bool is_true_or_false(struct span text)
{
    return is_word(text, "true|false");
}

#endif
