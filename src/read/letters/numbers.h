/* The numbers on a line such as "3" or "3x4", which may be a count or a size. */
#ifndef READ_LETTERS_NUMBERS_H
#define READ_LETTERS_NUMBERS_H

#include "page.h"

struct numbers {
    size_t count; /* up to 2 */
    uint64_t first, second;
};

/* It has none if they are among words. */
struct numbers numbers_in(struct line line);

/* The size that stands right above line `i`, on one line or on two. */
struct numbers size_above(struct page *page, size_t i);

/* Either way round. */
bool is_size(struct numbers numbers, uint64_t high, uint64_t wide);

#endif
