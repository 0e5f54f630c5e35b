/* A *block* is rows of one shape that follow each other, perhaps with rules among them. The board
 * is the best block or list on the page. */
#ifndef READ_LETTERS_BLOCKS_H
#define READ_LETTERS_BLOCKS_H

#include "page.h"

/* Finds the first block that starts at line `from` or later. */
bool find_block(struct page *page, size_t from, struct range *block);

/* What speaks for a block, or for a list. Each counts for more than all those below it. */
enum {
    IS_LIST_NAMED_BOARD = 32,
    HAS_STATED_SIZE = 16,
    HAS_SEPARATED_LETTERS = 8,
    HAS_SEVERAL_ROWS = 4,
    HAS_LETTERS = 2,
    IS_NOT_NAMED_OTHERWISE = 1
};

/* Of two with the same merits, the larger is the better. */
struct rank {
    unsigned merits;
    uint64_t cells;
};

#define NEVER_THE_BOARD ((struct rank){0, 0})
#define LAST_RESORT ((struct rank){0, 1})

static inline bool is_better(struct rank a, struct rank b)
{
    return a.merits != b.merits ? a.merits > b.merits : a.cells > b.cells;
}

struct rank find_best_block(struct page *page, struct range *best);

/* "Find these words in the grid", with no colon, may stand over the board. */
bool is_sentence_heading(struct line line);

/* An exercise may end with the answer that it expects. */
bool is_verdict(struct span text);

#endif
