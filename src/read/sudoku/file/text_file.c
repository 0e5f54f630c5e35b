/* Drives the scanner through a file, and tells the listing and the output where records end. */
#include "text_file.h"

#include <inttypes.h>

/* ---- What the scanner finds ---- */

static bool is_among_one_line_records(const struct text_file *f)
{
    return f->listing.model.counts.boards > 0 && f->listing.model.is_one_line;
}

/* Damage may break a board into several unreadable parts. Among one-line records they must not
 * count as more boards than a line has, or --solves would meet the wrong puzzles from here on. */
static bool is_one_too_many(const struct text_file *f, const struct entry *board)
{
    const struct listing *const listing = &f->listing;
    if (board->kind == ENTRY_BOARD || f->output->job.pairs || !f->has_unreadable_board)
        return false;
    return is_among_one_line_records(f) && board->start.line == listing->line.start.line &&
           listing->line.counts.boards >= listing->model.counts.boards;
}

/* A CSV record may go on below its last board, inside quotes, and --print must give all of it. So
 * that board waits for the record's end, whose line is `last_line`. */
static void give_waiting_board(struct text_file *f, uint64_t last_line)
{
    if (!f->has_waiting_board)
        return;
    f->has_waiting_board = false;
    f->waiting_board.first_line = f->scanner.outer.start.line;
    if (last_line > f->waiting_board.last_line)
        f->waiting_board.last_line = last_line;
    output_add(f->output, NULL, &(struct board_source){.entry = &f->waiting_board});
}

static bool take_board(void *owner, const struct entry *board)
{
    struct text_file *const f = owner;
    give_waiting_board(f, 0);
    if (is_one_too_many(f, board)) {
        output_tell(f->output, &board->trouble, BAD_BOARD, board->last_line);
        return false;
    }
    listing_add_board(&f->listing, board);
    if (f->output->held == 0)
        f->pair_start = board->start;
    f->has_waiting_board = f->is_in_long_record && board->start.line >= f->scanner.outer.start.line;
    if (f->has_waiting_board)
        entry_copy(&f->waiting_board, board);
    else
        output_add(f->output, NULL, &(struct board_source){.entry = board});
    /* Rows wait to see if more follow. They are no part of the record that shows that none do. */
    if (board->last_line < f->scanner.outer.start.line)
        output_end_pair(f->output, f->pair_start);
    else if (board->kind != ENTRY_BOARD)
        f->has_unreadable_board = true;
    return true;
}

/* For --print. Under "failed", any line since the last board may yet turn out to be trouble. */
static uint64_t offset_to_keep(struct text_file *f)
{
    const struct file_output *const output = f->output;
    if (!output->to_print)
        return KEEP_NOTHING;
    if (output->job.lines == LINES_OF_TROUBLE_TOO &&
        f->lines.last.to - f->to_print.offset < MAX_LINE_BYTES)
        return to_print_keep(&f->to_print, 1);
    uint64_t needed = earlier_line(f->lines.number, output->held > 0 ? output->first_line : 0);
    needed = earlier_line(needed, f->is_in_long_record ? f->scanner.outer.start.line : 0);
    return to_print_keep(&f->to_print,
                         earlier_line(needed, scanner_first_line_under_way(&f->scanner)));
}

static void before_refill(void *owner)
{
    struct text_file *const f = owner;
    batch_release(f->output->batch);
    lines_keep(&f->lines, offset_to_keep(f));
}

void text_file_open(struct text_file *file, struct lines lines, struct file_output *output,
                    struct scanner_room *room)
{
    *file = (struct text_file){lines, output, .to_print = {.lines = &file->lines},
                               .listing = {.scanner = &file->scanner, .output = output}};
    file->lines.before_refill = before_refill;
    file->lines.owner = file;
    output->to_print = output->job.lines == NO_LINES ? NULL : &file->to_print;
    scanner_start(&file->scanner, &file->lines, room,
                  (struct boards_found){output->batch->format, .listener = {file, take_board}});
}

static void end_long_record(struct text_file *f, uint64_t last_line)
{
    give_waiting_board(f, last_line);
    f->is_in_long_record = false;
}

/* ---- Lines that are cut short ---- */

static struct outline outline_of(struct span line)
{
    const struct span text = trim(line);
    if (is_empty(text))
        return (struct outline){0};
    const char first = (char)(is_digit((unsigned char)*text.at) ? '0' : *text.at);
    return (struct outline){(size_t)(text.at - line.at), span_bytes(text), first, text.end[-1]};
}

