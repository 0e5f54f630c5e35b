/* How much a line outside the board is like a row of it. */
#ifndef READ_LETTERS_LIKENESS_H
#define READ_LETTERS_LIKENESS_H

#include "page_board.h"

struct line_contents {
    size_t parts, cells; /* the second are those of the first that could be the board's */
    size_t length;       /* in characters, less the separators */
    size_t last_cells;   /* in a row, at its end */
    struct span first;
};

struct line_contents contents_of(const struct page_board *board, struct line line);

/* "Title" beside a board of capitals. One such letter may be a slip. */
bool is_in_other_case(const struct page_board *board, struct span text);

/* "A B C" over rows that have labels of their own. */
bool is_labels(const struct page_board *board, struct line line);

/* Under "Words:", "Solution:" or a key such as "mask", while the board has a better name. */
bool is_named_otherwise(const struct page_board *board, struct line line);

#endif
