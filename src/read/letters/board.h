/* The board as it stands on the page: the best block, less its rules and labels. */
#ifndef READ_LETTERS_BOARD_H
#define READ_LETTERS_BOARD_H

#include "alphabet.h"
#include "page.h"
#include "read/found.h"

struct page_board {
    struct page *page;
    struct range rows; /* with its rows of holes, and without its labels */
    struct line top;   /* the first of those, which shows how rows are written */
    size_t height, width;
    bool has_size;         /* above it */
    bool is_double_spaced; /* there is a gap between every two rows */
    struct alphabet alphabet;
};

/* Also copies its cells into `letters`, which must be freed even if this fails. */
bool find_board(struct page *page, struct page_board *board, struct letter_board *letters,
                struct trouble *warning, struct trouble *trouble);

/* "A B C" over rows that have labels of their own. */
bool is_labels(const struct page_board *board, struct line line);

#endif
