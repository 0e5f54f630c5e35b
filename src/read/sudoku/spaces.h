/* A space is a blank where its column leaves no doubt: between bars that stand in the same columns
 * in every row, or in rows of exactly nine characters.
 *
 *     | 5 3   |   7   |       |        53  7
 *     | 6     | 1 9 5 |       |        6  195
 *
 * Such a row is scanned as a copy with dots in place of those spaces. */
#ifndef READ_SUDOKU_SPACES_H
#define READ_SUDOKU_SPACES_H

#include "read/found.h"

enum { WIDEST_SPACED_ROW = 160 }; /* in characters */

/* Where the boxes of a row stand. A row with no bars is one box. */
struct box_places {
    size_t first, width;
    size_t open_end; /* the row's length, if no bar closes it, so that a lost last cell shows */
};

/* Starts from zero. */
struct spaced_grid {
    uint64_t last_line; /* of the latest rows that were looked at together */
    bool has_spaces;    /* for its blanks */
    struct box_places boxes;
    char copy[4 * WIDEST_SPACED_ROW + 1];
};

/* Returns the last of the lines, or its copy. It may look ahead, and so move the text. */
struct span with_dots_for_spaces(struct spaced_grid *grid, const struct sudoku_format *format,
                                 struct lines *lines);

#endif
