#include "queue.h"

#include "grow.h"

/* One slot may stand for a million records that had no board. */
struct slot {
    uint64_t count, lines_apart;
    struct entry entry;
};

void entry_begin(struct entry *entry, enum entry_kind kind, struct position start,
                 uint64_t last_line)
{
    memset(entry, 0, offsetof(struct entry, trouble));
    entry->kind = kind;
    entry->start = start;
    entry->first_line = start.line;
    entry->last_line = last_line;
    entry->is_grid = last_line > start.line;
}

void entry_refuse(struct entry *entry, struct position start, uint64_t last_line,
                  const char *message)
{
    entry_begin(entry, ENTRY_UNREADABLE, start, last_line);
    fail(&entry->trouble, start, "%s", message);
}

void entry_copy(struct entry *to, const struct entry *from)
{
    memcpy(to, from, offsetof(struct entry, trouble));
    if (from->kind != ENTRY_BOARD) {
        to->trouble = from->trouble;
        return;
    }
    memcpy(to->cells, from->cells, from->size);
    if (from->has_puzzle)
        memcpy(to->puzzle, from->puzzle, from->size);
    if (!from->cells_touch)
        memcpy(to->positions, from->positions, from->size * sizeof *from->positions);
}

void queue_free(struct queue *queue)
{
    free(queue->slots);
}

static bool is_board(const struct entry *entry)
{
    return entry->kind == ENTRY_BOARD || entry->kind == ENTRY_UNREADABLE;
}

static void put(struct queue *queue, size_t at, const struct entry *entry, uint64_t count,
                uint64_t lines_apart)
{
    struct slot *const slots =
        queue->is_out_of_memory ? NULL
                                : grown(queue->slots, &queue->room, queue->end + 1, sizeof *slots);
    queue->is_out_of_memory = !slots;
    if (!slots)
        return;
    queue->slots = slots;
    memmove(slots + at + 1, slots + at, (queue->end++ - at) * sizeof *slots);
    slots[at].count = count;
    slots[at].lines_apart = lines_apart;
    entry_copy(&slots[at].entry, entry);
    queue->boards += is_board(entry) ? count : 0;
    queue->messages += entry->kind != ENTRY_BOARD;
}

void queue_add(struct queue *queue, const struct entry *entry)
{
    put(queue, queue->end, entry, 1, 0);
}

void queue_tell(struct queue *queue, enum entry_kind kind, const struct trouble *trouble)
{
    struct entry entry;
    entry_begin(&entry, kind, trouble->position, trouble->position.line);
    entry.trouble = *trouble;
    queue_add(queue, &entry);
}

void queue_insert(struct queue *queue, const struct entry *first, uint64_t count,
                  uint64_t lines_apart)
{
    size_t at = queue->end;
    while (at > queue->first && is_before(first->start, queue->slots[at - 1].entry.start))
        at--;
    put(queue, at, first, count, lines_apart);
}

void queue_skip(struct queue *queue, uint64_t boards)
{
    queue->boards += boards;
}

/* Moves on to the start of line `number`, unless that has been passed. Returns the offset. */
static uint64_t go_to(struct queue *queue, uint64_t number)
{
    const struct lines *const lines = queue->lines;
    if (number > lines->number) {
        queue->lines_passed = lines->number;
        queue->offset = lines->last.to;
    }
    for (; queue->lines_passed + 1 < number && queue->offset < lines->last.to;
         queue->lines_passed++) {
        const char *const start = lines_at(lines, queue->offset);
        const size_t length = strcspn(start, "\r\n");
        queue->offset += length + line_ending_bytes(start + length);
    }
    return queue->offset;
}

const struct entry *queue_take_lines(struct queue *queue)
{
    if (queue->last_due == 0)
        return NULL;
    queue->spare.kind = ENTRY_LINES;
    queue->spare.is_grid = queue->due_is_grid;
    queue->spare.lines.at = lines_at(queue->lines, go_to(queue, queue->first_due));
    queue->spare.lines.end = lines_at(queue->lines, go_to(queue, queue->last_due + 1));
    queue->first_due = queue->last_due = 0;
    queue->due_is_grid = false;
    return &queue->spare;
}

const struct entry *queue_take(struct queue *queue)
{
    static const struct entry no_memory = {.kind = ENTRY_TROUBLE,
                                           .trouble = {{0, 0}, "out of memory"}};
    if (queue->first == queue->end) {
        const bool must_tell = queue->is_out_of_memory && !queue->has_told_of_memory;
        queue->has_told_of_memory |= must_tell;
        return must_tell ? &no_memory : NULL;
    }
    struct slot *const slot = &queue->slots[queue->first];
    struct entry *const entry = &slot->entry;
    const bool is_elsewhere =
        entry->first_line > queue->last_due || entry->last_line < queue->first_due;
    if (queue->last_due > 0 && is_elsewhere)
        return queue_take_lines(queue);
    if (queue->lines && is_board(entry)) {
        queue->first_due = queue->last_due > 0 ? queue->first_due : entry->first_line;
        queue->last_due = entry->last_line > queue->last_due ? entry->last_line : queue->last_due;
        queue->due_is_grid |= entry->is_grid;
    }
    if (--slot->count > 0) {
        entry_copy(&queue->spare, entry);
        entry->first_line = entry->trouble.position.line = entry->start.line += slot->lines_apart;
        entry->last_line += slot->lines_apart;
        return &queue->spare;
    }
    if (++queue->first == queue->end)
        queue->first = queue->end = 0;
    return entry;
}

uint64_t queue_keep(struct queue *queue, uint64_t needed)
{
    if (!queue->lines)
        return KEEP_NOTHING;
    if (queue->first < queue->end)
        needed = earlier_line(needed, queue->slots[queue->first].entry.first_line);
    return go_to(queue, earlier_line(needed, queue->first_due));
}
