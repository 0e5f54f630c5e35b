/* Hands each line and each token to the part that deals with it, and keeps rule 12. */
#include "open_lines.h"
#include "pieces.h"
#include "shortcut.h"

#include <inttypes.h>
#include <stdlib.h>

enum { LONGEST_QUEUE = 32 };

struct sudoku_reader {
    struct lines lines;
    struct span line;
    struct tokens tokens; /* those of the line that are still to come */
    struct token before;  /* the latest of them */
    struct span key;      /* the latest text of them */
    size_t depth_at_start;
    bool starts_in_string;
    uint64_t gap_line;    /* the latest blank line or comment */
    bool has_lost_opener; /* the line closes a bracket that is not open */
    bool is_cut;          /* the line stops short of closing what it has opened */
    bool may_give;        /* the entries that wait are final, and in order */
    bool has_ended;

    struct position tag_start; /* of the latest <answer> */
    uint64_t boards_above_tag;
    size_t cells_in_tags;

    bool has_seen_line;
    uint64_t count, count_line;   /* of a lone number on the first line */
    uint64_t boards_above_number; /* above the first lone number that follows a board */

    struct piece piece;
    struct block block;
    struct strays strays;
    struct lookalikes lookalikes;
    struct records records;
    struct output output;
    struct shortcut shortcut;
};

struct sudoku_reader *sudoku_reader_new(struct lines lines, const struct sudoku_format *format,
                                        struct sudoku_job job)
{
    struct sudoku_reader *const r = calloc(1, sizeof *r);
    if (!r)
        return NULL;
    r->lines = lines;
    r->output.format = r->block.format = r->piece.format = r->piece.run.format = format;
    r->output.job = job;
    r->output.queue.lines = job.lines != NO_LINES ? &r->lines : NULL;
    r->records.output = r->shortcut.output = &r->output;
    r->strays.records = r->lookalikes.records = r->block.records = r->piece.records = &r->records;
    r->block.strays = &r->strays;
    r->piece.block = &r->block;
    r->shortcut.lines = &r->lines;
    return r;
}

void sudoku_reader_free(struct sudoku_reader *reader)
{
    if (!reader)
        return;
    lines_free(&reader->lines);
    queue_free(&reader->output.queue);
    free(reader->shortcut.batch);
    free(reader);
}

/* ---- The file as a whole ---- */

static void stop(struct sudoku_reader *r, const struct trouble *trouble)
{
    if (trouble)
        queue_tell(&r->output.queue, ENTRY_TROUBLE, trouble);
    r->tokens.at = NULL;
    r->has_ended = r->may_give = true;
}

static bool check_file(const struct sudoku_reader *r, struct trouble *trouble)
{
    const struct sudoku_format *const format = r->output.format;
    const uint64_t boards = r->output.queue.boards;
    if (r->records.depth > 0 && !is_free_text(r->output.job))
        return fail(trouble, r->records.levels[1].start, "this is never closed; close it");
    if (r->output.readable == 0) {
        fail(trouble, NOWHERE,
             "no board found; write %u rows of %u cells, or %u on one line, or see --box",
             format->side, format->side, format->size);
        if ((lookalikes_advise(&r->lookalikes, trouble) && !r->output.job.last) || boards == 0)
            return false;
    }
    /* The count may also be the 1 above the first of numbered boards, or a size: 9 or 3. */
    const bool are_numbered = r->boards_above_number > 0 && r->boards_above_number < boards;
    const bool is_size = boards == 1 && !r->records.levels[0].before.has_one_line_board &&
                         (r->count == format->side || r->count == format->box_rows);
    if (r->count_line == 0 || r->count == boards || are_numbered || is_size)
        return true;
    return fail(trouble, (struct position){r->count_line, 1},
                "this count says %" PRIu64 " boards, but the file has %" PRIu64, r->count, boards);
}

static void end_all_pieces(struct sudoku_reader *r)
{
    piece_add_mark(&r->piece, &(struct token){.kind = TOKEN_CLOSE});
    block_end(&r->block);
}

/* ---- Lines that leave something open ---- */

static struct open_line open_line_of(const struct sudoku_reader *r)
{
    const struct position opener = r->records.levels[r->records.depth].start;
    return (struct open_line){
        .outline = outline_of(r->line),
        .number = r->lines.number,
        .depth_at_start = r->starts_in_string ? 0 : r->depth_at_start,
        .is_in_field = r->starts_in_string,
        .ends_in_string = is_in_string(&r->records),
        .has_odd_quotes = is_in_string(&r->records) && count_in(r->line, "\"") % 2 == 1,
        .ends_in_words = r->piece.has_words && is_same_place(r->piece.opener.position, opener)};
}

