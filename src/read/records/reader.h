/* The records of a CSV or JSON file, with the fields that the user names. Nothing here
 * knows of puzzles.
 *
 *                  /-> csv -> table ---------------\
 *     file -> window                                +-> records -> each field's text and places
 *                  \-> json_check -> json -> walk -/
 *
 * A file is JSON if it starts with { or [, unless the columns are given by number. A broken row or
 * value is one record with a fault, and reading goes on after it. */
#ifndef READ_RECORDS_READER_H
#define READ_RECORDS_READER_H

#include "table.h"
#include "walk.h"

#define MAX_VALUE_BYTES ((size_t)1 << 30)

/* To count each position from the start of a large value would take quadratic time. */
struct role_ruler {
    struct ruler ruler;
    uint64_t refills; /* of the window, when it was set */
};

struct record_reader {
    const struct selection *selection;
    struct window window;
    bool is_json;
    bool numbers_are_broken; /* as whole values, whose lines the owner then reads itself */
    struct table table;
    struct json_checked checked;
    struct walk walk;
    size_t broken_indentation;       /* of the latest value, in case it is broken */
    bool is_amid_broken_value;       /* which has been given already */
    uint64_t count;                  /* of the records given */
    struct trouble fault;            /* of the latest record */
    struct role_ruler rulers[ROLES]; /* one for each role, so that each only moves forward */

    /* Why the latest field that had no text had none. Many records may share that field. */
    struct field explained;
    uint64_t explained_refills;
    struct trouble explanation;

    bool has_failed;
    struct trouble trouble; /* why it has */
};

/* How a file starts: with a whole list or object that is followed by nothing, or by another's
 * bracket, or in some other way. When lines come one at a time, the next is not waited for. */
enum json_start { NOT_JSON, ONE_VALUE, SEVERAL_VALUES };

/* Looks at the start of a new window, and does not move it. Gives any first value. */
enum json_start json_start_of(struct window *window, struct span *value);

/* Takes over the window. `top` lasts until the first read.
 * Whether or not this fails, the reader must be closed. */
bool record_reader_open(struct record_reader *reader, struct window window,
                        const struct selection *selection, struct table_top *top);
void record_reader_close(struct record_reader *reader);

/* Reads the next record, and as many more as are in memory and fit the room. They last until the
 * next call. Returns 0 at the end of the file, or if the reader `has_failed`, as it has if the file
 * holds no record. */
size_t record_reader_read(struct record_reader *reader, struct record records[], size_t room);

/* Where a field of such a record starts, or where it is missing from, or where the fault is. */
struct position record_position(struct record_reader *reader, const struct record *record,
                                enum role role);

/* Copies a field's text. Fails if it has none, or the record is broken, or memory has run out. */
bool record_copy_field(struct record_reader *reader, const struct record *record, enum role role,
                       struct text_copy *copy, struct trouble *trouble);

#endif
