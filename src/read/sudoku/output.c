#include "output.h"

bool is_recent_unit(const struct output *output, const uint8_t *values, unsigned kinds)
{
    const unsigned side = output->format->side;
    const unsigned high = output->format->box_rows;
    const unsigned wide = output->format->box_columns;
    const uint8_t *const cells = recent_board(output, 0)->cells;
    unsigned same = 0;
    for (unsigned n = 0; n < side && same == 0; n++) {
        same = kinds;
        for (unsigned i = 0; i < side; i++) {
            const unsigned in_box =
                (n / high * high + i / wide) * side + n % high * wide + i % wide;
            same &= (unsigned)(values[i] == cells[n * side + i]) << GRIDCHECK_ROW |
                    (unsigned)(values[i] == cells[i * side + n]) << GRIDCHECK_COLUMN |
                    (unsigned)(values[i] == cells[in_box]) << GRIDCHECK_BOX;
        }
    }
    return same != 0;
}

/* The first trouble spoils a pair. But under --last a later answer replaces an earlier one. */
static void add_answer(struct output *output, const struct entry *answer)
{
    struct entry *const pair = &output->held;
    if (pair->kind == ENTRY_BOARD || (output->job.last && pair->has_puzzle)) {
        if (!pair->has_puzzle)
            memcpy(pair->puzzle, pair->cells, pair->size);
        entry_copy(pair, answer);
        pair->has_puzzle = true;
    }
    pair->first_line = output->held_start.line;
    pair->last_line = answer->last_line;
    output->held_count = output->job.last ? 2 : output->held_count + 1;
}

/* Under --last a board replaces the one before it, unless only that one is in <answer> tags. */
static bool takes_place_of_held(struct output *output)
{
    const bool is_first = output->held_count == 0;
    const bool is_in_new_field =
        is_first || (output->job.pairs && output->references.field != output->held_field);
    if (output->held_is_tagged && !output->is_in_tags && !is_in_new_field)
        return false;
    if (is_first) {
        output->fields_with_boards = 0;
        references_forget_keys(&output->references);
    }
    output->fields_with_boards += is_in_new_field;
    output->held_field = output->references.field;
    output->held_is_tagged = output->is_in_tags && !(is_first && output->job.pairs);
    output->held_is_reference = is_in_reference(&output->references);
    return true;
}

#define NAME_THE_FIELDS "name the fields with --puzzle-field and --field"

static void check_for_reference(struct output *output)
{
    struct entry *const pair = &output->held;
    const bool has_third_field = output->fields_with_boards > 2;
    if (has_third_field && output->held_is_reference) {
        pair->kind = ENTRY_UNREADABLE;
        fail(&pair->trouble, pair->start,
             "the last board here seems to be a reference, not the reply; " NAME_THE_FIELDS);
    } else if ((has_third_field || output->held_is_reference) && !output->has_warned_of_reference) {
        struct trouble warning;
        fail(&warning, (struct position){pair->start.line, 0},
             "the last board of a record is graded, and may not be the reply; " NAME_THE_FIELDS);
        queue_tell(&output->queue, ENTRY_WARNING, &warning);
        output->has_warned_of_reference = true;
    }
}

void output_add(struct output *output, const struct entry *board)
{
    if (board->kind == ENTRY_BOARD) {
        struct recent_board *const recent = &output->recent[++output->readable % RECENT_BOARDS];
        recent->start = board->start;
        recent->line_marks = board->is_grid ? 0 : board->marks;
        memcpy(recent->cells, board->cells, board->size);
    }
    if (output->job.every) {
        queue_add(&output->queue, board);
        return;
    }
    if (output->job.last && !takes_place_of_held(output))
        return;
    if (!output->job.pairs && !output->job.last) {
        queue_add(&output->queue, board);
    } else if (output->job.pairs && output->held_count > 0) {
        add_answer(output, board);
    } else {
        entry_copy(&output->held, board);
        output->held_start = board->start;
        output->held_count = 1;
    }
}

void output_end_pair(struct output *output, struct position start)
{
    struct entry *const pair = &output->held;
    if (!output->job.pairs || output->held_count == 0)
        return;
    const bool is_pair = output->held_count == 2 && !is_before(output->held_start, start);
    if (pair->kind == ENTRY_BOARD && !is_pair) {
        pair->kind = ENTRY_UNREADABLE;
        fail(&pair->trouble, output->held_start,
             "this is no pair; --pairs needs a puzzle and then its answer in each line or object");
    }
    if (output->job.last && is_pair)
        check_for_reference(output);
    queue_add(&output->queue, pair);
    output->is_in_tags = false;
    output->held_count = 0;
}

void output_end_file(struct output *output)
{
    output_end_pair(output, NOWHERE);
    if (output->held_count > 0)
        queue_add(&output->queue, &output->held);
}
