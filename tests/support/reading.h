/* Runs a reader over bytes in memory, and writes down all that it gave. */
#ifndef TESTS_READING_H
#define TESTS_READING_H

#include "read/records/path.h"
#include "read/sudoku/file/reader.h"
#include "read/sudoku/format.h"
#include "read/sudoku/text.h"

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

/* Sizes of block to read. */
enum { BY_LINE = 0, USUAL_BLOCK = 131072 };

/* Each returns a string to free. Trouble is written "!LINE:COLUMN message\n". */

/* A line for each board: its puzzle if it has one, and its cells. Input lines are <in brackets>. */
char *read_sudokus(struct span bytes, const struct sudoku_format *format, struct sudoku_job job,
                   size_t block);

/* The same, with the places of the first and last cells of each board. Adds to `quick` how many
 * went the quick way. */
char *read_data_set(struct span bytes, const struct sudoku_format *format, struct sudoku_job job,
                    size_t block, uint64_t *quick);

/* The rows with a / after each, then "Qu" if there are tiles. Aborts
 * if the library refuses the rows. */
char *read_letters(struct span bytes, size_t block);

/* The words with a / after each, or ?/ if it is in doubt: a puzzle's own, or those of a list. */
char *read_own_words(struct span bytes, size_t block);
char *read_words(struct span bytes, size_t block);

/* The same for a field of a record: its board, or its words. */
char *read_letter_field(struct span text, bool is_list);
char *read_word_field(struct span text, bool is_list);

/* The one board that is picked from a text, after the place of its first cell. */
char *read_text(struct span text, const struct sudoku_format *format, enum which_board which);

/* The same for a reply to this puzzle. */
char *read_reply(struct span text, const struct sudoku_format *format, const char *puzzle);

/* A line for each record: the text of each field that is asked for, in <brackets>, or its trouble.
 * `with_places` puts "LINE:COLUMN " before each field. */
char *read_records(struct span bytes, const char *const paths[ROLES], size_t block,
                   bool with_places);

/* Would `gridcheck sudoku` exit with 0? */
bool passes_as_sudoku(struct span bytes);

/* For the usual symbols. */
struct sudoku_format format_of(unsigned box_rows, unsigned box_columns);

/* Is `actual` as `wanted`, line for line? Wanted trouble has its place and a few of its words. */
bool reads_as(const char *actual, const char *wanted);

/* reads_as, which also tells of a difference, and frees `actual`. */
bool check_reading(const char *file, char *actual, const char *wanted);

#endif
