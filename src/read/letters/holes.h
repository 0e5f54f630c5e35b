/* A line of marks in or beside the chosen block is a rule, unless it has the block's shape and the
 * block has that mark. Then it is a row of *holes*.
 *
 *     A-B
 *     ---
 *     C-D                                                                                       */
#ifndef READ_LETTERS_HOLES_H
#define READ_LETTERS_HOLES_H

#include "page.h"

struct block_rows {
    struct page *page;
    struct range block; /* as it was chosen */
    bool has_mark[128]; /* among its cells */
    struct range all;   /* with any rows of holes at its edges */
};

/* Fails at a line that may be either a rule or a row. */
bool find_rows(struct block_rows *rows, struct page *page, struct range block,
               struct trouble *trouble);

/* The next line that is no rule. It may be beyond the rows, or the page. */
size_t next_row(const struct block_rows *rows, size_t i, size_t step);

#endif
