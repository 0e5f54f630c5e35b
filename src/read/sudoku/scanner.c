/* Hands each line and each token to the stages that deal with it. */
#include "scanner.h"

void scanner_start(struct scanner *scanner, const struct scanner_setup *setup)
{
    struct findings *const findings = &scanner->findings;
    *scanner = (struct scanner){
        .lines = setup->lines,
        .has_headings = setup->has_headings,
        .follows_tags = setup->follows_tags,
        .findings = {setup->format, setup->is_reply, setup->listener, .readable_boards = 0},
        .passages = {.format = setup->format,
                     .findings = findings,
                     .nesting = &scanner->nesting,
                     .block = &scanner->block,
                     .strays = &scanner->strays,
                     .room = &setup->room->passages,
                     .run = {.format = setup->format, .room = &setup->room->passages.run}},
        .block = {.findings = findings,
                  .strays = &scanner->strays,
                  .room = &setup->room->block,
                  .cannot_wait = setup->cannot_wait},
        .strays = {.findings = findings},
        .lookalikes = {.findings = findings}};
}

bool line_has_board(const struct scanner *scanner)
{
    return scanner->findings.counts.boards > scanner->outer.counts_at_start.boards;
}

bool line_has_one_line_board(const struct scanner *scanner)
{
    return scanner->findings.counts.one_line_boards >
           scanner->outer.counts_at_start.one_line_boards;
}

uint64_t scanner_first_line_under_way(const struct scanner *scanner)
{
    const uint64_t of_block = block_first_line(&scanner->block);
    return of_block > 0 ? of_block : run_first_line(&scanner->passages.run);
}

/* ---- The start of a line ---- */

bool starts_with_error_value(struct span line)
{
    const struct span rest = trim_front(line, "#/0" CAPITALS);
    return starts_with(line, "#N/A") || (rest.at - line.at > 3 && starts_in(rest, "!?"));
}

/* "# Answer" is a heading, and may have a board in it. But amid a board it is a comment; in a
 * reply, only if that board is in brackets. */
static bool may_be_heading(const struct scanner *scanner)
{
    const bool is_amid_board = scanner->passages.run.texts > 0 ||
                               scanner->block.count % scanner->findings.format->side > 0;
    if (scanner->findings.is_reply)
        return !is_amid_board || scanner->nesting.depth == 0;
    return scanner->has_headings && !is_amid_board;
}

static bool is_comment(const struct scanner *scanner, struct span text)
{
    if (is_in_string(&scanner->nesting) || is_digit((unsigned char)text.at[1])) /* #7 is a number */
        return false;
    if (*text.at == '#')
        return !starts_with_error_value(text) && !may_be_heading(scanner);
    return *text.at == '%' || (starts_with(text, "//") && !starts_with_error_value(text));
}

/* A blank line, a code fence that names its language, or a comment. */
static bool is_gap(const struct scanner *scanner, struct span line)
{
    const struct span text = trim(line);
    if (is_empty(text))
        return !contains(line, '\t'); /* tabs part empty fields */
    if (*text.at == '`')
        return !is_all(text, "`") && is_all(text, "`" LETTERS);
    return is_comment(scanner, text);
}

bool scanner_start_line(struct scanner *scanner, struct record_above above)
{
    struct nesting *const nesting = &scanner->nesting;
    const struct span line = lines_last(scanner->lines);
    const uint64_t number = scanner->lines->number;
    scanner->line_end = LINE_GOES_ON;
    if (is_gap(scanner, line)) {
        if (nesting->depth == 0 && scanner->passages.now.opener.kind != TOKEN_OPEN)
            block_add_gap(&scanner->block, GAP_BLANK_LINE);
        return false;
    }
    if (nesting->depth == 0) {
        scanner->outer = (struct outer_line){{number, 1}, scanner->findings.counts, above};
        nesting_start_line(nesting);
    }
    /* In brackets, tabs at the start of a line only indent it. */
    const size_t indent = is_in_brackets(nesting) ? strspn(line.at, " \t") : 0;
    scanner->tokens = tokens_of(scanner->findings.format, line, number, indent);
    scanner->before.kind = TOKEN_BREAK;
    scanner->depth_at_start = nesting->depth;
    scanner->starts_in_string = is_in_string(nesting);
    return true;
}

/* ---- Lines that leave something open ---- */

static struct open_line open_line_of(const struct scanner *scanner)
{
    const struct span line = lines_last(scanner->lines);
    const struct passage *const passage = &scanner->passages.now;
    const bool ends_in_string = is_in_string(&scanner->nesting);
    const struct position opener = innermost(&scanner->nesting)->start;
    return (struct open_line){
        .outline = outline_of(line),
        .number = scanner->lines->number,
        .depth_at_start = scanner->starts_in_string ? 0 : scanner->depth_at_start,
        .is_in_field = scanner->starts_in_string,
        .ends_in_string = ends_in_string,
        .has_odd_quotes = ends_in_string && count_in(line, "\"") % 2 == 1,
        .ends_in_words = passage->has_words && is_same_place(passage->opener.position, opener),
        .has_board = line_has_board(scanner),
        .has_one_line_board = line_has_one_line_board(scanner),
        .above = scanner->outer.above};
}

