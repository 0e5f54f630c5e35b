#include "entries.h"

#include "read/grow.h"

void entries_free(struct entries *entries)
{
    free(entries->queue);
}

void entries_fail_memory(struct entries *entries)
{
    entries->out_of_memory = true;
}

void entries_abandon(struct entries *entries)
{
    entries->taken = entries->count = 0;
    entries->out_of_memory = false;
}

/* An entry has room for the largest board, so copy only what is in use. */
static void copy_entry(struct entry *to, const struct entry *from, size_t size)
{
    to->kind = from->kind;
    to->start = from->start;
    to->is_grid = from->is_grid;
    to->has_puzzle = from->has_puzzle;
    if (from->kind != ENTRY_BOARD) {
        to->trouble = from->trouble;
        return;
    }
    memcpy(to->cells, from->cells, size);
    memcpy(to->positions, from->positions, size * sizeof *from->positions);
    if (from->has_puzzle)
        memcpy(to->puzzle, from->puzzle, size);
}

/* Returns NULL if out of memory. */
static struct slot *new_slot(struct entries *entries)
{
    struct slot *const queue = entries->out_of_memory ? NULL
                                                      : grown(entries->queue, &entries->room,
                                                              entries->count + 1, sizeof *queue);
    entries->out_of_memory = !queue;
    if (!queue)
        return NULL;
    entries->queue = queue;
    return &queue[entries->count++];
}

static void give_lines(struct entries *entries)
{
    struct slot *const slot = entries->has_lines ? new_slot(entries) : NULL;
    if (slot) {
        slot->entry.kind = ENTRY_LINES;
        slot->entry.is_grid = entries->lines_are_grid;
        slot->origin.extent = entries->lines;
    }
    entries->has_lines = entries->lines_are_grid = false;
    entries->lines.from = entries->lines.to;
}

/* Boards that share a line share one ENTRY_LINES, and no line is in two. */
static void note_lines(struct entries *entries, struct extent extent, bool is_grid)
{
    if (extent.from >= entries->lines.to) {
        give_lines(entries);
        entries->lines = extent;
    } else if (extent.to > entries->lines.to) {
        entries->lines.to = extent.to;
    }
    entries->has_lines = true;
    entries->lines_are_grid |= is_grid;
}

static void give(struct entries *entries, const struct entry *entry, struct origin origin)
{
    const bool is_board = entry->kind == ENTRY_BOARD || entry->kind == ENTRY_UNREADABLE;
    if (is_board && entries->job.keep_lines)
        note_lines(entries, origin.extent, entry->is_grid);
    if (entry->kind != ENTRY_BOARD)
        sample_spoil(&entries->sample);
    entries->given += is_board;
    struct slot *const slot = new_slot(entries);
    if (slot)
        copy_entry(&slot->entry, entry, entries->format->size);
}

static void hold(struct entries *entries, const struct entry *entry, struct origin origin)
{
    copy_entry(&entries->waiting.entry, entry, entries->format->size);
    entries->waiting.origin = origin;
}

/* Outside an object each line is a record, so a bad one cannot shift the pairs after it. */
static void add_to_pair(struct entries *entries, const struct entry *entry, struct origin origin)
{
    struct slot *const pair = &entries->waiting;
    if (!entries->in_object && entry->start.line != pair->entry.start.line)
        entries_end_record(entries);
    if (entries->waiting_for++ == 0) {
        hold(entries, entry, origin);
        return;
    }
    pair->origin.extent.to = origin.extent.to;
    if (pair->entry.kind == ENTRY_BOARD && entries->waiting_for == 2) {
        memcpy(pair->entry.puzzle, pair->entry.cells, entries->format->size);
        copy_entry(&pair->entry, entry, entries->format->size);
        pair->entry.has_puzzle = true;
    }
}

void entries_add(struct entries *entries, const struct entry *entry, struct origin origin)
{
    entries->added++;
    if (origin.form != FROM_ELSEWHERE)
        entries->in_collection = origin.form == FROM_RUN;
    if (entry->kind == ENTRY_BOARD && entries->format->side == 9)
        sample_add(&entries->sample, entry, origin.extent);

    if (entries->job.pairs) {
        add_to_pair(entries, entry, origin);
    } else if (!entries->job.last) {
        give(entries, entry, origin);
    } else if (origin.cells >= entries->format->side) {
        hold(entries, entry, origin);
        entries->waiting_for = 1;
    }
}

void entries_add_trouble(struct entries *entries, enum entry_kind kind,
                         const struct trouble *trouble, struct origin origin)
{
    struct entry entry;
    entry.kind = kind;
    entry.start = trouble->position;
    entry.trouble = *trouble;
    entry.is_grid = entry.has_puzzle = false;
    if (kind == ENTRY_UNREADABLE)
        entries_add(entries, &entry, origin);
    else if (!entries->job.last || origin.cells >= entries->format->side)
        give(entries, &entry, origin);
}

void entries_end_record(struct entries *entries)
{
    struct entry *const pair = &entries->waiting.entry;
    const size_t count = entries->waiting_for;
    if (!entries->job.pairs || count == 0)
        return;
    if (pair->kind == ENTRY_BOARD && count != 2) {
        pair->kind = ENTRY_UNREADABLE;
        fail(&pair->trouble, pair->start,
             "this %s has %lu board%s, but --pairs needs a puzzle and then its answer",
             entries->in_object ? "object" : "line", (unsigned long)count, count == 1 ? "" : "s");
    }
    give(entries, pair, entries->waiting.origin);
    entries->waiting_for = 0;
}

void entries_set_in_object(struct entries *entries, bool in_object)
{
    entries->in_object = in_object;
}

uint64_t entries_end_line(struct entries *entries, uint64_t under_way)
{
    if (!entries->in_object)
        entries_end_record(entries);
    if (!entries->job.keep_lines)
        return KEEP_NOTHING;
    if (entries->waiting_for > 0 && entries->waiting.origin.extent.from < under_way)
        under_way = entries->waiting.origin.extent.from;
    if (entries->lines.to <= under_way)
        give_lines(entries);
    return entries->has_lines && entries->lines.from < under_way ? entries->lines.from : under_way;
}

void entries_end_file(struct entries *entries, bool spoiled)
{
    entries_end_record(entries);
    if (entries->waiting_for > 0 && !spoiled)
        give(entries, &entries->waiting.entry, entries->waiting.origin);
    give_lines(entries);
}

void entries_skip(struct entries *entries, uint64_t boards)
{
    entries->given += boards;
    entries->added += entries->job.pairs ? 2 * boards : boards;
}

const struct entry *entries_take(struct entries *entries, const struct lines *lines)
{
    if (entries->count == 0)
        return NULL;
    struct slot *const slot = &entries->queue[entries->taken++];
    if (entries->taken == entries->count)
        entries->taken = entries->count = 0;
    if (slot->entry.kind == ENTRY_LINES) {
        const struct extent extent = slot->origin.extent;
        slot->entry.lines = extent.from < lines->base ? span_of("")
                                                      : (struct span){lines_at(lines, extent.from),
                                                                      lines_at(lines, extent.to)};
    }
    return &slot->entry;
}
