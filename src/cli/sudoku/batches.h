/* The fast path through a sudoku file whose records are all alike: check many boards in one call,
 * and pass over the valid ones. The general reader gives the rest. */
#ifndef CLI_SUDOKU_BATCHES_H
#define CLI_SUDOKU_BATCHES_H

#include "grader.h"

/* The latest batch. Its verdicts are kept while the general reader explains a failed record. */
struct checked_batch {
    const struct batch *batch;
    size_t records; /* that have verdicts; start each file with 0 */
    size_t next;
    gridcheck_status verdicts[BATCH_BOARDS];
};

/* Counts and reports the valid records that come next, if the fast path can. */
void skip_valid_records(struct checked_batch *checked, struct grader *grader, const char *file,
                        struct sudoku_reader *reader);

#endif
