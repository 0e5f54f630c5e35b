/* A list of equal rows is a board as it stands, with no title, rule, label or size. A row is a
 * string, or a list of cells. */
#ifndef READ_LETTERS_LISTED_ROWS_H
#define READ_LETTERS_LISTED_ROWS_H

#include "page_board.h"

/* Also copies its cells into `letters`, which must be freed even if this fails. */
bool take_listed_rows(struct page *page, struct range list, bool is_field, struct page_board *board,
                      struct letter_board *letters, struct trouble *trouble);

#endif
