/* Which boards go out: all of them, or those that --pairs and --last pick (rule 13). */
#ifndef READ_SUDOKU_OUTPUT_H
#define READ_SUDOKU_OUTPUT_H

#include "cells.h"
#include "read/queue.h"
#include "references.h"

enum { RECENT_BOARDS = 4 };

struct recent_board {
    struct position start;
    unsigned line_marks; /* its marks, if it is on one line */
    uint8_t cells[MAX_BOARD_CELLS];
};

/* Start with the first two set, and the rest zero. */
struct output {
    const struct sudoku_format *format;
    struct sudoku_job job;
    struct queue queue;

    size_t held_count; /* how many boards `held` stands for */
    struct position held_start;
    struct entry held; /* a pair under way, or the last board so far */

    /* Under --last. */
    bool is_in_tags;     /* <answer> and </answer> */
    bool held_is_tagged; /* so no board outside tags replaces it, unless in another field */
    struct references references;
    uint64_t held_field, fields_with_boards;
    bool held_is_reference, has_warned_of_reference;

    uint64_t readable; /* boards so far */
    struct recent_board recent[RECENT_BOARDS];
};

/* The latest readable board is 0 back. Before there is one, it is all blanks. */
static inline const struct recent_board *recent_board(const struct output *output, size_t back)
{
    return &output->recent[(output->readable - back) % RECENT_BOARDS];
}

/* Are these values a row, column or box of the latest board? `kinds` has a bit for each kind. */
bool is_recent_unit(const struct output *output, const uint8_t *values, unsigned kinds);

void output_add(struct output *output, const struct entry *board);

/* Under --pairs, the boards that are held must be one pair, from the record at `start`. */
void output_end_pair(struct output *output, struct position start);
void output_end_file(struct output *output);

#endif
