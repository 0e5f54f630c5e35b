/* Watches the general reader for records that are alike, and passes over those that fit. */
#include "shortcut.h"

#include "match.h"

#include <stdlib.h>

void shortcut_start(struct shortcut *shortcut, struct lines *lines, struct findings *findings,
                    struct template_use use)
{
    shortcut->lines = lines;
    shortcut->findings = findings;
    shortcut->use = use;
}

void shortcut_free(struct shortcut *shortcut)
{
    free(shortcut->batch);
}

/* ---- For the reader ---- */

uint64_t shortcut_keep(const struct shortcut *shortcut)
{
    if (!shortcut->lines || shortcut->lines->last.to - shortcut->start.offset > MOST_TEMPLATE_BYTES)
        return KEEP_NOTHING;
    return shortcut->start.offset;
}

/* One odd record does not unseat a template, and where none fits for long, learning is rare. */
static bool is_time_to_learn(uint64_t misses)
{
    enum { MOST_BETWEEN_LESSONS = 512 };
    const bool is_power_of_two = (misses & (misses - 1)) == 0;
    return misses > 1 && (is_power_of_two || misses % MOST_BETWEEN_LESSONS == 0);
}

/* The record gave only boards, and is short enough to be still in the buffer. */
static void compare_record(struct shortcut *shortcut, size_t boards)
{
    struct record_template *const template = &shortcut->template;
    const struct span ahead = lines_ahead(shortcut->lines);
    const char *const start = lines_at(shortcut->lines, shortcut->start.offset);
    shortcut->last_fits = template->board_count == boards &&
                          template->depth == shortcut->start.depth &&
                          template_match_one(template, (struct span){start, ahead.end}) == ahead.at;
    if (shortcut->last_fits)
        return;
    shortcut->misses++;
    if (!is_time_to_learn(shortcut->misses))
        return;
    const struct example example = {.text = {start, ahead.at},
                                    .line = shortcut->start.lines + 1,
                                    .depth = shortcut->start.depth,
                                    .boards = boards};
    template_learn(template, &example, shortcut->findings, shortcut->use);
    shortcut->batch_refills = 0; /* so the batch is good no longer */
}

void shortcut_end_line(struct shortcut *shortcut, struct line_report line)
{
    if (!shortcut->lines)
        return;
    shortcut->last_fits = false;
    shortcut->depends_on_next |= line.depends_on_next;
    const uint64_t readable = shortcut->findings->readable_boards;
    const uint64_t boards = readable - shortcut->start.boards;
    const bool is_clean = line.messages == shortcut->start.messages && !shortcut->depends_on_next;
    if (!line.can_end_record || (boards == 0 && is_clean))
        return;
    if (is_clean && line.depth == shortcut->start.depth && shortcut_keep(shortcut) != KEEP_NOTHING)
        compare_record(shortcut, (size_t)boards);
    shortcut->start = (struct record_start){shortcut->lines->last.to, shortcut->lines->number,
                                            readable, line.messages, line.depth};
    shortcut->depends_on_next = false;
}

bool shortcut_fits_next(const struct shortcut *shortcut)
{
    return shortcut->last_fits &&
           template_match_one(&shortcut->template, lines_ahead(shortcut->lines));
}

/* ---- For the command ---- */

const struct batch *shortcut_look_ahead(struct shortcut *shortcut, size_t most, bool with_places)
{
    if (!shortcut->batch)
        shortcut->batch = malloc(sizeof *shortcut->batch);
    if (!shortcut->batch)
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
    found_boards_to_skip(shortcut->findings, (to - from) * batch->boards_each);
    shortcut->start.offset = shortcut->lines->last.to;
    shortcut->start.lines = shortcut->lines->number;
    if (to > from)
        shortcut->misses = 0;
}
