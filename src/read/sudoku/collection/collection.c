/* Drives the scanner through a file, and tells the other parts where records start and end. */
#include "collection.h"

static struct record_above record_above(const struct collection *c)
{
    const struct ended_record *const before = &c->neighbours.before[0];
    const bool has_board = before->counts.boards > 0;
    return (struct record_above){.has_board = has_board,
                                 .is_one_line =
                                     has_board && before->start.line == before->last_line};
}

static bool is_under_one_line_board(const struct collection *c)
{
    return c->neighbours.before[0].has_one_line_board;
}

/* A pair is one. */
static uint64_t boards_so_far(const struct collection *c)
{
    return c->queue.boards + c->scanner.findings.skipped_boards;
}

/* ---- What the scanner finds ---- */

/* Damage may break a board into several unreadable parts. Among one-line records they must not
 * count as more boards than a line has, or --solves would meet the wrong puzzles from here on. */
static bool is_one_too_many(const struct collection *c, const struct entry *board)
{
    const struct outer_line *const line = &c->scanner.outer;
    if (board->kind == ENTRY_BOARD || c->job.pairs || !c->has_unreadable_board)
        return false;
    if (!record_above(c).is_one_line || board->start.line != line->start.line)
        return false;
    const uint64_t so_far = c->scanner.findings.counts.boards - line->counts_at_start.boards;
    return so_far >= c->neighbours.before[0].counts.boards;
}

static bool take_board(void *owner, const struct entry *board)
{
    struct collection *const c = owner;
    if (is_one_too_many(c, board)) {
        queue_tell(&c->queue, ENTRY_TROUBLE, &board->trouble);
        return false;
    }
    picker_add(&c->picker, board);
    /* Rows wait to see if more follow. They are no part of the record that shows that none do. */
    const struct position line_start = c->scanner.outer.start;
    if (board->last_line < line_start.line) {
        c->boards_from_above++;
        picker_end_pair(&c->picker, line_start);
    } else if (board->kind != ENTRY_BOARD) {
        c->has_unreadable_board = true;
    }
    return true;
}

void collection_start(struct collection *c, struct lines *lines, const struct sudoku_format *format,
                      struct sudoku_job job)
{
    c->job = job;
    scanner_start(&c->scanner, &(struct scanner_setup){.lines = lines,
                                                       .format = format,
                                                       .room = &c->room,
                                                       .listener = {c, take_board},

                                                       .cannot_wait = job.by_line});
    c->neighbours =
        (struct neighbours){.job = job, .findings = &c->scanner.findings, .queue = &c->queue};
    c->picker = (struct picker){.job = job, .queue = &c->queue};
}

/* ---- Lists and objects ---- */

static void open_level(struct collection *c, const struct token *opener)
{
    const struct nesting *const nesting = &c->scanner.nesting;
    const size_t outer_depth = nesting->depth - 1;
    const struct level *const outer = &nesting->levels[outer_depth];
    if (outer->opener == '[') {
        /* Boards are still held if the item before this one has lost its own {. */
        if (opener->character == '{' && picker_held_since(&c->picker, outer->start) > 0)
            picker_end_pair(&c->picker, opener->position);
        neighbours_start_record(&c->neighbours, outer_depth, opener->position,
                                form_of_item(opener->character));
    }
    if (opener->character == '[')
        neighbours_start_list(&c->neighbours, nesting->depth);
}

static void close_level(struct collection *c, const struct token *closer)
{
    const struct nesting *const nesting = &c->scanner.nesting;
    const struct position start = just_closed(nesting)->start;
    const bool is_item = is_in_list(nesting);
    if (is_item && closer->character != ']')
        neighbours_end_record(&c->neighbours, nesting->depth,
                              (struct record_end){.line = closer->position.line});
    if (!is_item && closer->kind != TOKEN_CLOSE)
        return;
    /* An object in a list is a pair or trouble. Elsewhere, {"grid": P} may be half of a pair. */
    const size_t least = is_item && closer->character == '}' ? 1 : 2;
    if (picker_held_since(&c->picker, start) >= least)
        picker_end_pair(&c->picker, start);
}

/* Returns false if it is one bracket too many. */
static bool add_mark(struct collection *c, const struct token *token)
{
    struct scanner *const scanner = &c->scanner;
    const size_t depth = scanner->nesting.depth;
    const bool is_quoted = is_in_string(&scanner->nesting);
    if (depth == 0 && is_one_of(token->character, "]}"))
        c->has_lost_opener = true;
    if (token->character == ':' && !is_quoted)
        neighbours_add_key(&c->neighbours, c->latest_text);

    const enum nesting_change change = scanner_follow_nesting(scanner, token);
    if (change == OPENED)
        open_level(c, token);
    else if (change == CLOSED)
        close_level(c, token);
    return change != NESTED_TOO_DEEP;
}

/* ---- Lines ---- */

