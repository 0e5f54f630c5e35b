/* The fast path through a data set: records that fit a template are not read, and the library
 * checks their boards many at a time.
 *
 *     odd   fits   fits   fits   fits   odd
 *     read  read   skip   skip   read   read
 *
 * A record is skipped only between two others that fit. All that the reader remembers after a board
 * comes from that board's own record, so it meets each odd one as it would without the fast path.
 * The command leaves a record that fails to the general reader too, and then goes on. */
#ifndef READ_SUDOKU_TEMPLATE_SHORTCUT_H
#define READ_SUDOKU_TEMPLATE_SHORTCUT_H

#include "learn.h"

/* How far the reader had come. */
struct record_start {
    uint64_t offset, lines, boards, messages;
    size_t depth;
};

/* One that is all zeros does nothing. */
struct shortcut {
    struct lines *lines;
    struct findings *findings;
    struct template_use use;

    struct record_start start; /* of the record under way */
    bool depends_on_next;      /* how it is read depends on later lines, so it can be no template */
    bool last_fits;            /* the record that has just ended fits, and was read as that says */
    uint64_t misses;           /* records that did not, since the latest skip */
    struct record_template template;

    struct batch *batch;
    uint64_t batch_refills; /* the batch points into the buffer, and ends with its next refill */
};

/* ---- For the reader ---- */

/* The boards must be 9x9, in digits. */
void shortcut_start(struct shortcut *shortcut, struct lines *lines, struct findings *findings,
                    struct template_use use);
void shortcut_free(struct shortcut *shortcut);

struct line_report {
    bool can_end_record;  /* it leaves nothing under way */
    bool depends_on_next; /* the lines after it showed that its quote or bracket ends with it */
    size_t depth;         /* of the brackets that are open */
    uint64_t messages;    /* so far in the file */
};

void shortcut_end_line(struct shortcut *shortcut, struct line_report line);
bool shortcut_fits_next(const struct shortcut *shortcut);

/* The offset from which the buffer must keep its text. */
uint64_t shortcut_keep(const struct shortcut *shortcut);

/* ---- For the command ---- */

/* Gathers the next records, as far as they fit, or `most`. If their boards are well spelled, they
 * are what sudoku_next would give. Returns NULL if there is none. */
const struct batch *shortcut_look_ahead(struct shortcut *shortcut, size_t most, bool with_places);

/* Is that batch still good, and this record of it the next? */
bool shortcut_is_at(const struct shortcut *shortcut, size_t record);

/* Passes over the records from the next, which is `from`, up to `to`. That one must be in the batch
 * too, and be well spelled. */
void shortcut_skip(struct shortcut *shortcut, size_t from, size_t to);

#endif
