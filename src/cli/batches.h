/* The fast path through a data set: counts the valid records that follow one that was just read. */
#ifndef CLI_BATCHES_H
#define CLI_BATCHES_H

#include "read/sudoku/reader.h"
#include "run.h"

/* How well batches have done lately. Starts from zero. */
struct pace {
    size_t most;     /* records to ask for, or 0 for as many as there are */
    unsigned misses; /* tries in a row that passed no record */
};

/* Stops at the first record that is not valid, which `boards` will give next. `puzzles` is the
 * reader of --solves, or NULL. */
void check_batches(struct run *run, struct pace *pace, const char *file,
                   struct sudoku_reader *boards, struct sudoku_reader *puzzles);

#endif
