#include "records.h"

#include <stdlib.h>

static bool same_situation(struct situation a, struct situation b)
{
    return a.fellow_changes == b.fellow_changes && a.open_quotes == b.open_quotes &&
           a.row_like == b.row_like && a.boardless == b.boardless && a.depth == b.depth &&
           a.breaks == b.breaks && a.expect_item == b.expect_item &&
           a.in_collection == b.in_collection && a.overflowed == b.overflowed &&
           a.after_fault == b.after_fault;
}

void records_start(struct records *records, const struct lines *lines, struct entries *entries,
                   struct situation situation)
{
    records->phase = RECORD_UNDER_WAY;
    records->offset = lines->last.to;
    records->line = lines->number + 1;
    records->boards_before = entries->added;
    records->before = situation;
    sample_clear(&entries->sample);
}

void records_end(struct records *records, const struct lines *lines, struct situation situation)
{
    const bool repeats =
        records_is_short(records, lines) && same_situation(records->before, situation);
    records->phase = repeats ? RECORD_REPEATS : RECORD_ENDED;
}

static bool match(struct records *records, const struct lines *lines, struct situation situation,
                  size_t most, bool with_places)
{
    if (!records->has_template || !same_situation(records->template_situation, situation))
        return false;
    template_match(&records->template, lines_ahead(lines), lines->number + 1, most, with_places,
                   records->batch);
    return records->batch->records > 0;
}

const struct batch *records_look_ahead(struct records *records, const struct lines *lines,
                                       const struct entries *entries, struct situation situation,
                                       size_t most, bool with_places)
{
    if (match(records, lines, situation, most, with_places))
        return records->batch;
    if (records->phase != RECORD_REPEATS ||
        (!records->batch && !(records->batch = malloc(sizeof *records->batch))))
        return NULL;

    const struct span text = {lines_at(lines, records->offset), lines_ahead(lines).at};
    records->phase = RECORD_ENDED;
    records->has_template = template_learn(&records->template, &entries->sample, entries->job.pairs,
                                           text, records->offset, records->line);
    records->template_situation = situation;
    return match(records, lines, situation, most, with_places) ? records->batch : NULL;
}

void records_skip(struct records *records, struct lines *lines, struct entries *entries,
                  size_t count)
{
    if (count == 0)
        return;
    lines_skip(lines, (size_t)(records->batch->ends[count - 1] - lines_ahead(lines).at),
               count * records->template.lines);
    lines_keep(lines, lines->last.to);
    records->phase = RECORD_ENDED; /* its text may be gone */
    entries_skip(entries, count * records->batch->boards_each);
}
