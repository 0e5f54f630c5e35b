/* Builds boards from rows.
 *
 * Two things need the rows that follow. A doubtful row, such as ---------, counts only if a sure
 * row spells a blank the same way. And a blank line or rule may part bands or boards, so a board
 * that is parted anywhere else waits, in case it is the halves of two damaged ones.
 */
#ifndef READ_SUDOKU_GRID_H
#define READ_SUDOKU_GRID_H

#include "entries.h"
#include "row.h"

enum { PARTED_BY_GAP = 1, PARTED_BY_RULE = 2, PARTED_BY_TEXT = 4 };
enum { GRID_ROOM = 3 * GRIDCHECK_MAX_SIDE };

struct sudoku_grid {
    const struct sudoku_format *format;
    struct entries *entries;
    unsigned parting;     /* since the last row; the caller adds to it */
    unsigned shaky_marks; /* of the last board's first row, if that may have been a rule */
    unsigned count;
    struct sudoku_row rows[GRID_ROOM];
};

void grid_add(struct sudoku_grid *grid, const struct sudoku_row *row);

/* Is a board under way? */
bool grid_is_open(const struct sudoku_grid *grid);

/* A Markdown table's rule makes the row above it a header, and an empty header is no row. */
void grid_drop_empty_header(struct sudoku_grid *grid);

/* Something else comes, or nothing: an unfinished board is trouble. */
void grid_end(struct sudoku_grid *grid);

#endif