/* Forgets the quote and the brackets that do not go on. Returns false if there is none. */
static bool leave_open_levels(struct sudoku_reader *r)
{
    struct records *const records = &r->records;
    struct open_line line = open_line_of(r);
    const size_t depth = records->depth;
    enum line_end end = LINE_GOES_ON;
    if (is_in_string(records)) {
        end = judge_open_quote(records, &line, &r->lines);
        if (end != LINE_GOES_ON)
            records_leave(records, depth - 1);
        line.ends_in_words = false;
    }
    if (records->depth > 0 && !is_in_string(records)) {
        end = judge_open_brackets(records, &line, &r->lines);
        if (end != LINE_GOES_ON)
            records_leave(records, records->depth == 1 ? 0 : line.depth_at_start);
    }
    r->is_cut = end == LINE_IS_CUT && !is_free_text(r->output.job);
    return records->depth < depth;
}

/* "Hard one :(" opens nothing. */
static bool ends_in_lone_parenthesis(struct sudoku_reader *r)
{
    const struct piece *const piece = &r->piece;
    const bool is_after_words = piece->opener.character == '(' && piece->lead != NO_LEAD;
    if (!is_after_words || piece->opener.position.line != r->lines.number)
        return false;
    return piece_goes_on_after(piece, r->lines.number) && !brackets_close_ahead(&r->lines, '(', 1);
}

/* Returns true if something that the line has opened turns out to end with it. */
static bool settle_open_line(struct sudoku_reader *r)
{
    const bool ends = (r->records.depth > 0 && leave_open_levels(r)) || ends_in_lone_parenthesis(r);
    r->line = lines_last(&r->lines); /* looking ahead may have moved it */
    if (ends)
        shortcut_pass_over(&r->shortcut);
    return ends;
}

static void refuse_cut_line(struct sudoku_reader *r)
{
    const struct record *const record = &r->records.levels[r->records.depth].now;
    struct trouble cut;
    block_end(&r->block);
    fail(&cut, record->start, "this record is cut short; mend or remove it");
    if (r->output.job.pairs || r->records.counts[COUNT_BOARD] == record->counts[COUNT_BOARD])
        records_refuse(&r->records, cut.position, r->lines.number, cut.message);
    else
        queue_tell(&r->output.queue, ENTRY_TROUBLE, &cut);
    output_end_pair(&r->output, cut.position);
    r->is_cut = false;
}

/* ---- Replies, under --last ---- */

static bool is_tag(const struct token *token, const char *opening)
{
    const struct span text = token->text;
    return token->character == '<' && starts_with(text, opening) && ends_with(text, ">") &&
           is_word((struct span){text.at + strlen(opening), text.end - 1}, "answer");
}

/* Nothing outside <answer> tags joins what is inside. A row's worth of cells in there is an answer,
 * even if it is too little for a board. */
static void cross_answer_tag(struct sudoku_reader *r, const struct token *tag, bool opens)
{
    block_end(&r->block);
    r->piece.lead = NO_LEAD;
    const bool has_board = r->records.counts[COUNT_BOARD] > r->boards_above_tag;
    if (!opens && !has_board && r->cells_in_tags >= r->output.format->side)
        records_refuse(&r->records, r->tag_start, tag->position.line,
                       "the cells in these tags make no whole board");
    strays_restart(&r->strays);
    r->output.is_in_tags = opens;
    r->tag_start = tag->position;
    r->boards_above_tag = r->records.counts[COUNT_BOARD];
    r->cells_in_tags = 0;
}

static void count_cells_in_tags(struct sudoku_reader *r, struct span text)
{
    size_t cells = 0;
    for (; !is_empty(text); cells++) {
        if (value_of(r->output.format, next_character(&text.at)) == NOT_A_CELL)
            return;
    }
    r->cells_in_tags += cells;
}

static void follow_reply(struct sudoku_reader *r, const struct token *token)
{
    struct output *const output = &r->output;
    if (is_tag(token, "<"))
        cross_answer_tag(r, token, true);
    else if (is_tag(token, "</") && output->is_in_tags)
        cross_answer_tag(r, token, false);
    if (output->job.pairs && !is_in_string(&r->records))
        references_add_token(&output->references, r->line, token, r->records.depth,
                             r->records.counts[COUNT_BOARD] == 0);
}

/* ---- Tokens ---- */

