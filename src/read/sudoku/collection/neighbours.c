/* Compares each record with the one before it. In the comments P is a puzzle, S its solution. */
#include "neighbours.h"

#define LACKS "this record lacks a board that its neighbours have; mend it, or start a note with #"

void neighbours_add_key(struct neighbours *neighbours, struct span key)
{
    neighbours->keys += digest_of(key);
}

void neighbours_start_list(struct neighbours *neighbours, size_t depth)
{
    neighbours->before[depth] = (struct ended_record){0};
}

void neighbours_start_record(struct neighbours *neighbours, size_t depth, struct position start,
                             struct form form)
{
    neighbours->now[depth] =
        (struct open_record){start, form, neighbours->findings->counts, neighbours->keys};
}

static struct ended_record ended(const struct neighbours *neighbours,
                                 const struct open_record *record, struct record_end end)
{
    const struct counts *const then = &record->counts_at_start;
    const struct counts *const now = &neighbours->findings->counts;
    struct counts own = {.boards = now->boards - then->boards,
                         .words = now->words - then->words,
                         .names = now->names - then->names,
                         .nulls = now->nulls - then->nulls,
                         .records = now->records - then->records};
    if (end.has_one_line_board)
        own.boards -= end.boards_from_above;
    if (record->form.kind == TAGGED_LINE) /* the tag's name */
        own.words++;
    return (struct ended_record){.start = record->start,
                                 .last_line = end.line,
                                 .form = record->form,
                                 .counts = own,
                                 .keys = neighbours->keys - record->keys_at_start,
                                 .has_one_line_board = end.has_one_line_board};
}

/* "P,,too hard" says that it has no second board, and so does an object with other keys. */
static bool says_that_it_has_fewer(const struct ended_record *record,
                                   const struct ended_record *fuller)
{
    if (record->counts.nulls > fuller->counts.nulls)
        return true;
    return record->form.kind == OBJECT && record->keys != fuller->keys;
}

/* "P,timed out" lacks a board that "P,S" has. A shorter list of boards does not, and a reply may
 * hold any number. */
static bool lacks_board(const struct ended_record *record, const struct ended_record *fuller,
                        struct sudoku_job job)
{
    const struct counts *const own = &record->counts;
    if (own->boards >= fuller->counts.boards)
        return false;
    if (own->boards == 0)
        return true;
    if (job.pairs && own->boards == 2)
        return false;
    const bool hold_lists = own->records > 0 || fuller->counts.records > 0;
    return own->words > fuller->counts.words && !says_that_it_has_fewer(record, fuller) &&
           !hold_lists;
}

/* "timed out" under a one-line board stands for the next board. A tag or a #2 does not. */
static bool is_in_place_of_board(const struct ended_record *record,
                                 const struct ended_record *before)
{
    const enum record_kind kind = record->form.kind;
    return before->has_one_line_board && kind != TAGGED_LINE && kind != NUMBERED_LINE;
}

/* The records up to `before` turn out to lack a board. */
static void refuse_earlier(struct neighbours *neighbours, const struct ended_record *before)
{
    uint64_t count = before->boardless;
    if (before->counts.boards > 0) /* under --pairs it has been told of, as no pair */
        count = neighbours->job.pairs ? 0 : 1;
    if (count == 0)
        return;
    const struct position first = count > 1 ? before->first_boardless : before->start;
    const uint64_t lines_apart = count > 1 ? (before->start.line - first.line) / (count - 1) : 0;
    struct entry entry;
    entry_refuse(&entry, first, first.line + before->last_line - before->start.line, LACKS);
    queue_insert(neighbours->queue, &entry, count, lines_apart);
}

/* A table's first line is its header, and so is any line with a name in each field. */
static bool is_header(const struct ended_record *record, bool is_like_above)
{
    const uint64_t names = record->counts.names;
    const bool is_all_names = names == record->form.separators + 1 && names == record->counts.words;
    return record->form.kind == TABLE_ROW && (!is_like_above || is_all_names);
}

/* Neither the record nor the one `before` it has a board. */
static void count_boardless(struct ended_record *record, const struct ended_record *before)
{
    const bool is_like_above = are_alike(&record->form, &before->form);
    if (is_header(record, is_like_above))
        return;
    const bool continues = is_like_above && before->boardless > 0;
    record->boardless = continues ? before->boardless + 1 : 1;
    record->first_boardless = continues ? before->first_boardless : record->start;
}

/* A line that only ends a grid does not. */
static bool holds_its_boards(const struct ended_record *record, size_t depth)
{
    const bool is_object = record->form.kind == OBJECT && record->counts.words > 0;
    return record->has_one_line_board || is_object || depth > 0;
}

bool neighbours_end_record(struct neighbours *neighbours, size_t depth, struct record_end end)
{
    struct ended_record *const before = &neighbours->before[depth];
    struct ended_record record = ended(neighbours, &neighbours->now[depth], end);
    if (record.counts.boards + record.counts.words == 0)
        return true;

    const bool is_alike = are_alike(&record.form, &before->form);
    if (lacks_board(&record, before, neighbours->job)) {
        if (!is_alike && !is_in_place_of_board(&record, before))
            return true;
        const uint64_t boards = neighbours->findings->counts.boards;
        found_unreadable(neighbours->findings, record.start, end.line, LACKS);
        return neighbours->findings->counts.boards == boards;
    }
    if (record.counts.boards == 0) {
        count_boardless(&record, before);
        *before = record;
    } else if (holds_its_boards(&record, depth)) {
        if (is_alike && lacks_board(before, &record, neighbours->job))
            refuse_earlier(neighbours, before);
        *before = record;
        found_end_of_record(neighbours->findings);
    } else { /* a grid ends a collection */
        *before = (struct ended_record){0};
    }
    return true;
}
