#include "reader.h"

#include "count.h"
#include "lists.h"
#include "margin.h"
#include "records.h"

#include <stdlib.h>

/* Boards are taken from a long line a few at a time. */
enum { ENOUGH_ENTRIES = 8 };

struct sudoku_reader {
    enum { AT_LINE_END, IN_A_LINE, IN_MARGIN, AT_FILE_END } phase;
    struct pieces pieces;
    struct piece piece;
    struct sudoku_line line; /* if the piece is a whole line */
    struct count count;
    struct records records;

    struct entries entries;
    struct fellows fellows;
    struct margin margin;
    struct lists lists;
    struct block block;
};

struct sudoku_reader *sudoku_reader_new(struct lines lines, const struct sudoku_format *format,
                                        struct sudoku_job job)
{
    struct sudoku_reader *const r = calloc(1, sizeof *r);
    if (!r)
        return NULL;
    r->pieces.lines = lines;
    r->pieces.csv = true;
    r->entries.format = format;
    r->entries.job = job;
    block_start(&r->block, &r->entries);
    r->margin.entries = r->lists.entries = &r->entries;
    r->margin.block = r->lists.block = &r->block;
    r->margin.fellows = r->lists.fellows = &r->fellows;
    r->lists.pieces = &r->pieces;
    return r;
}

void sudoku_reader_free(struct sudoku_reader *reader)
{
    if (!reader)
        return;
    lines_free(&reader->pieces.lines);
    entries_free(&reader->entries);
    block_free(&reader->block);
    free(reader->records.batch);
    free(reader);
}

/* ---- The end of the file, of a line, and of a record ---- */

static void end_file(struct sudoku_reader *r, bool failed)
{
    struct trouble trouble = r->pieces.trouble;
    if (!failed)
        block_end(&r->block);
    entries_end_file(&r->entries, failed);
    if (failed || !count_check(&r->count, &r->entries, &trouble))
        entries_add_trouble(&r->entries, ENTRY_TROUBLE, &trouble,
                            (struct origin){FROM_ELSEWHERE, {0, 0}, SIZE_MAX});
    r->phase = AT_FILE_END;
}

static struct situation situation_of(const struct sudoku_reader *r)
{
    return (struct situation){.fellow_changes = r->fellows.changes,
                              .open_quotes = r->pieces.open_quotes,
                              .row_like = r->margin.row_like.count,
                              .boardless = r->margin.boardless.count,
                              .depth = r->pieces.depth,
                              .breaks = r->block.breaks,
                              .expect_item = r->pieces.depth > 0 && r->pieces.expect_item,
                              .in_collection = r->entries.in_collection,
                              .overflowed = r->block.overflowed,
                              .after_fault = r->block.after_fault};
}

static uint64_t earlier(uint64_t offset, bool counts, uint64_t other)
{
    return counts && other < offset ? other : offset;
}

/* Says which text must stay in the buffer, and notes whether a record ends here. */
static void end_line(struct sudoku_reader *r)
{
    struct lines *const lines = &r->pieces.lines;
    const struct margin *const margin = &r->margin;
    uint64_t under_way = lines->last.to;
    if (r->block.count > 0)
        under_way = r->block.rows[0].extent.from;
    under_way = earlier(under_way, r->lists.item_count > 0, r->lists.extent.from);
    const bool is_between_boards = under_way == lines->last.to;
    under_way = earlier(under_way, margin->row_like.count > 0, margin->row_like.extent.from);
    under_way = earlier(under_way, margin->boardless.count > 0, margin->boardless.extent.from);

    struct records *const records = &r->records;
    lines_keep(lines, earlier(entries_end_line(&r->entries, under_way),
                              records_is_short(records, lines), records->offset));
    if (is_between_boards && r->entries.added > records->boards_before &&
        r->entries.waiting_for == 0 && !r->pieces.nests[r->pieces.depth].is_object)
        records_end(records, lines, situation_of(r));
    r->phase = AT_LINE_END;
}

/* ---- Each piece ---- */

static const struct sudoku_line *whole_line(const struct sudoku_reader *r)
{
    return r->piece.kind == PIECE_LINE ? &r->line : NULL;
}

static void enter_margin(struct sudoku_reader *r)
{
    margin_start(&r->margin, &r->piece, whole_line(r), r->pieces.lines.last);
    r->phase = IN_MARGIN;
}

