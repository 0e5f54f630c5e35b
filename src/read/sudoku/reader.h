/* Streams the boards of a sudoku file, in memory that grows only with its longest line.
 *
 *                 whole lines -> classify.c -- rows --> block.c -> grid.c --+
 *     pieces.c <                    |                      ^                +-> entries.c
 *                 lists -------> lists.c ------ rows ------+                |
 *                                   |                                       |
 *                                   +- all else -> margin.c -> runs.c ------+
 *
 * A new way to write a row belongs in row.c, a new blank mark in symbols.c, and a new way to wrap
 * or join cells in tokens.c. */
#ifndef READ_SUDOKU_READER_H
#define READ_SUDOKU_READER_H

#include "entries.h"
#include "symbols.h"

struct sudoku_reader;

/* Returns NULL if out of memory. `lines` is new, and is freed with the reader; its file and
 * `format` are not. */
struct sudoku_reader *sudoku_reader_new(struct lines lines, const struct sudoku_format *format,
                                        struct sudoku_job job);
void sudoku_reader_free(struct sudoku_reader *reader);

/* The next entry, or NULL after the last. It lasts until the next call of any function here. */
const struct entry *sudoku_next(struct sudoku_reader *reader);

/* The fast path; see template.h. Looks ahead for up to `most` records like the last one. If their
 * boards are well spelled, they are what sudoku_next would give next. Returns NULL if there are
 * none, which it may do at any time. */
const struct batch *sudoku_look_ahead(struct sudoku_reader *reader, size_t most, bool with_places);

/* Passes over the first records of that batch. */
void sudoku_skip(struct sudoku_reader *reader, size_t records);

#endif
