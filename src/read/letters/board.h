/* Settles what the chosen block holds, now that all its lines are known: which of them are rules,
 * headers or labels, and whether the rest are plainly one board. */
#ifndef READ_LETTERS_BOARD_H
#define READ_LETTERS_BOARD_H

#include "gather.h"
#include "grid.h"

/* The board, and where it stands on the page. */
struct placed_board {
    struct letter_grid grid;
    struct position start;
    struct page_line first, last; /* its rows, or the lines of its list */
    char separator;               /* LIST_SEPARATOR if it is a list */
    bool double_spaced;
    bool has_labels;    /* down its left edge */
    bool rows_are_sure; /* a header gives their count */
};

enum { LIST_SEPARATOR = '[' };

static inline bool is_bare_board(const struct placed_board *board)
{
    return board->separator == NO_SEPARATOR;
}

/* Free the board's grid even if this fails. */
bool board_from_block(struct placed_board *board, const struct page *page,
                      struct letter_block block, struct trouble *trouble);

#endif