/* A quoted field ends as RFC 4180 has it, in a lone quote before a separator or the line's end. */
static bool may_go_on_in_field(const struct text_file *f, struct span line)
{
    for (struct span rest = line; (rest.at = find_text(rest, "\""));) {
        const bool has_backslash = rest.at > line.at && rest.at[-1] == '\\';
        rest.at++;
        const struct span after = trim_front(rest, " ");
        if (is_empty(after) || starts_in(after, ",;\t|"))
            return true;
        if (*rest.at == '"')
            rest.at++;
        else if (!has_backslash) /* some writers escape a quote so */
            return false;
    }
    return !is_among_one_line_records(f) || !is_like_model(&f->listing, line);
}

/* Something is open. Does this line start another record, all the same? It does if it starts just
 * as the line above did, where that is an object or stands among one-line records. */
static bool starts_next_record(const struct text_file *f, struct span line)
{
    if (is_in_string(&f->scanner.nesting))
        return !may_go_on_in_field(f, line);
    const struct outline above = f->outline;
    const struct outline own = outline_of(line);
    const bool is_second_line = f->lines.number == f->scanner.outer.start.line + 1;
    if (!is_second_line || own.first != above.first || own.indent != above.indent)
        return false;
    if (above.first == '{' && f->listing.line.form.kind == OBJECT_LINE &&
        starts_in((struct span){trim(line).at + 1, line.end}, "\"'"))
        return above.length > 1 && above.last != '[';
    return is_among_one_line_records(f) && above.length > 1 && above.last != ',';
}

/* Far from any board, the quote in `A,"puzzle` is only part of a title. */
static void refuse_cut_record(struct text_file *f, uint64_t last_line)
{
    struct scanner *const scanner = &f->scanner;
    const bool was_in_string = is_in_string(&scanner->nesting);
    scanner_cut_record(scanner);
    end_long_record(f, last_line);
    const bool has_board = f->listing.line.counts.boards > 0;
    const bool is_in_listing = f->listing.model.counts.boards > 0 || f->listing.header != 0;
    if (was_in_string && !has_board && !is_in_listing)
        return;
    struct entry cut;
    entry_refuse(&cut, BAD_RECORD, scanner->outer.start, last_line,
                 "this record is cut short; mend or remove it");
    if (has_board && !f->output->job.pairs)
        output_tell(f->output, &cut.trouble, BAD_RECORD, last_line);
    else
        found_board(&scanner->found, &cut);
    output_end_pair(f->output, f->pair_start);
}

/* ---- The count at the top ---- */

static void note_count(struct text_file *f)
{
    const struct scanner *const scanner = &f->scanner;
    struct board_count *const count = &f->count;
    const bool is_first = !count->has_seen_line;
    count->has_seen_line = true;
    if (!is_first && count->line == 0)
        return;
    struct span text = trim(lines_last(&f->lines));
    const bool is_spaced_row =
        scanner->spaced.has_spaces && f->lines.number <= scanner->spaced.last_line;
    const bool may_be_row = is_spaced_row || span_bytes(text) >= scanner->found.format->side ||
                            contains(lines_last(&f->lines), '\t');
    uint64_t number = 0;
    if (may_be_row || !take_number(&text, &number) || !is_empty(text))
        return;
    if (is_first)
        *count = (struct board_count){true, number, f->lines.number, 0};
    if (count->boards_above_number == 0)
        count->boards_above_number = f->output->boards;
}

static bool check_board_count(const struct text_file *f, struct trouble *trouble)
{
    const struct sudoku_format *const format = f->scanner.found.format;
    const struct board_count *const count = &f->count;
    const uint64_t boards = f->output->boards;
    if (count->line == 0 || count->count == boards)
        return true;
    /* It may also be the 1 above the first of numbered boards, or the size of one grid: 9 or 3. */
    const bool are_numbered = count->boards_above_number > 0 && count->boards_above_number < boards;
    const bool is_one_grid = boards == 1 && !f->listing.model.has_one_line_board;
    const bool may_be_size = count->count == format->side || count->count == format->box_rows;
    if (are_numbered || (is_one_grid && may_be_size))
        return true;
    return fail(trouble, (struct position){count->line, 1},
                "this count says %" PRIu64 " boards, but the file has %" PRIu64, count->count,
                boards);
}

/* ---- A line through the scanner ---- */

/* An object in a list is a pair or trouble. Elsewhere, {'grid': P} may be half of a pair. */
static void close_level(struct text_file *f, const struct token *closer)
{
    const struct nesting *const nesting = &f->scanner.nesting;
    const bool is_item = is_in_list(nesting);
    listing_close_level(&f->listing, closer->position.line);
    const size_t least = is_item && closer->character == '}' ? 1 : 2;
    const bool holds_pair =
        f->output->held >= least && !is_before(f->pair_start, just_closed(nesting)->start);
    const bool closes_record =
        closer->kind == TOKEN_CLOSE || (is_item && closer->kind == TOKEN_QUOTE);
    if (holds_pair && closes_record)
        output_end_pair(f->output, f->pair_start);
}

