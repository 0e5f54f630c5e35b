/* The size of the boards and their symbols, as --box and --symbols give them. */
#ifndef READ_SUDOKU_FORMAT_H
#define READ_SUDOKU_FORMAT_H

#include "read/found.h"

/* `symbols` is NULL for 1-9 and A-P. Else they must be all different, and one for each. */
void sudoku_format_set(struct sudoku_format *format, unsigned box_rows, unsigned box_columns,
                       const char *symbols);

/* Adds to the message, in place of its remedy, each --box that has this side. Returns false if
 * there is none. */
bool advise_boxes(const struct sudoku_format *format, size_t side, struct trouble *trouble);

#endif
