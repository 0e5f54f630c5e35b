/* What the reporters share. */
#ifndef REPORT_PRINT_H
#define REPORT_PRINT_H

#include "report.h"

/* Takes two columns of a terminal: East Asian scripts and emoji. */
bool is_wide(uint32_t c);

/* Writes a user's text, with control characters and bad bytes escaped. */
void print_escaped(FILE *to, const char *text);

/* "FILE:LINE:COL: ", or as much of that as is known. */
void print_place(FILE *to, const char *file, struct position position);

void print_character(uint32_t c);

/* Writes backward from `end`, and returns where the number starts. printf is too slow for the
 * millions of cells in a path, or of lines in a data set. */
char *prepend_number(char *end, uint64_t number);

/* Writes each cell as its row and column, from 1, between the three `marks`; and `between` them. */
void print_cells(const uint32_t *cells, size_t count, size_t columns, const char marks[3],
                 char between);

const char *unit_name(gridcheck_unit unit);
const char *board_verdict(gridcheck_status status);

#endif