/* Between ",," or "||", and at an edge: ",5" or "5,". A bar at an edge is only a frame. */
static bool has_empty_field(const struct token *before, const struct token *after)
{
    const bool is_at_start = before->kind == TOKEN_BREAK || before->kind == TOKEN_OPEN;
    const bool is_at_end = after->kind == TOKEN_BREAK || after->kind == TOKEN_CLOSE;
    if (before->kind != TOKEN_SEPARATOR)
        return is_at_start && is_one_of(after->character, ",;\t");
    return is_at_end ? is_one_of(before->character, ",;\t") : after->character == before->character;
}

static void add_token(struct sudoku_reader *r, const struct token *token)
{
    struct piece *const piece = &r->piece;
    struct records *const records = &r->records;
    struct trouble trouble;
    if (token->kind == TOKEN_TEXT) {
        r->key = token->text;
        if (r->output.is_in_tags)
            count_cells_in_tags(r, token->text);
        piece_add_text(piece, token->text, token->position);
        piece->tagged_cells += token->is_in_tag;
        return;
    }
    const bool must_end = token->character == '\n' && settle_open_line(r);
    if (token->kind == TOKEN_BREAK && !must_end && piece_goes_on_after(piece, token->position.line))
        return;
    const bool continues_run = r->before.kind == TOKEN_BREAK && piece->run.texts > 0;
    if (has_empty_field(&r->before, token) && !continues_run) /* as ",3" does, under "[5" */
        piece_add_text(piece, span_of(""), token->position);
    piece_add_mark(piece, token);

    r->has_lost_opener |= records->depth == 0 && is_one_of(token->character, "]}");
    if (records->output->job.last)
        follow_reply(r, token);
    if (token->character == ':') {
        records_add_key(records, r->key);
    } else if (records_closes(records, token->character)) {
        block_end_since(&r->block, records->levels[records->depth].start);
        records_close(records, token);
    } else if (!records_open(records, token, &r->before)) {
        fail(&trouble, token->position, TOO_DEEP);
        stop(r, &trouble);
    }
}

/* ---- Lines ---- */

static void note_lone_number(struct sudoku_reader *r)
{
    struct span text = trim(r->line);
    uint64_t number = 0;
    const bool is_short = span_bytes(text) < r->output.format->side && !contains(r->line, '\t');
    const bool is_number = is_short && take_number(&text, &number) && is_empty(text);
    if (is_number && !r->has_seen_line && !is_free_text(r->output.job)) {
        r->count = number;
        r->count_line = r->lines.number;
    }
    if (is_number && r->boards_above_number == 0)
        r->boards_above_number = r->output.queue.boards;
    r->has_seen_line = true;
}

static void end_line(struct sudoku_reader *r)
{
    const struct record *const record = &r->records.levels[0].now;
    const uint64_t number = r->lines.number;
    if (r->is_cut) {
        refuse_cut_line(r);
        return;
    }
    if (r->records.depth > 0)
        return;
    /* Among one-line records, a line that is too short for a row starts no grid. */
    if (r->records.levels[0].before.has_one_line_board && r->gap_line + 1 != number &&
        block_is_damaged_line(&r->block, number)) {
        block_end(&r->block);
        output_end_pair(&r->output, record->start);
        return;
    }
    if (r->has_lost_opener && is_under_one_line_record(&r->records))
        block_end(&r->block);
    if (record->has_one_line_board)
        block_end_beside_board(&r->block, number);
    block_end_since(&r->block, record->start);
    lookalikes_add_line(&r->lookalikes, r->line, number,
                        !line_has_board(&r->records) && r->block.last_line != number);
    if (!records_end_line(&r->records, number))
        block_forget_line(&r->block, number);
    note_lone_number(r);
    const bool may_be_cut_row = *r->line.end == '\0' && r->strays.loose_line == number;
    if (may_be_cut_row && r->records.counts[COUNT_BOARD] > 0 && !r->output.job.last)
        records_refuse(&r->records, record->start, number, "the file ends inside this row");
}

/* A blank line, a code fence that names its language, or a comment. */
static bool is_gap(const struct sudoku_reader *r)
{
    const struct span text = trim(r->line);
    if (is_empty(text))
        return !contains(r->line, '\t'); /* tabs part empty fields */
    if (*text.at == '`')
        return !is_all(text, "`") && is_all(text, "`" LETTERS);
    /* "#7" numbers a record. Under --last "# Answer" is a heading, unless it is amid a list. */
    const bool is_amid_board = r->piece.run.texts + r->block.count % r->output.format->side > 0;
    const bool may_be_heading = r->output.job.last && !(r->records.depth > 0 && is_amid_board);
    if (is_in_string(&r->records) || starts_with_error_value(text))
        return false;
    const bool is_comment =
        *text.at == '%' || starts_with(text, "//") || (*text.at == '#' && !may_be_heading);
    return is_comment && !is_digit((unsigned char)text.at[1]);
}

