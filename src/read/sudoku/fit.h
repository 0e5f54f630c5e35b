/* Where, in a block of rows, do boards end?
 *
 * A *break* is a gap, a rule or text between two rows. A board may have breaks nowhere, between its
 * bands, or between all its rows. Boards may touch, but the last of them must end at a break:
 * otherwise a row was lost or gained somewhere, and none of them can be trusted.
 *
 *     1 2 3 4     one row too many, and it counts up: a header
 *     -------
 *     1 . . 4
 *     . . 1 .
 *     ----        a rule, since no other row spells a blank as -
 *     . 1 . .
 *     4 . . 1
 */
#ifndef READ_SUDOKU_FIT_H
#define READ_SUDOKU_FIT_H

#include "grid.h"

enum { BREAK_GAP = 1, BREAK_RULE = 2, BREAK_TEXT = 4 };

/* So many touching boards wait for their block to end. After that, each is given at once. */
enum { BOARDS_HELD = 32, BLOCK_ROOM = BOARDS_HELD * GRIDCHECK_MAX_SIDE };

/* The waiting rows that count as rows, and not as rules. */
struct counted {
    const struct sudoku_format *format;
    bool is_final; /* no more will come */
    size_t count;
    const struct grid_row *rows[BLOCK_ROOM];
    uint8_t breaks[BLOCK_ROOM + 1]; /* before each, and after the last */
};

/* A spreadsheet may part its boards with one row of ",,,,,,,,". Turns such rows into breaks. */
void drop_spacers(struct counted *c);

struct fit {
    enum { FITS, TOO_SOON, DOES_NOT_FIT, IN_DOUBT } verdict;
    size_t boards_end;  /* of the whole boards so far */
    size_t padding_end; /* of the rules or padding that touch the last of them */
};

/* Lays boards end to end from the row `first`, until one ends at a break. */
struct fit fit_boards(const struct counted *c, size_t first, bool is_only_board);

/* The rows from `start` on do not make a board. Where does the next board start? At the break
 * nearest to a board's length from there, or sooner if a whole board follows without a break.
 * It is count + 1 if that is not known yet. */
size_t end_of_trouble(const struct counted *c, size_t start);

#endif
