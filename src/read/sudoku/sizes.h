/* The size is never guessed, but a message can name each --box that would fit. */
#ifndef READ_SUDOKU_SIZES_H
#define READ_SUDOKU_SIZES_H

#include "read/found.h"

/* Can a board with this side be cut into boxes? */
bool is_usual_side(size_t side);

/* The least side of a board that has this cell, whatever size was asked for. It is over
 * GRIDCHECK_MAX_SIDE if none has. */
unsigned side_needed_by_field(const struct sudoku_format *format, struct span field);

/* The same for a text in which each character is a cell. */
unsigned side_needed_by_characters(const struct sudoku_format *format, struct span text);

/* The end of a message. It names each --box for a grid of `width` rows and columns, or for a board
 * of `length` cells on one line, unless its side is less than `needed`. It is empty if none fits.
 */
struct size_hint {
    char text[200];
};
struct size_hint size_hint(const struct sudoku_format *format, size_t width, size_t length,
                           unsigned needed);

/* Says that a board on one line or in one list has the wrong number of cells. Returns false. */
bool fail_cell_count(struct entry *board, const struct sudoku_format *format, size_t cells,
                     unsigned needed);

#endif
