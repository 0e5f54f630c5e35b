/* A board that is typed as lines of text: a block, less its rules and labels. */
#ifndef READ_LETTERS_TYPED_ROWS_H
#define READ_LETTERS_TYPED_ROWS_H

#include "page_board.h"

/* Also copies its cells into `letters`, which must be freed even if this fails. */
bool take_typed_rows(struct page *page, struct range block, struct page_board *board,
                     struct letter_board *letters, struct trouble *trouble);

#endif