static void start_line(struct sudoku_reader *r)
{
    struct trouble trouble;
    const enum reading reading = lines_next(&r->lines, &r->line, &trouble);
    if (reading == READ_END) {
        end_all_pieces(r);
        output_end_file(&r->output);
    }
    if (reading != READ_ONE) {
        stop(r, reading == READ_END && check_file(r, &trouble) ? NULL : &trouble);
        return;
    }
    /* In brackets, tabs at the start of a line indent it. */
    const bool is_in_list = r->records.depth > 0 && !is_in_string(&r->records);
    const char *const first = r->line.at + (is_in_list ? strspn(r->line.at, " \t") : 0);
    r->has_lost_opener = false;
    r->depth_at_start = r->records.depth;
    r->starts_in_string = is_in_string(&r->records);
    if (is_gap(r)) {
        r->gap_line = r->lines.number;
        if (r->records.depth == 0 && r->piece.opener.kind != TOKEN_OPEN)
            block_add_gap(&r->block, GAP_BLANK_LINE);
        return;
    }
    if (r->records.depth == 0)
        records_start_line(&r->records, r->line, r->lines.number);
    r->tokens =
        (struct tokens){r->output.format, first, .ruler = {r->line.at, {r->lines.number, 1}}};
    references_start_line(&r->output.references, r->records.depth);
    r->before.kind = TOKEN_BREAK;
    r->key = (struct span){NULL, NULL};
}

/* The first line of any board that is not yet in the queue. */
static uint64_t first_line_under_way(const struct sudoku_reader *r)
{
    uint64_t line = r->lines.number + 1;
    line = earlier_line(line, r->output.held_count > 0 ? r->output.held_start.line : 0);
    line = earlier_line(line, r->block.count > 0 ? r->block.cells->position.line : 0);
    return earlier_line(line, r->piece.run.texts > 0 ? r->piece.run.by_text->position.line : 0);
}

/* Reads a line, or as much of a long one as fills the queue. */
static void read_on(struct sudoku_reader *r)
{
    struct queue *const queue = &r->output.queue;
    r->may_give = false;
    if (!r->tokens.at) {
        /* Any line since the last board may yet turn out to be trouble. */
        const bool keeps_all = r->output.job.lines == LINES_OF_TROUBLE_TOO &&
                               r->lines.last.to - queue->offset < MAX_LINE_BYTES;
        const uint64_t for_lines = queue_keep(queue, keeps_all ? 1 : first_line_under_way(r));
        const uint64_t for_template = shortcut_keep(&r->shortcut);
        lines_keep(&r->lines, for_lines < for_template ? for_lines : for_template);
        start_line(r);
    }
    for (struct token token; tokens_next(&r->tokens, &token);) {
        add_token(r, &token);
        if (r->output.job.last)
            lookalikes_add_token(&r->lookalikes, &token);
        if (token.character == '\n')
            end_line(r);
        r->before = token;
        r->may_give |= queue->end >= LONGEST_QUEUE;
        if (r->may_give && r->tokens.at)
            return;
    }
    /* An object that is still open may show that the one before it lacks a board. */
    const bool is_in_record = r->records.opener == '{' || is_in_string(&r->records);
    r->may_give |= !is_in_record || r->output.job.by_line || queue->is_out_of_memory;
    shortcut_end_line(&r->shortcut, !is_in_record && first_line_under_way(r) > r->lines.number,
                      r->records.depth);
}

/* A record's lines wait for the next record, which may show that it lacks a board. */
static bool must_give_lines(const struct sudoku_reader *r)
{
    const struct queue *const queue = &r->output.queue;
    if (queue->last_due == 0 || r->tokens.at || queue->last_due >= first_line_under_way(r))
        return false;
    return r->output.job.by_line || r->lines.last.to - queue->offset > MAX_LINE_BYTES / 64 ||
           shortcut_fits_next(&r->shortcut);
}

const struct entry *sudoku_next(struct sudoku_reader *r)
{
    struct queue *const queue = &r->output.queue;
    for (;; read_on(r)) {
        const struct entry *const entry = r->may_give ? queue_take(queue) : NULL;
        if (entry)
            return entry;
        if (r->has_ended || queue->has_told_of_memory || must_give_lines(r))
            return queue_take_lines(queue);
    }
}

struct shortcut *sudoku_shortcut(struct sudoku_reader *r)
{
    const bool has_given_all = r->output.queue.end == 0 && r->output.queue.last_due == 0;
    return has_given_all && !r->tokens.at && r->shortcut.last_fits ? &r->shortcut : NULL;
}
