/* Which boards go on to the queue.
 *
 *     no option         all of them
 *     --pairs           the two of each record, as one entry
 */
#ifndef READ_SUDOKU_COLLECTION_PICKER_H
#define READ_SUDOKU_COLLECTION_PICKER_H

#include "job.h"
#include "queue.h"

/* Start with the first two set, and the rest zero. */
struct picker {
    struct sudoku_job job;
    struct queue *queue;

    size_t held_count; /* how many boards `held` stands for */
    struct position held_start;
    struct entry held; /* a pair under way, or the last board so far */
};

void picker_add(struct picker *picker, const struct entry *board);

/* How many boards are held, if the first of them is at or after `start`; else 0. */
size_t picker_held_since(const struct picker *picker, struct position start);

/* Under --pairs, the boards that are held must be one pair, from the record at `start`. */
void picker_end_pair(struct picker *picker, struct position start);
void picker_end_file(struct picker *picker);

#endif
