/* The *frame* of a block is where its cells are: all of it but its rules and its labels.
 *
 * A line of marks in or beside the block is a rule, unless it has the block's shape and the block
 * has that mark. Then it is a row of *holes*. An edge that counts up is labels, if the next edge
 * counts up too. So are numbers along one edge alone, if the board has no other number.
 *
 *     A-B        . A B        1 2 3
 *     ---        1 C A        C A T
 *     C-D        2 D O        D O G                                                             */
#ifndef READ_LETTERS_FRAME_H
#define READ_LETTERS_FRAME_H

#include "page.h"

struct frame {
    struct page *page;
    struct range block; /* as it was chosen */
    bool has_mark[128]; /* among its cells */
    struct range rows;  /* with any rows of holes at its edges, and without labels */
    size_t first_column, end_column;
};

bool find_frame(struct frame *frame, struct page *page, struct range block,
                struct trouble *trouble);

/* The next line that is no rule. It may be beyond the rows, or the page. */
size_t next_row(const struct frame *frame, size_t i, size_t step);

/* How many columns the line would label: 2 for "A B", and for ". 1 2". */
size_t labels_in(struct line line);

#endif
