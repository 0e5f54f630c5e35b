/* Streams all the boards of a sudoku file, in memory that grows only with its longest line. For how
 * boards are found see ../scanner.h, and for what is inferred around them collection.h. */
#ifndef READ_SUDOKU_COLLECTION_READER_H
#define READ_SUDOKU_COLLECTION_READER_H

#include "job.h"
#include "read/found.h"

struct sudoku_reader;

/* Returns NULL if out of memory. `lines` is new, and is freed with the reader; its file and
 * `format` are not. */
struct sudoku_reader *sudoku_reader_new(struct lines lines, const struct sudoku_format *format,
                                        struct sudoku_job job);
void sudoku_reader_free(struct sudoku_reader *reader);

/* The next entry, or NULL after the last. It lasts until the next call of any function here. */
const struct entry *sudoku_next(struct sudoku_reader *reader);

/* The fast path; see ../template/shortcut.h. NULL unless the reader is between records that fit a
 * template. */
struct shortcut *sudoku_shortcut(struct sudoku_reader *reader);

#endif
