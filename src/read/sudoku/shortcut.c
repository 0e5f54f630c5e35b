#include "shortcut.h"

#include <stdlib.h>

static void start_record(struct shortcut *shortcut, size_t depth)
{
    const struct output *const output = shortcut->output;
    shortcut->start = (struct record_start){shortcut->lines->last.to, shortcut->lines->number,
                                            output->readable, output->queue.messages, depth};
    shortcut->is_passed_over = false;
}

void shortcut_pass_over(struct shortcut *shortcut)
{
    shortcut->is_passed_over = true;
}

uint64_t shortcut_keep(const struct shortcut *shortcut)
{
    const bool is_short = shortcut->lines->last.to - shortcut->start.offset <= MOST_TEMPLATE_BYTES;
    return is_short ? shortcut->start.offset : KEEP_NOTHING;
}

/* The record gave only boards, and is short enough to be still in the buffer. */
static void compare_record(struct shortcut *shortcut, size_t boards)
{
    struct template *const template = &shortcut->template;
    const struct span ahead = lines_ahead(shortcut->lines);
    const char *const start = lines_at(shortcut->lines, shortcut->start.offset);
    shortcut->last_fits = template->board_count == boards &&
                          template->depth == shortcut->start.depth &&
                          template_match_one(template, (struct span){start, ahead.end}) == ahead.at;
    /* One odd record does not unseat a template, and where none fits for long, learning is rare. */
    const uint64_t miss = shortcut->last_fits ? 0 : ++shortcut->misses;
    if (miss > 1 && ((miss & (miss - 1)) == 0 || miss % 512 == 0)) {
        template_learn(template, shortcut->output, boards, (struct span){start, ahead.at},
                       shortcut->start.lines + 1, shortcut->start.depth);
        shortcut->batch_refills = 0;
    }
}

void shortcut_end_line(struct shortcut *shortcut, bool can_end_record, size_t depth)
{
    const struct output *const output = shortcut->output;
    const struct sudoku_format *const format = output->format;
    const bool is_of_use = format->box_rows == 3 && format->box_columns == 3 &&
                           !format->own_symbols && !output->job.last && !output->job.by_line;
    const uint64_t boards = output->readable - shortcut->start.boards;
    const bool is_clean =
        output->queue.messages == shortcut->start.messages && !shortcut->is_passed_over;
    shortcut->last_fits = false;
    if (!is_of_use || !can_end_record || (boards == 0 && is_clean))
        return;
    if (is_clean && depth == shortcut->start.depth && shortcut_keep(shortcut) != KEEP_NOTHING)
        compare_record(shortcut, (size_t)boards);
    start_record(shortcut, depth);
}

bool shortcut_fits_next(const struct shortcut *shortcut)
{
    return shortcut->last_fits &&
           template_match_one(&shortcut->template, lines_ahead(shortcut->lines));
}

const struct batch *shortcut_look_ahead(struct shortcut *shortcut, size_t most, bool with_places)
{
    if (!shortcut->batch && !(shortcut->batch = malloc(sizeof *shortcut->batch)))
        return NULL;
    template_match(&shortcut->template, lines_ahead(shortcut->lines), shortcut->lines->number + 1,
                   most, with_places, shortcut->batch);
    shortcut->batch_refills = shortcut->lines->refills;
    return shortcut->batch->records > 0 ? shortcut->batch : NULL;
}

bool shortcut_is_at(const struct shortcut *shortcut, size_t record)
{
    return shortcut->batch_refills == shortcut->lines->refills &&
           shortcut->batch->edges[record] == lines_ahead(shortcut->lines).at;
}

void shortcut_skip(struct shortcut *shortcut, size_t from, size_t to)
{
    const struct batch *const batch = shortcut->batch;
    lines_skip(shortcut->lines, (size_t)(batch->edges[to] - batch->edges[from]),
               (to - from) * shortcut->template.lines);
    queue_skip(&shortcut->output->queue, (to - from) * batch->boards_each);
    shortcut->misses = to > from ? 0 : shortcut->misses;
    start_record(shortcut, shortcut->start.depth);
}