/* "Hard one :(" opens nothing. */
static bool ends_in_lone_parenthesis(const struct scanner *scanner)
{
    const struct passages *const passages = &scanner->passages;
    const struct token *const opener = &passages->now.opener;
    const uint64_t number = scanner->lines->number;
    if (opener->character != '(' || opener->position.line != number ||
        passages->prefix == NO_PREFIX)
        return false;
    return passage_goes_on_after(passages, number) && !brackets_close_ahead(scanner->lines, '(', 1);
}

static enum line_end judge_line_end(struct scanner *scanner)
{
    enum line_end end = LINE_GOES_ON;
    if (scanner->nesting.depth > 0)
        end = end_open_line(open_line_of(scanner), &scanner->nesting, scanner->lines);
    return end == LINE_GOES_ON && ends_in_lone_parenthesis(scanner) ? LINE_ENDS : end;
}

/* ---- Tokens ---- */

static bool passage_goes_on(struct scanner *scanner, const struct token *line_break)
{
    if (line_break->character == '\n') { /* and not a written \n */
        scanner->line_end = judge_line_end(scanner);
        if (scanner->line_end != LINE_GOES_ON)
            return false;
    }
    return passage_goes_on_after(&scanner->passages, line_break->position.line);
}

/* Between ",," or "||", and at an edge: ",5" or "5,". A bar at an edge is only a frame. */
static bool has_empty_field(const struct token *before, const struct token *after)
{
    const bool is_at_start = before->kind == TOKEN_BREAK || before->kind == TOKEN_OPEN;
    const bool is_at_end = after->kind == TOKEN_BREAK || after->kind == TOKEN_CLOSE;
    if (before->kind != TOKEN_SEPARATOR)
        return is_at_start && is_one_of(after->character, ",;\t");
    return is_at_end ? is_one_of(before->character, ",;\t") : after->character == before->character;
}

static void cross_answer_tag(struct scanner *scanner, const struct token *tag)
{
    block_end(&scanner->block);
    passages_forget_prefix(&scanner->passages);
    answer_tags_cross(&scanner->tags, tag, &scanner->findings);
    strays_restart(&scanner->strays);
}

bool scanner_add_token(struct scanner *scanner, const struct token *token)
{
    struct passages *const passages = &scanner->passages;
    if (token->kind == TOKEN_TEXT) {
        answer_tags_add_text(&scanner->tags, scanner->findings.format, token->text);
        passages_add_text(passages, token);
        return false;
    }
    if (token->kind == TOKEN_BREAK && passage_goes_on(scanner, token))
        return false;

    /* As ",3" does, under "[5". */
    const bool continues_run = scanner->before.kind == TOKEN_BREAK && passages->run.texts > 0;
    if (has_empty_field(&scanner->before, token) && !continues_run)
        passages_add_empty_field(passages, token->position);
    passages_add_mark(passages, token);
    if (scanner->follows_tags && is_answer_tag(&scanner->tags, token))
        cross_answer_tag(scanner, token);
    return true;
}

enum nesting_change scanner_follow_nesting(struct scanner *scanner, const struct token *token)
{
    const enum nesting_change change =
        nesting_add_token(&scanner->nesting, token, &scanner->before);
    if (change == CLOSED)
        block_end_since(&scanner->block, just_closed(&scanner->nesting)->start);
    return change;
}

void scanner_end_token(struct scanner *scanner, const struct token *token, bool has_draft)
{
    if (scanner->findings.is_reply)
        lookalikes_add_token(&scanner->lookalikes, token, is_in_string(&scanner->nesting),
                             has_draft);
    scanner->before = *token;
}

/* ---- The end of a line, and of all ---- */

void scanner_end_line(struct scanner *scanner)
{
    const uint64_t number = scanner->lines->number;
    if (scanner->nesting.depth > 0)
        return;
    if (line_has_one_line_board(scanner))
        block_end_beside_board(&scanner->block, number);
    block_end_since(&scanner->block, scanner->outer.start);
    const bool is_skipped = !line_has_board(scanner) && scanner->block.last_line != number;
    lookalikes_add_line(&scanner->lookalikes, lines_last(scanner->lines), number, is_skipped);
}

void scanner_finish(struct scanner *scanner)
{
    passages_add_mark(&scanner->passages, &(struct token){.kind = TOKEN_CLOSE});
    block_end(&scanner->block);
}

bool scanner_explain_no_board(const struct scanner *scanner, struct trouble *trouble)
{
    const struct sudoku_format *const format = scanner->findings.format;
    fail(trouble, NOWHERE,
         "no board found; write %u rows of %u cells, or %u on one line, or see --box", format->side,
         format->side, format->size);
    return lookalikes_advise(&scanner->lookalikes, trouble);
}
