/* The board as it stands on the page, among the lines that are not part of it. */
#ifndef READ_LETTERS_PAGE_BOARD_H
#define READ_LETTERS_PAGE_BOARD_H

#include "page.h"
#include "read/found.h"

/* The characters of a board. They say how much the text around it is like a row. */
struct alphabet {
    bool has[128]; /* of ASCII */
    bool has_capitals, has_small_letters;
};

static inline bool has_digits(const struct alphabet *alphabet)
{
    return memchr(alphabet->has + '0', true, 10) != NULL;
}

struct page_board {
    struct page *page;
    struct range rows; /* with its rows of holes, and without its labels */
    struct line top;   /* the first of those, which shows how rows are written */
    size_t height, width;
    bool has_size;         /* above it */
    bool is_double_spaced; /* there is a gap between every two rows */
    struct alphabet alphabet;
};

/* The first line from `i` on that is not the board's. */
static inline size_t outside(const struct page_board *board, size_t i)
{
    return i == board->rows.first ? board->rows.last + 1 : i;
}

#endif