void collection_start_line(struct collection *c)
{
    struct scanner *const scanner = &c->scanner;
    const size_t depth = scanner->nesting.depth;
    if (!scanner_start_line(scanner, record_above(c))) {
        c->gap_line = scanner->lines->number;
        return;
    }
    if (depth == 0) {
        neighbours_start_record(&c->neighbours, 0, scanner->outer.start,
                                form_of_line(lines_last(scanner->lines)));
        c->has_unreadable_board = false;
        c->boards_from_above = 0;
    }
    c->latest_text = span_of("");
    c->has_lost_opener = false;
}

static void refuse_cut_line(struct collection *c)
{
    struct findings *const findings = &c->scanner.findings;
    const struct open_record *const record = &c->neighbours.now[c->scanner.nesting.depth];
    struct trouble cut;
    block_end(&c->scanner.block);
    fail(&cut, record->start, "this record is cut short; mend or remove it");
    const bool has_board = findings->counts.boards > record->counts_at_start.boards;
    if (has_board && !c->job.pairs)
        queue_tell(&c->queue, ENTRY_TROUBLE, &cut);
    else
        found_unreadable(findings, cut.position, c->scanner.lines->number, cut.message);
    picker_end_pair(&c->picker, cut.position);
}

/* Among one-line records, a line that is too short for a row starts no grid. */
static bool is_damaged_record(const struct collection *c, uint64_t number)
{
    return is_under_one_line_board(c) && c->gap_line + 1 != number &&
           block_is_damaged_line(&c->scanner.block, number);
}

/* The file ends in a few cells after its boards, and has no last line ending. */
static bool is_cut_last_row(const struct collection *c)
{
    const struct scanner *const scanner = &c->scanner;
    if (scanner->strays.short_line != scanner->lines->number)
        return false;
    return *lines_last(scanner->lines).end == '\0' && scanner->findings.counts.boards > 0;
}

static void end_record_of_lines(struct collection *c, uint64_t number)
{
    struct scanner *const scanner = &c->scanner;
    const bool has_board_in_field = /* 7,"[[5,3" and so on */
        scanner->nesting.line_has_quoted_field && line_has_board(scanner);
    const struct record_end end = {number, line_has_one_line_board(scanner) || has_board_in_field,
                                   c->boards_from_above};
    if (!neighbours_end_record(&c->neighbours, 0, end))
        block_forget_line(&scanner->block, number);
    picker_end_pair(&c->picker, scanner->outer.start);
}

static void end_outer_line(struct collection *c)
{
    struct scanner *const scanner = &c->scanner;
    const uint64_t number = scanner->lines->number;
    if (is_damaged_record(c, number)) {
        block_end(&scanner->block);
        picker_end_pair(&c->picker, scanner->outer.start);
        return;
    }
    if (c->has_lost_opener && record_above(c).is_one_line)
        block_end(&scanner->block);
    scanner_end_line(scanner);
    end_record_of_lines(c, number);
    board_count_add_line(&c->count, scanner->findings.format, scanner->lines, boards_so_far(c));
    if (is_cut_last_row(c))
        found_unreadable(&scanner->findings, scanner->outer.start, number,
                         "the file ends inside this row");
}

bool collection_read_token(struct collection *c, struct trouble *trouble)
{
    struct scanner *const scanner = &c->scanner;
    struct token token;
    scanner_next_token(scanner, &token);
    if (token.kind == TOKEN_TEXT)
        c->latest_text = token.text;
    if (scanner_add_token(scanner, &token) && !add_mark(c, &token))
        return fail(trouble, token.position, TOO_DEEP);
    scanner_end_token(scanner, &token, c->picker.held_count > 0);
    if (token.character != '\n')
        return true;

    if (scanner->line_end == LINE_IS_CUT)
        refuse_cut_line(c);
    else if (scanner->nesting.depth == 0)
        end_outer_line(c);
    return true;
}

/* ---- The file as a whole ---- */

bool collection_finish(struct collection *c, struct trouble *trouble)
{
    struct scanner *const scanner = &c->scanner;
    scanner_finish(scanner);
    picker_end_file(&c->picker);
    if (scanner->nesting.depth > 0)
        return fail(trouble, scanner->nesting.levels[1].start, "this is never closed; close it");

    const uint64_t boards = boards_so_far(c);
    if (scanner->findings.readable_boards == 0) {
        const bool may_be_other_size = scanner_explain_no_board(scanner, trouble);
        if (boards == 0 || may_be_other_size)
            return false;
    }
    return board_count_check(&c->count, scanner->findings.format, boards,
                             is_under_one_line_board(c), trouble);
}

bool is_amid_record(const struct collection *c)
{
    return innermost(&c->scanner.nesting)->opener == '{' || is_in_string(&c->scanner.nesting);
}

uint64_t first_line_under_way(const struct collection *c)
{
    const uint64_t next = c->scanner.lines->number + 1;
    const uint64_t held = c->picker.held_count > 0 ? c->picker.held_start.line : 0;
    return earlier_line(earlier_line(next, held), scanner_first_line_under_way(&c->scanner));
}
