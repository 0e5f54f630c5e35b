/* A list of equal rows is a board as it stands, with no title, rule, label or size. A row is a
 * string, or a list of cells. */
#ifndef READ_LETTERS_LISTED_ROWS_H
#define READ_LETTERS_LISTED_ROWS_H

#include "blocks.h"
#include "page_board.h"

/* Of the list that is most like a board. */
struct rank find_best_list(struct page *page, struct range *best);

/* Also copies its cells into `letters`, which must be freed even if this fails. */
bool take_listed_rows(struct page *page, struct range list, bool is_field, struct page_board *board,
                      struct letter_board *letters, struct trouble *trouble);

/* Fails at any other list that may be a board too, or the real one. */
bool check_other_lists(const struct page_board *board, struct trouble *trouble);

#endif
