/* A list of entries that grows as needed, and starts again whenever it has been emptied. */
#include "queue.h"

#include "read/grow.h"

/* One slot may stand for a million records that had no board. */
struct slot {
    uint64_t count, lines_apart;
    struct entry entry;
};

void queue_free(struct queue *queue)
{
    free(queue->slots);
}

static bool make_room(struct queue *queue)
{
    if (queue->is_out_of_memory)
        return false;
    struct slot *const slots = grown(queue->slots, &queue->room, queue->end + 1, sizeof *slots);
    if (slots)
        queue->slots = slots;
    else
        queue->is_out_of_memory = true;
    return slots != NULL;
}

static void put(struct queue *queue, size_t at, const struct entry *entry, uint64_t count,
                uint64_t lines_apart)
{
    if (!make_room(queue))
        return;
    struct slot *const slot = &queue->slots[at];
    memmove(slot + 1, slot, (queue->end - at) * sizeof *slot);
    queue->end++;
    slot->count = count;
    slot->lines_apart = lines_apart;
    entry_copy(&slot->entry, entry);
    if (stands_for_board(entry))
        queue->boards += count;
    if (entry->kind != ENTRY_BOARD)
        queue->messages++;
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

const struct entry *queue_peek(const struct queue *queue)
{
    return queue->first < queue->end ? &queue->slots[queue->first].entry : NULL;
}

static const struct entry *tell_of_memory_once(struct queue *queue)
{
    if (!queue->is_out_of_memory || queue->has_told_of_memory)
        return NULL;
    queue->has_told_of_memory = true;
    entry_begin(&queue->spare, ENTRY_TROUBLE, NOWHERE, 0);
    fail_memory(&queue->spare.trouble);
    return &queue->spare;
}

static void move_down(struct entry *entry, uint64_t lines)
{
    entry->start.line += lines;
    entry->first_line += lines;
    entry->last_line += lines;
    entry->trouble.position.line += lines;
}

const struct entry *queue_take(struct queue *queue)
{
    if (queue->first == queue->end)
        return tell_of_memory_once(queue);
    struct slot *const slot = &queue->slots[queue->first];
    if (--slot->count > 0) {
        entry_copy(&queue->spare, &slot->entry);
        move_down(&slot->entry, slot->lines_apart);
        return &queue->spare;
    }
    if (++queue->first == queue->end) {
        queue->first = 0;
        queue->end = 0;
    }
    return &slot->entry;
}
