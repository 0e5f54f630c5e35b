/* The fast path through a data set: counts the valid records that follow one that was just read. */
#ifndef CLI_BATCHES_H
#define CLI_BATCHES_H

#include "read/sudoku/reader.h"
#include "run.h"

/* The latest batch. Its verdicts are kept while the general reader explains a record that failed.
 */
struct checked_batch {
    const struct batch *batch;
    size_t records; /* that have verdicts; start each file with 0 */
    size_t next;
    gridcheck_status verdicts[BATCH_BOARDS];
};

/* Stops at a record that `boards` must give itself. `puzzles` is the reader of --solves, or NULL.
 */
void skip_valid_records(struct run *run, struct checked_batch *checked, const char *file,
                        struct sudoku_reader *boards, struct sudoku_reader *puzzles);

#endif
