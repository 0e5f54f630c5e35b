/* Holds boards back until their pair, or their file, has ended. */
#include "picker.h"

static void hold(struct picker *picker, const struct entry *board)
{
    entry_copy(&picker->held, board);
    picker->held_start = board->start;
    picker->held_count = 1;
}

/* The first trouble spoils a pair. */
static void add_answer(struct picker *picker, const struct entry *answer)
{
    struct entry *const pair = &picker->held;
    if (pair->kind == ENTRY_BOARD) {
        if (!pair->has_puzzle)
            memcpy(pair->puzzle, pair->cells, pair->size);
        entry_copy(pair, answer);
        pair->has_puzzle = true;
    }
    pair->first_line = picker->held_start.line;
    pair->last_line = answer->last_line;
    picker->held_count = picker->held_count + 1;
}

void picker_add(struct picker *picker, const struct entry *board)
{
    const struct sudoku_job job = picker->job;
    const bool is_first = picker->held_count == 0;
    if (!job.pairs)
        queue_add(picker->queue, board);
    else if (is_first)
        hold(picker, board);
    else
        add_answer(picker, board);
}

size_t picker_held_since(const struct picker *picker, struct position start)
{
    return is_before(picker->held_start, start) ? 0 : picker->held_count;
}

/* The "puzzle" is full, and keeps the clues of the "answer". */
static bool is_reversed(const struct entry *pair)
{
    for (size_t i = 0; i < pair->size; i++) {
        if (pair->puzzle[i] == BLANK ||
            (pair->cells[i] != BLANK && pair->cells[i] != pair->puzzle[i]))
            return false;
    }
    return memchr(pair->cells, BLANK, pair->size) != NULL;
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
    if (pair->kind == ENTRY_BOARD && is_reversed(pair)) {
        pair->kind = ENTRY_UNREADABLE;
        fail(&pair->trouble, picker->held_start,
             "this pair is reversed; name its fields with --puzzle-field and --field");
    }
    queue_add(picker->queue, pair);
    picker->held_count = 0;
}

void picker_end_file(struct picker *picker)
{
    picker_end_pair(picker, NOWHERE);
    if (picker->held_count > 0)
        queue_add(picker->queue, &picker->held);
}
