/* The plain twins: slow, obvious, and sharing no code with the library. */
#ifndef TESTS_TEXTBOOK_H
#define TESTS_TEXTBOOK_H

#include "boards.h"

/* The row, column or box that a cell is in. */
unsigned textbook_unit(const struct sudoku *board, gridcheck_unit kind, unsigned cell);

bool textbook_valid(const struct sudoku *board);

/* 0, 1, or 2 for several. The board has no repeat. */
unsigned textbook_solutions(struct sudoku *board);

/* 0, 1, or 2 for several. */
unsigned textbook_places(const struct word_puzzle *puzzle);

/* Does the path spell the word by the puzzle's rules? */
bool textbook_spells(const struct word_puzzle *puzzle, const uint32_t *path, size_t length);

/* Runs the library's search, plain and then with every bound on, against the textbook's.
 * Returns NULL if they agree and every path is true, or else what is wrong. */
const char *search_fault(const struct word_puzzle *puzzle, bool unique);

#endif
