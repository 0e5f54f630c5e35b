/* With no field named, a *record* is a line, or an object or string in a list. One that lacks a
 * board where its neighbour has one is an unreadable board, unless it is a table's header.
 *
 *     timed out          {"puzzle": null}                                                       */
#ifndef READ_SUDOKU_COLLECTION_NEIGHBOURS_H
#define READ_SUDOKU_COLLECTION_NEIGHBOURS_H

#include "form.h"
#include "job.h"
#include "queue.h"
#include "read/sudoku/findings.h"

struct open_record {
    struct position start;
    struct form form;
    struct counts counts_at_start;
    uint64_t keys_at_start;
};

struct ended_record {
    struct position start;
    uint64_t last_line;
    struct form form;
    struct counts counts; /* its own */
    uint64_t keys;
    bool has_one_line_board;

    /* Alike records in a row that have no board, ending with this one. They are all unreadable if
     * the next has a board. */
    uint64_t boardless;
    struct position first_boardless;
};

/* Start with the first three set, and the rest zero. */
struct neighbours {
    struct sudoku_job job;
    struct findings *findings;
    struct queue *queue;
    uint64_t keys; /* the sum of a digest of each JSON key so far */

    /* By depth: [0] has the lines of the file, and any other the items of a list. */
    struct open_record now[MAX_DEPTH + 1];
    struct ended_record before[MAX_DEPTH + 1];
};

void neighbours_add_key(struct neighbours *neighbours, struct span key);

/* The list at this depth has had no item yet. */
void neighbours_start_list(struct neighbours *neighbours, size_t depth);

void neighbours_start_record(struct neighbours *neighbours, size_t depth, struct position start,
                             struct form form);

struct record_end {
    uint64_t line;
    bool has_one_line_board;
    uint64_t boards_from_above; /* rows of earlier lines that became boards during the record */
};

/* Returns false if the record lacks a board, and has been refused for that. */
bool neighbours_end_record(struct neighbours *neighbours, size_t depth, struct record_end end);

#endif
