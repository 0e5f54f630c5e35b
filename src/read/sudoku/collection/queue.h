/* Entries that wait for the command, since a later record may put one before them. */
#ifndef READ_SUDOKU_COLLECTION_QUEUE_H
#define READ_SUDOKU_COLLECTION_QUEUE_H

#include "read/sudoku/entry.h"

/* Starts from zero. */
struct queue {
    struct slot *slots;
    size_t room, first, end;
    bool is_out_of_memory; /* so it takes no more, and gives that as its last entry */
    bool has_told_of_memory;
    uint64_t boards;   /* so far, readable or not; a pair is one */
    uint64_t messages; /* entries so far that are not readable boards */
    struct entry spare;
};

void queue_free(struct queue *queue);
void queue_add(struct queue *queue, const struct entry *entry);

/* Adds trouble that stands for no board. */
void queue_tell(struct queue *queue, enum entry_kind kind, const struct trouble *trouble);

/* Puts `count` unreadable boards, `lines_apart` from each other, before the entries that wait and
 * start later in the file. */
void queue_insert(struct queue *queue, const struct entry *first, uint64_t count,
                  uint64_t lines_apart);

/* Each returns NULL if nothing waits. The entry lasts until the queue next changes. */
const struct entry *queue_peek(const struct queue *queue);
const struct entry *queue_take(struct queue *queue);

#endif
