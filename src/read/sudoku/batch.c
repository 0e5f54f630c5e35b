/* Copies boards and trouble into a batch. */
#include "batch.h"

static void empty(struct batch *batch)
{
    batch->count = 0;
    batch->entry_count = 0;
    batch->bytes_used = 0;
}

void batch_start(struct batch *batch, const struct sudoku_format *format,
                 void (*take)(void *owner, struct batch *batch), void *owner)
{
    batch->format = format;
    batch->take = take;
    batch->owner = owner;
    batch->has_puzzles = false;
    batch->refills = UINT64_MAX;
    empty(batch);
}

static void hand_over(struct batch *batch, bool last_line_may_go_on)
{
    batch->last_line_may_go_on = last_line_may_go_on;
    batch->take(batch->owner, batch);
    empty(batch);
}

void batch_make_room(struct batch *batch)
{
    const bool has_bytes = batch->bytes_used + 2 * (size_t)batch->format->size <= BATCH_BYTES;
    if (batch->count == BATCH_BOARDS || batch->entry_count == BATCH_ENTRIES || !has_bytes)
        hand_over(batch, true);
}

void batch_release(struct batch *batch)
{
    hand_over(batch, false);
}

void batch_set_format(struct batch *batch, const struct sudoku_format *format, bool has_puzzles)
{
    if (format != batch->format)
        hand_over(batch, true);
    batch->format = format;
    batch->has_puzzles = has_puzzles;
}

static char *take_bytes(struct batch *batch)
{
    batch->bytes_used += batch->format->size;
    return batch->bytes + batch->bytes_used - batch->format->size;
}

/* The stand-in for trouble has repeats, so that no search is spent on it. */
static const char *spell_entry(struct batch *batch, const struct entry *entry)
{
    char *const cells = take_bytes(batch);
    if (entry->kind == ENTRY_BOARD)
        entry_spell(entry, cells);
    else
        memset(cells, '1', batch->format->size);
    return cells;
}

void batch_add(struct batch *batch, const char *cells, const char *puzzle,
               const struct board_source *source)
{
    const size_t size = batch->format->size;
    batch_make_room(batch);
    if (source->entry)
        cells = spell_entry(batch, source->entry);
    else if (cells != source->layout.first)
        cells = memcpy(take_bytes(batch), cells, size);
    struct board_source *const copy =
        batch_add_in_place(batch, cells, puzzle ? memcpy(take_bytes(batch), puzzle, size) : cells);
    *copy = *source;
    if (!source->entry)
        return;
    struct entry *const entry = &batch->entries[batch->entry_count++];
    entry_copy(entry, source->entry);
    copy->entry = entry;
}

void batch_follow_text(struct batch *batch, struct ruler start, uint64_t refills)
{
    if (refills != batch->refills)
        batch->ruler = start;
    batch->refills = refills;
}

struct position batch_start_of(struct batch *batch, size_t board)
{
    struct board_source *const source = &batch->sources[board];
    if (source->entry)
        return source->entry->start;
    if (source->start.line == 0)
        source->start = ruler_across_lines(&batch->ruler, source->layout.first);
    return source->start;
}