static bool take_token(struct text_file *f, const struct token *token, struct trouble *trouble)
{
    struct scanner *const scanner = &f->scanner;
    if (token->kind == TOKEN_TEXT)
        listing_add_text(&f->listing, token);
    const size_t depth = scanner->nesting.depth;
    if (!scanner_add_token(scanner, token))
        return fail(trouble, token->position, TOO_DEEP);
    if (scanner->nesting.depth > depth)
        listing_open_level(&f->listing);
    else if (scanner->nesting.depth < depth)
        close_level(f, token);
    return true;
}

/* Among one-line records, a line that is too short for a row starts no grid. */
static bool is_damaged_record(const struct text_file *f)
{
    return f->listing.model.has_one_line_board && f->gap_line + 1 != f->lines.number &&
           block_is_damaged_line(&f->scanner.block, f->lines.number);
}

/* The file ends in a few cells after its boards, and has no last line ending. */
static bool is_cut_last_row(const struct text_file *f)
{
    return f->scanner.unused.short_line == f->lines.number && *lines_last(&f->lines).end == '\0' &&
           f->scanner.found.counts.boards > 0;
}

static void end_outer_line(struct text_file *f)
{
    struct scanner *const scanner = &f->scanner;
    const uint64_t number = f->lines.number;
    if (is_damaged_record(f)) {
        block_end(&scanner->block);
        output_end_pair(f->output, f->pair_start);
        return;
    }
    scanner_end_line(scanner);
    listing_end_line(&f->listing, number);
    output_end_pair(f->output, f->pair_start);
    note_count(f);
    if (is_cut_last_row(f))
        found_unreadable(
            &scanner->found,
            &(struct trouble){scanner->outer.start, .message = "the file ends inside this row"},
            number);
}

static bool scan_line(struct text_file *f, struct span line, struct trouble *trouble)
{
    struct scanner *const scanner = &f->scanner;
    if (scanner->nesting.depth > 0 && starts_next_record(f, line))
        refuse_cut_record(f, f->lines.number - 1);
    const bool is_outer = scanner->nesting.depth == 0;
    if (!scanner_start_line(scanner)) {
        f->gap_line = f->lines.number;
        return true;
    }
    if (is_outer) {
        line = lines_last(&f->lines); /* which the scanner may have moved, by looking ahead */
        listing_start_line(&f->listing, line);
        f->outline = outline_of(line);
        f->has_unreadable_board = false;
        f->is_in_long_record = f->output->to_print && count_in(line, "\"") % 2 == 1;
    }
    for (struct token token; tokens_next(&scanner->tokens, &token);) {
        if (!take_token(f, &token, trouble))
            return false;
    }
    if (!is_in_string(&scanner->nesting))
        end_long_record(f, f->lines.number);
    if (scanner->nesting.depth == 0)
        end_outer_line(f);
    return true;
}

/* ---- The file as a whole ---- */

static bool finish(struct text_file *f, struct trouble *trouble)
{
    struct scanner *const scanner = &f->scanner;
    const bool is_one_line = f->lines.number == scanner->outer.start.line;
    const bool may_be_record = is_among_one_line_records(f) || f->outline.first == '{';
    if (scanner->nesting.depth > 0 && is_one_line && may_be_record)
        refuse_cut_record(f, f->lines.number);
    scanner_finish(scanner);
    end_long_record(f, f->lines.number);
    output_end_pair(f->output, f->pair_start);
    if (scanner->nesting.depth > 0)
        return fail(trouble, scanner->nesting.levels[1].start, "this is never closed; close it");

    if (f->is_part)
        return true;
    if (scanner->found.readable_boards == 0) {
        const bool may_be_other_size = scanner_explain_no_board(scanner, trouble);
        if (f->output->boards == 0 || may_be_other_size)
            return false;
    }
    return check_board_count(f, trouble);
}

bool text_file_read_on(struct text_file *file)
{
    if (take_quick_lines(&file->lines, &file->listing, &file->grids))
        return true;
    struct span line;
    struct trouble trouble;
    const enum reading reading = lines_next(&file->lines, &line, &trouble);
    if (reading == READ_ONE && scan_line(file, line, &trouble))
        return true;
    if (reading != READ_END)
        end_long_record(file, file->lines.number);
    if (reading != READ_END || !finish(file, &trouble))
        output_tell(file->output, &trouble, reading == READ_END ? NO_BOARD : BAD_RECORD, 0);
    return false;
}

void text_file_read_part(struct text_file *file, struct lines lines, struct file_output *output,
                         struct scanner_room *room)
{
    text_file_open(file, lines, output, room);
    file->is_part = true;
    file->to_print.lines_passed = lines.number;
    while (text_file_read_on(file))
        continue;
    batch_release(output->batch);
    output->to_print = NULL;
}
