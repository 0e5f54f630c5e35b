/* Notes where each record ends, and decides when one can be a template for those after it. */
#ifndef READ_SUDOKU_RECORDS_H
#define READ_SUDOKU_RECORDS_H

#include "entries.h"

/* All that bears on how the next record is read. A record can be a template only if it left this
 * as it found it. */
struct situation {
    uint64_t fellow_changes;
    uint64_t open_quotes; /* what one of these means depends on the lines after the record */
    size_t row_like, boardless;
    unsigned depth, breaks;
    bool expect_item, in_collection, overflowed, after_fault;
};

/* Starts from zero. Its owner frees `batch`. */
struct records {
    enum { RECORD_ENDED, RECORD_REPEATS, RECORD_UNDER_WAY } phase;

    /* The latest record runs from the end of the one before to the end of its own last line. */
    uint64_t offset, line;
    uint64_t boards_before;
    struct situation before;

    bool has_template;
    struct situation template_situation; /* in which it holds */
    struct template template;
    struct batch *batch; /* made when first needed */
};

/* The next record starts after the last line read. */
void records_start(struct records *records, const struct lines *lines, struct entries *entries,
                   struct situation situation);

void records_end(struct records *records, const struct lines *lines, struct situation situation);

/* Is the record so far short enough for a template? Then its text must be kept. */
static inline bool records_is_short(const struct records *records, const struct lines *lines)
{
    return lines->last.to - records->offset <= MOST_TEMPLATE_BYTES;
}

/* These two are sudoku_look_ahead and sudoku_skip, for when a record has just ended. */
const struct batch *records_look_ahead(struct records *records, const struct lines *lines,
                                       const struct entries *entries, struct situation situation,
                                       size_t most, bool with_places);
void records_skip(struct records *records, struct lines *lines, struct entries *entries,
                  size_t count);

#endif
