/* Numbers above the board that are no labels are its size, or its count of rows. A size lays out
 * cells that are written flat, and tells rows from the words under them.
 *
 *     2 3           2 3
 *     CATDOG        CAT
 *                   DOG
 *                   COD                                                                         */
#ifndef READ_LETTERS_SIZE_H
#define READ_LETTERS_SIZE_H

#include "page_board.h"
#include "wording.h"

/* Those on a line such as "3" or "3x4". It has none if they are among words. */
struct numbers numbers_in(struct line line);

/* The size that stands right above line `i`, on one line or on two. */
struct numbers size_above(struct page *page, size_t i);

/* Either way round. */
bool is_size(struct numbers numbers, uint64_t high, uint64_t wide);

/* For a size that is `stated` somewhere, and is not the board's. */
bool fail_size(struct trouble *trouble, struct position stated, const struct page_board *board);

/* Fails at a size among words or under a key, anywhere on the page, that is not the board's. */
bool check_stated_sizes(const struct page_board *board, struct trouble *trouble);

#endif
