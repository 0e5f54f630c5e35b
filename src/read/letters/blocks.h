/* A *block* is rows of one shape that follow each other, perhaps with rules among them. The board
 * is the best block on the page. */
#ifndef READ_LETTERS_BLOCKS_H
#define READ_LETTERS_BLOCKS_H

#include "page.h"

/* Finds the first block that starts at line `from` or later. */
bool find_block(struct page *page, size_t from, struct range *block);

/* Returns false if none can be the board. */
bool find_best_block(struct page *page, struct range *best);

/* An exercise may end with the answer that it expects. */
bool is_verdict(struct span text);

#endif
