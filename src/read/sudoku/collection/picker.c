/* Holds boards back until their pair, or their file, has ended. */
#include "picker.h"

#define NAME_THE_FIELDS "name the fields with --puzzle-field and --field"

static void hold(struct picker *picker, const struct entry *board)
{
    entry_copy(&picker->held, board);
    picker->held_start = board->start;
    picker->held_count = 1;
}

/* The first trouble spoils a pair. But under --last a later answer replaces an earlier one. */
static void add_answer(struct picker *picker, const struct entry *answer)
{
    struct entry *const pair = &picker->held;
    if (pair->kind == ENTRY_BOARD || (picker->job.last && pair->has_puzzle)) {
        if (!pair->has_puzzle)
            memcpy(pair->puzzle, pair->cells, pair->size);
        entry_copy(pair, answer);
        pair->has_puzzle = true;
    }
    pair->first_line = picker->held_start.line;
    pair->last_line = answer->last_line;
    picker->held_count = picker->job.last ? 2 : picker->held_count + 1;
}

static void add_to_one_reply(struct picker *picker, const struct entry *board)
{
    if (picker->held_is_tagged && !picker->tags->are_open)
        return;
    hold(picker, board);
    picker->held_is_tagged = picker->tags->are_open;
}

/* Under --pairs --last, for the first board of a record. */
static void add_logged_puzzle(struct picker *picker, const struct entry *board)
{
    hold(picker, board);
    references_forget_keys(picker->references);
    picker->fields_with_boards = 1;
    picker->held_field = picker->references->field;
    picker->held_is_tagged = false;
}

/* And for each of the others. */
static void add_logged_answer(struct picker *picker, const struct entry *board)
{
    if (picker->references->field != picker->held_field)
        picker->fields_with_boards++;
    else if (picker->held_is_tagged && !picker->tags->are_open)
        return;
    add_answer(picker, board);
    picker->held_field = picker->references->field;
    picker->held_is_tagged = picker->tags->are_open;
    picker->held_is_reference = is_in_reference(picker->references);
}

void picker_add(struct picker *picker, const struct entry *board)
{
    const struct sudoku_job job = picker->job;
    const bool is_first = picker->held_count == 0;
    if (is_one_reply(job))
        add_to_one_reply(picker, board);
    else if (!job.pairs)
        queue_add(picker->queue, board);
    else if (job.last && is_first)
        add_logged_puzzle(picker, board);
    else if (job.last)
        add_logged_answer(picker, board);
    else if (is_first)
        hold(picker, board);
    else
        add_answer(picker, board);
}

size_t picker_held_since(const struct picker *picker, struct position start)
{
    return is_before(picker->held_start, start) ? 0 : picker->held_count;
}

static void check_for_reference(struct picker *picker)
{
    struct entry *const pair = &picker->held;
    const bool has_third_field = picker->fields_with_boards > 2;
    if (has_third_field && picker->held_is_reference) {
        pair->kind = ENTRY_UNREADABLE;
        fail(&pair->trouble, pair->start,
             "the last board here seems to be a reference, not the reply; " NAME_THE_FIELDS);
    } else if ((has_third_field || picker->held_is_reference) && !picker->has_warned_of_reference) {
        struct trouble warning;
        fail(&warning, (struct position){pair->start.line, 0},
             "the last board of a record is graded, and may not be the reply; " NAME_THE_FIELDS);
        queue_tell(picker->queue, ENTRY_WARNING, &warning);
        picker->has_warned_of_reference = true;
    }
}

void picker_end_pair(struct picker *picker, struct position start)
{
    struct entry *const pair = &picker->held;
    if (!picker->job.pairs || picker->held_count == 0)
        return;
    const bool is_pair = picker_held_since(picker, start) == 2;
    if (pair->kind == ENTRY_BOARD && !is_pair) {
        pair->kind = ENTRY_UNREADABLE;
        fail(&pair->trouble, picker->held_start,
             "this is no pair; --pairs needs a puzzle and then its answer in each line or object");
    }
    if (picker->job.last && is_pair)
        check_for_reference(picker);
    queue_add(picker->queue, pair);
    answer_tags_leave(picker->tags);
    picker->held_count = 0;
}

void picker_end_file(struct picker *picker)
{
    picker_end_pair(picker, NOWHERE);
    if (picker->held_count > 0)
        queue_add(picker->queue, &picker->held);
}
