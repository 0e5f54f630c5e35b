/* The board as it stands on the page, among the lines that are not part of it. */
#ifndef READ_LETTERS_PAGE_BOARD_H
#define READ_LETTERS_PAGE_BOARD_H

#include "frame.h"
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

/* For lines of text. Fails if they are not of the size above them, or may be several boards. */
bool take_typed_rows(struct page_board *board, const struct frame *frame, struct trouble *trouble);

/* A list of equal rows is a board as it stands, with no title, rule, label or size. A row is a
 * string, or a list of cells. */
bool take_listed_rows(struct page_board *board, const struct frame *frame, bool is_field,
                      struct trouble *trouble);

/* "Title" beside a board of capitals. One such letter may be a slip. */
bool is_in_other_case(const struct page_board *board, struct span text);

/* "A B C" over rows that have labels of their own. */
bool is_labels(const struct page_board *board, struct line line);

/* Under "Words:", "Solution:" or a key such as "mask", while the board has a better name. */
bool is_named_otherwise(const struct page_board *board, struct line line);

/* The first line from `i` on that is not the board's. */
static inline size_t outside(const struct page_board *board, size_t i)
{
    return i == board->rows.first ? board->rows.last + 1 : i;
}

#endif
