/* Reads just enough of the file to give the next entry, and keeps the text that is still needed. */
#include "reader.h"

#include "collection.h"
#include "due_lines.h"
#include "read/sudoku/format.h"
#include "read/sudoku/template/shortcut.h"

#include <stdlib.h>

/* Entries are given before their line or object has ended, once so many wait. */
enum { LONGEST_QUEUE = 32 };

/* Lines are given without waiting for the next record, once so much text is kept for them. */
#define MOST_BYTES_DUE ((size_t)1 << 20)

struct sudoku_reader {
    struct sudoku_job job;
    struct lines lines;
    struct due_lines due;
    struct shortcut shortcut;
    bool may_give; /* the entries that wait are final, and in order */
    bool has_ended;
    struct collection collection;
};

struct sudoku_reader *sudoku_reader_new(struct lines lines, const struct sudoku_format *format,
                                        struct sudoku_job job)
{
    struct sudoku_reader *const r = calloc(1, sizeof *r);
    if (!r)
        return NULL;
    r->job = job;
    r->lines = lines;
    r->due.lines = &r->lines;
    collection_start(&r->collection, &r->lines, format, job);
    if (is_classic(format) && !job.by_line)
        shortcut_start(&r->shortcut, &r->lines, &r->collection.scanner.findings,
                       (struct template_use){.pairs = job.pairs, .prints = job.lines != NO_LINES});
    return r;
}

void sudoku_reader_free(struct sudoku_reader *reader)
{
    if (!reader)
        return;
    lines_free(&reader->lines);
    queue_free(&reader->collection.queue);
    shortcut_free(&reader->shortcut);
    free(reader);
}

/* ---- Reading ---- */

static bool is_amid_line(const struct sudoku_reader *r)
{
    return !r->has_ended && scanner_is_amid_line(&r->collection.scanner);
}

static uint64_t offset_to_keep_for_print(struct sudoku_reader *r)
{
    if (r->job.lines == NO_LINES)
        return KEEP_NOTHING;
    /* Any line since the last board may yet turn out to be trouble. */
    const bool keeps_all =
        r->job.lines == LINES_OF_TROUBLE_TOO && due_lines_bytes(&r->due) < MAX_LINE_BYTES;
    uint64_t needed = keeps_all ? 1 : first_line_under_way(&r->collection);
    const struct entry *const waiting = queue_peek(&r->collection.queue);
    if (waiting)
        needed = earlier_line(needed, waiting->first_line);
    return due_lines_keep(&r->due, needed);
}

/* `trouble` may be NULL. */
static void stop(struct sudoku_reader *r, const struct trouble *trouble)
{
    if (trouble)
        queue_tell(&r->collection.queue, ENTRY_TROUBLE, trouble);
    r->has_ended = true;
}

static void start_line(struct sudoku_reader *r)
{
    const uint64_t for_print = offset_to_keep_for_print(r);
    const uint64_t for_template = shortcut_keep(&r->shortcut);
    lines_keep(&r->lines, for_print < for_template ? for_print : for_template);

    struct span line;
    struct trouble trouble;
    const enum reading reading = lines_next(&r->lines, &line, &trouble);
    if (reading == READ_ONE)
        collection_start_line(&r->collection);
    else if (reading == READ_END && collection_finish(&r->collection, &trouble))
        stop(r, NULL);
    else
        stop(r, &trouble);
}

static void tell_shortcut_of_line(struct sudoku_reader *r)
{
    const struct collection *const c = &r->collection;
    const bool leaves_nothing_open =
        !is_amid_record(c) && first_line_under_way(c) > r->lines.number;
    shortcut_end_line(&r->shortcut,
                      (struct line_report){.can_end_record = leaves_nothing_open && !r->has_ended,
                                           .depends_on_next = c->scanner.line_end != LINE_GOES_ON,
                                           .depth = c->scanner.nesting.depth,
                                           .messages = c->queue.messages});
}

/* Reads a line, or as much of a long one as fills the queue. Returns true if the entries that wait
 * may then be given. */
static bool read_on(struct sudoku_reader *r)
{
    const struct queue *const queue = &r->collection.queue;
    if (!is_amid_line(r))
        start_line(r);
    bool is_full = false;
    while (is_amid_line(r)) {
        if (is_full)
            return true;
        struct trouble trouble;
        if (!collection_read_token(&r->collection, &trouble))
            stop(r, &trouble);
        is_full = queue->end >= LONGEST_QUEUE;
    }
    tell_shortcut_of_line(r);
    if (r->has_ended || is_full || queue->is_out_of_memory)
        return true;
    return r->job.by_line || !is_amid_record(&r->collection);
}

/* ---- Giving ---- */

/* The lines of the boards so far come before any entry that is on other lines. */
static const struct entry *take_entry(struct sudoku_reader *r)
{
    const struct entry *const next = queue_peek(&r->collection.queue);
    if (next && r->job.lines != NO_LINES) {
        if (are_due_before(&r->due, next))
            return due_lines_take(&r->due);
        if (stands_for_board(next))
            due_lines_add(&r->due, next);
    }
    return queue_take(&r->collection.queue);
}

/* Else a record's lines wait for the next record, which may show that it lacks a board. */
static bool must_give_lines(const struct sudoku_reader *r)
{
    if (r->due.last == 0 || is_amid_line(r) || r->due.last >= first_line_under_way(&r->collection))
        return false;
    return r->job.by_line || due_lines_bytes(&r->due) > MOST_BYTES_DUE ||
           shortcut_fits_next(&r->shortcut);
}

const struct entry *sudoku_next(struct sudoku_reader *r)
{
    for (;; r->may_give = read_on(r)) {
        const struct entry *const entry = r->may_give ? take_entry(r) : NULL;
        if (entry)
            return entry;
        if (r->has_ended || r->collection.queue.has_told_of_memory || must_give_lines(r))
            return due_lines_take(&r->due);
    }
}

struct shortcut *sudoku_shortcut(struct sudoku_reader *r)
{
    const bool has_given_all = !queue_peek(&r->collection.queue) && r->due.last == 0;
    return has_given_all && !is_amid_line(r) && r->shortcut.last_fits ? &r->shortcut : NULL;
}