static void leave_margin(struct sudoku_reader *r)
{
    margin_finish(&r->margin, &r->piece, whole_line(r));
    r->phase = IN_A_LINE;
    if (whole_line(r))
        end_line(r);
    else
        lists_take_text(&r->lists, &r->piece, &r->margin.record);
}

/* Returns false if the line is for the margin. */
static bool take_line(struct sudoku_reader *r)
{
    const struct sudoku_line *const line = &r->line;
    switch (line->kind) {
    case LINE_GAP:
        block_break(&r->block, BREAK_GAP);
        return true;
    case LINE_TABLE_RULE:
        block_drop_empty_header(&r->block);
        block_break(&r->block, BREAK_RULE);
        return true;
    case LINE_RULE:
        if (margin_wants_rule(&r->margin, line->text))
            return false;
        block_break(&r->block, BREAK_RULE);
        return true;
    case LINE_ROW:
        margin_interrupt(&r->margin);
        block_add(&r->block, &line->row, false, r->pieces.lines.last);
        return true;
    case LINE_RULE_OR_ROW:
        block_add(&r->block, &line->row, true, r->pieces.lines.last);
        return true;
    case LINE_COMMENT:
        block_end(&r->block);
        return true;
    case LINE_NUMBER:
    case LINE_CELLS:
        if (!r->entries.job.last)
            return count_take(&r->count, line, r->pieces.lines.last, &r->block);
        if (line->kind == LINE_NUMBER) /* in free text it is no count, and no row */
            block_end(&r->block);
        return line->kind == LINE_NUMBER;
    default:
        return false;
    }
}

static void take_piece(struct sudoku_reader *r)
{
    if (r->records.phase != RECORD_UNDER_WAY)
        records_start(&r->records, &r->pieces.lines, &r->entries, situation_of(r));
    r->piece = pieces_next(&r->pieces);
    r->phase = IN_A_LINE;
    switch (r->piece.kind) {
    case PIECE_LINE:
        classify_sudoku_line(&r->line, r->entries.format, r->piece.text, r->piece.ruler);
        if (take_line(r))
            end_line(r);
        else
            enter_margin(r);
        break;
    case PIECE_LINE_END:
        end_line(r);
        break;
    case PIECE_END:
    case PIECE_FAILED:
        end_file(r, r->piece.kind == PIECE_FAILED);
        break;
    default:
        if (!lists_take(&r->lists, &r->piece))
            enter_margin(r);
    }
}

/* Reading pauses at the end of a line. But a short object is read to its end, where the fast path
 * can take over. */
static bool has_enough_entries(const struct sudoku_reader *r)
{
    const struct entries *const entries = &r->entries;
    const bool is_in_short_object =
        entries->in_object && !entries->job.by_line && !entries->job.keep_lines &&
        records_is_short(&r->records, &r->pieces.lines) && r->records.phase == RECORD_UNDER_WAY;
    const bool may_pause = r->phase == AT_LINE_END && !is_in_short_object;
    return entries->taken > 0 || entries->count >= (may_pause ? 1U : ENOUGH_ENTRIES);
}

const struct entry *sudoku_next(struct sudoku_reader *r)
{
    static const struct entry no_memory = {.kind = ENTRY_TROUBLE,
                                           .trouble = {{0, 0}, "out of memory"}};
    const struct entries *const entries = &r->entries;
    while (!has_enough_entries(r) && r->phase != AT_FILE_END && !entries->out_of_memory) {
        if (r->phase != IN_MARGIN)
            take_piece(r);
        else if (!margin_take_board(&r->margin))
            leave_margin(r);
    }
    if (entries->out_of_memory) {
        entries_abandon(&r->entries);
        r->phase = AT_FILE_END;
        return &no_memory;
    }
    return entries_take(&r->entries, &r->pieces.lines);
}

/* ---- The fast path ---- */

const struct batch *sudoku_look_ahead(struct sudoku_reader *r, size_t most, bool with_places)
{
    const struct sudoku_format *const format = r->entries.format;
    if (r->phase != AT_LINE_END || r->records.phase == RECORD_UNDER_WAY || r->entries.count > 0 ||
        r->entries.has_lines || format->box_rows != 3 || format->box_columns != 3 ||
        format->own_symbols)
        return NULL;
    return records_look_ahead(&r->records, &r->pieces.lines, &r->entries, situation_of(r), most,
                              with_places);
}

void sudoku_skip(struct sudoku_reader *r, size_t records)
{
    records_skip(&r->records, &r->pieces.lines, &r->entries, records);
}
