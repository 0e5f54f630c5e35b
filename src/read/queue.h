/* Entries that wait for the command, and for --print the input lines that follow them. Boards that
 * share a line share one ENTRY_LINES, and no line is given twice. */
#ifndef READ_QUEUE_H
#define READ_QUEUE_H

#include "found.h"

/* Start with `lines` set if they are wanted, and the rest zero. */
struct queue {
    struct lines *lines;
    struct slot *slots;
    size_t room, first, end;
    bool is_out_of_memory; /* so it takes no more, and gives that as its last entry */
    bool has_told_of_memory;
    uint64_t boards;   /* so far, readable or not; a pair is one */
    uint64_t messages; /* entries so far that are not readable boards */

    uint64_t lines_passed, offset; /* the text before this has been given or let go */
    uint64_t first_due, last_due;  /* the lines of the boards that were given; 0 if none are due */
    bool due_is_grid;
    struct entry spare;
};

/* Fills in an entry's kind and place. */
void entry_begin(struct entry *entry, enum entry_kind kind, struct position start,
                 uint64_t last_line);

/* Makes an unreadable board whose fault is at its start. */
void entry_refuse(struct entry *entry, struct position start, uint64_t last_line,
                  const char *message);

/* An entry has room for the largest board, so this copies only what is in use. */
void entry_copy(struct entry *to, const struct entry *from);

void queue_free(struct queue *queue);
void queue_add(struct queue *queue, const struct entry *entry);

/* Adds trouble or a warning that stands for no board. */
void queue_tell(struct queue *queue, enum entry_kind kind, const struct trouble *trouble);

/* Puts `count` unreadable boards, `lines_apart` from each other, before the entries that wait and
 * start later in the file. */
void queue_insert(struct queue *queue, const struct entry *first, uint64_t count,
                  uint64_t lines_apart);

/* Counts boards that have gone round the queue. */
void queue_skip(struct queue *queue, uint64_t boards);

/* Each returns NULL if it has nothing. The entry lasts until the queue or the lines next change. */
const struct entry *queue_take(struct queue *queue);
const struct entry *queue_take_lines(struct queue *queue);

/* Lets go of the lines before `needed` that no entry wants. Returns the first offset to keep. */
uint64_t queue_keep(struct queue *queue, uint64_t needed);

#endif
