/* An edge that counts up is labels, if the next edge counts up too. So are numbers along one edge
 * alone, if the board has no other number.
 *
 *     . A B        1 2 3
 *     1 C A        C A T
 *     2 D O        D O G                                                                        */
#ifndef READ_LETTERS_LABELS_H
#define READ_LETTERS_LABELS_H

#include "holes.h"

/* The part of some rows that is inside their labels. */
struct frame {
    struct range rows;
    size_t first_column, end_column;
};

bool find_frame(const struct block_rows *rows, struct frame *frame, struct trouble *trouble);

/* How many columns the line would label: 2 for "A B", and for ". 1 2". */
size_t labels_in(struct line line);

#endif
