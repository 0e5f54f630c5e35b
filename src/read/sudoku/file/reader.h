/* Streams all the boards of a sudoku file into a batch, when no field is named.
 *
 *     JSON            -> records/ -> json_file -> a field's text  \
 *                                                                  > output -> the batch
 *     any other file  -> lines    -> text_file                    /
 *
 * Either way a text goes through quick.h if it can, and else through scanner.h. */
#ifndef READ_SUDOKU_FILE_READER_H
#define READ_SUDOKU_FILE_READER_H

#include "output.h"
#include "read/records/window.h"

struct sudoku_reader;

/* Returns NULL if out of memory. `window` is new. `batch` has been started. */
struct sudoku_reader *sudoku_reader_new(struct window window, struct sudoku_job job,
                                        struct batch *batch);
void sudoku_reader_free(struct sudoku_reader *reader);

/* Reads a little more. Returns false once the file has ended, and all of it has been handed over.
 * Before the reader is freed at any other time, the batch must be released. */
bool sudoku_read_on(struct sudoku_reader *reader);

#endif
