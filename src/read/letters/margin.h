/* The margin is all of the page that is not the board. All of it passes through here, and only here
 * is text skipped. It may hold titles, notes and words, but nothing that may be a row or a board.
 */
#ifndef READ_LETTERS_MARGIN_H
#define READ_LETTERS_MARGIN_H

#include "board.h"

/* Fails at what may be a row or another board. Fills in `warning`, whose position must start as
 * NOWHERE, at what may be a row but is more likely a title. */
bool examine_margin(const struct page *page, const struct placed_board *board,
                    struct trouble *warning, struct trouble *trouble);

/* Says why a page has no board. Returns false. */
bool fail_no_board(const struct page *page, struct trouble *trouble);

bool fail_several_boards(struct trouble *trouble, struct position position);

#endif
