/* Boards written as one field, a character for each cell, among whatever else a line holds. */
#ifndef READ_SUDOKU_ONE_LINE_H
#define READ_SUDOKU_ONE_LINE_H

#include "entries.h"

/* Finds the next field that is a board or nearly one, and steps `text` past it. */
bool find_board_field(const struct sudoku_format *format, struct span *text, struct span *field);

/* Adds the field as a board, or as an unreadable one. Returns the marks of its blanks. */
unsigned add_board_field(struct entries *entries, const struct sudoku_format *format,
                         struct span field, struct position start);

#endif
