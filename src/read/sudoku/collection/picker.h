/* Which boards go on to the queue.
 *
 *     no option         all of them
 *     --pairs           the two of each record, as one entry
 *     --last            the last of the file, readable or not
 *     --pairs --last    the first and the last of each record
 *
 * Under --last, a board in <answer> tags is not replaced by one outside them. */
#ifndef READ_SUDOKU_COLLECTION_PICKER_H
#define READ_SUDOKU_COLLECTION_PICKER_H

#include "job.h"
#include "queue.h"
#include "read/sudoku/answer_tags.h"
#include "references.h"

/* Start with the first four set, and the rest zero. */
struct picker {
    struct sudoku_job job;
    struct queue *queue;
    struct answer_tags *tags;
    struct references *references;

    size_t held_count; /* how many boards `held` stands for */
    struct position held_start;
    struct entry held; /* a pair under way, or the last board so far */

    /* Under --last. */
    bool held_is_tagged; /* so no board outside tags replaces it, unless in another field */
    bool held_is_reference;
    uint64_t held_field;
    uint64_t fields_with_boards; /* in the record */
    bool has_warned_of_reference;
};

void picker_add(struct picker *picker, const struct entry *board);

/* How many boards are held, if the first of them is at or after `start`; else 0. */
size_t picker_held_since(const struct picker *picker, struct position start);

/* Under --pairs, the boards that are held must be one pair, from the record at `start`. */
void picker_end_pair(struct picker *picker, struct position start);
void picker_end_file(struct picker *picker);

#endif
