/* Where boards go once they are read: a short queue, from which the command takes them.
 *
 * On the way, a puzzle waits here for its answer, and with `last` each board for a later one. */
#ifndef READ_SUDOKU_ENTRIES_H
#define READ_SUDOKU_ENTRIES_H

#include "template.h"

struct sudoku_job {
    bool pairs;      /* each record holds a puzzle and then its answer */
    bool last;       /* give only the file's last board */
    bool keep_lines; /* give ENTRY_LINES too */
    bool by_line;    /* give each board as soon as its last line is read */
};

/* Where a board, readable or not, came from. */
struct origin {
    enum { FROM_GRID, FROM_RUN, FROM_ELSEWHERE } form;
    struct extent extent;
    size_t cells; /* about how many; with `last`, less than a row of them is no board */
};

struct slot {
    struct origin origin;
    struct entry entry;
};

/* Start with the first two set, and the rest zero. */
struct entries {
    const struct sudoku_format *format;
    struct sudoku_job job;

    struct slot *queue;
    size_t room, taken, count;
    bool out_of_memory;

    uint64_t added;      /* boards so far, readable or not */
    uint64_t given;      /* the same, but a pair is one */
    bool in_collection;  /* the last board was a run, not a grid */
    bool in_object;      /* so a record goes on past the end of its line */
    size_t waiting_for;  /* how many boards `waiting` stands for */
    struct slot waiting; /* a pair under way, or the last board so far */

    bool has_lines; /* of boards that were given, which have yet to follow them */
    bool lines_are_grid;
    struct extent lines;

    struct sample sample; /* the boards of the latest record */
};

void entries_free(struct entries *entries);

/* Something could not be read for want of memory, so no later entry can be trusted. */
void entries_fail_memory(struct entries *entries);

/* Empties the queue, once `out_of_memory` has been reported. */
void entries_abandon(struct entries *entries);

/* Adds a board or an unreadable one. */
void entries_add(struct entries *entries, const struct entry *entry, struct origin origin);

/* Adds an unreadable one, or any other kind of entry that is only a message. */
void entries_add_trouble(struct entries *entries, enum entry_kind kind,
                         const struct trouble *trouble, struct origin origin);

/* With `pairs`, what has been added since the last record ended must be one pair. */
void entries_end_record(struct entries *entries);

void entries_set_in_object(struct entries *entries, bool in_object);

/* Boards that are still being read start at offset `under_way` or later. Returns the first offset
 * whose text is still needed. */
uint64_t entries_end_line(struct entries *entries, uint64_t under_way);

/* With `spoiled`, the file could not be read to its end, so its last board is not known. */
void entries_end_file(struct entries *entries, bool spoiled);

/* Counts boards that the fast path has taken. */
void entries_skip(struct entries *entries, uint64_t boards);

/* The next entry, or NULL. It lasts until the next call of any function here. */
const struct entry *entries_take(struct entries *entries, const struct lines *lines);

#endif
