/* Takes lines of a text the quick way, straight from its buffer. The first board of a listing
 * always goes through the scanner, which then knows what the others must be like. */
#ifndef READ_SUDOKU_FILE_QUICK_LINES_H
#define READ_SUDOKU_FILE_QUICK_LINES_H

#include "listing.h"

/* Returns false if the next line is not one of those. */
bool take_quick_lines(struct lines *lines, struct listing *listing);

#endif
