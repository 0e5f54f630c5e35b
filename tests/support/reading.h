/* Runs a reader over bytes in memory, and writes down all that it gave. */
#ifndef TESTS_READING_H
#define TESTS_READING_H

#include "cli/read/sudoku/symbols.h"

#include <stdio.h>

/* A string that grows. Start from zero, and free `bytes`. Aborts if memory runs out. */
struct buffer {
    char *bytes;
    size_t size;
};

void append_bytes(struct buffer *buffer, const void *bytes, size_t size);
void append(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* The bytes must outlast the file. */
FILE *open_bytes(struct span bytes);

enum { USUAL_BLOCK = 65536 };

/* Each returns a string to free. Trouble is written "!LINE:COLUMN message\n". */

/* A line for each board: its cells. */
char *read_sudokus(struct span bytes, const struct sudoku_format *format, size_t block);

/* The same for 9x9 boards, but with only "." for each valid one, and the place of each other.
 * Takes the fast path if `skimmed` is not NULL, and adds to it the boards that it passed. */
char *judge_sudokus(struct span bytes, size_t block, uint64_t *skimmed);

/* The rows with a / after each, then "Qu" if there are tiles. Aborts if the library refuses them.
 */
char *read_letters(struct span bytes, size_t block);

/* The words with a / after each. */
char *read_words(struct span bytes, size_t block);

/* For the usual symbols. */
struct sudoku_format format_of(unsigned box_rows, unsigned box_columns);

/* Is `actual` as `wanted`, line for line? A wanted line that starts with ! need only be a prefix.
 */
bool reads_as(const char *actual, const char *wanted);

#endif
