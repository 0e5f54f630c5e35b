/* Gathers rows into blocks as the lines go by, and keeps the block most likely to be the board:
 * the largest, where separated rows beat bare ones. */
#ifndef READ_LETTERS_GATHER_H
#define READ_LETTERS_GATHER_H

#include "classify.h"
#include "page.h"

/* Rows of one shape, with nothing but gaps and rules between them. */
struct letter_block {
    struct row_shape shape;
    struct page_line first, last;
    size_t rows;       /* sure ones */
    size_t maybe_rows; /* and those that may be rules */
    bool double_spaced;
    bool only_numbers;
    bool has_plain_row;
    bool under_heading; /* for words */
};

static inline size_t possible_rows(const struct letter_block *block)
{
    return block->rows + block->maybe_rows;
}

/* Starts from zero. */
struct gather {
    struct letter_block current, best;
    bool parted;        /* a gap or a rule has come since the current block's last row */
    bool under_heading; /* in the paragraph after a heading for words */
    bool heading_came_last;
};

/* Fails only if the block grows too large. */
bool gather_line(struct gather *gather, const struct letter_line *line, struct page_line place,
                 struct trouble *trouble);

/* Something comes that is no row, or nothing does. */
void gather_end_block(struct gather *gather);

/* How many bytes of the page are, or may yet be, the board's. */
size_t gathered_bytes(const struct gather *gather);

#endif
