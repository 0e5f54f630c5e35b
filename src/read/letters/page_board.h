/* The board as it stands on the page, among the lines that are not part of it. */
#ifndef READ_LETTERS_PAGE_BOARD_H
#define READ_LETTERS_PAGE_BOARD_H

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

#endif
