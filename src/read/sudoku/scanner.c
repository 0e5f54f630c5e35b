/* Hands each line and each token to the stages that deal with it. */
#include "scanner.h"

void scanner_start(struct scanner *scanner, struct lines *lines, struct scanner_room *room,
                   struct boards_found found)
{
    *scanner =
        (struct scanner){.lines = lines,
                         .found = found,
                         .finder = {.format = found.format,
                                    .found = &scanner->found,
                                    .nesting = &scanner->nesting,
                                    .block = &scanner->block,
                                    .unused = &scanner->unused,
                                    .room = &room->finder,
                                    .run = {.format = found.format, .room = &room->finder.run}},
                         .block = {&scanner->found, &scanner->unused, &room->block,
                                   .cannot_wait = lines->bytes.by_line},
                         .unused = {.found = &scanner->found},
                         .unread = {.found = &scanner->found}};
}

static bool line_has_board(const struct scanner *scanner)
{
    return scanner->found.counts.boards > scanner->outer.counts_at_start.boards;
}

bool line_has_one_line_board(const struct scanner *scanner)
{
    return scanner->found.counts.one_line_boards > scanner->outer.counts_at_start.one_line_boards;
}

uint64_t scanner_first_line_under_way(const struct scanner *scanner)
{
    const uint64_t of_block = block_first_line(&scanner->block);
    return of_block > 0 ? of_block : run_first_line(&scanner->finder.run);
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
    const bool is_amid_board =
        scanner->finder.run.texts > 0 || scanner->block.count % scanner->found.format->side > 0;
    if (scanner->found.is_reply)
        return !is_amid_board || scanner->nesting.depth == 0;
    return scanner->found.is_field && !is_amid_board;
}

bool is_comment(struct span text)
{
    const bool has_mark = *text.at == '#' || *text.at == '%' || starts_with(text, "//");
    return has_mark && !is_digit((unsigned char)text.at[1]) && !starts_with_error_value(text);
}

/* A blank line, a code fence that names its language, or a comment. */
static bool is_gap(const struct scanner *scanner, struct span line)
{
    const struct span text = trim(line);
    if (is_empty(text))
        return !contains(line, '\t'); /* tabs part empty fields */
    if (*text.at == '`')
        return !is_all(text, "`") && is_all(text, "`" LETTERS);
    if (!is_comment(text) || is_in_string(&scanner->nesting))
        return false;
    return *text.at != '#' || !may_be_heading(scanner);
}

bool scanner_start_line(struct scanner *scanner)
{
    struct nesting *const nesting = &scanner->nesting;
    const struct span line =
        with_dots_for_spaces(&scanner->spaced, scanner->found.format, scanner->lines);
    const uint64_t number = scanner->lines->number;
    if (is_gap(scanner, line)) {
        if (nesting->depth == 0 && scanner->finder.now.opener.kind != TOKEN_OPEN)
            block_add_gap(&scanner->block, GAP_BLANK_LINE);
        return false;
    }
    if (nesting->depth == 0) {
        scanner->outer = (struct outer_line){{number, 1}, scanner->found.counts};
        nesting_start_line(nesting);
    }
    /* In brackets, tabs at the start of a line only indent it. */
    const size_t indent = is_in_brackets(nesting) ? strspn(line.at, " \t") : 0;
    scanner->tokens = tokens_of(scanner->found.format, line, number, indent);
    scanner->before.kind = TOKEN_BREAK;
    scanner->starts_in_string = is_in_string(nesting);
    return true;
}

/* ---- Lines that leave something open ---- */

/* Only a quoted field of a table does. Its quotes are counted as CSV does, where the backslash of
 * "C:\" is only text. */
static bool string_goes_on(const struct scanner *scanner)
{
    const struct nesting *const nesting = &scanner->nesting;
    if (scanner->found.is_field || nesting->depth > 1 || !nesting->line_has_quoted_field)
        return false;
    const bool has_odd_quotes = count_in(lines_last(scanner->lines), "\"") % 2 == 1;
    return has_odd_quotes != scanner->starts_in_string;
}

/* "2 [3,4,1," is cut short, though its number or its bullet would make up the count. */
static bool has_cells_of_one_row(const struct sudoku_format *format, struct span line)
{
    if (span_bytes(trim_back(line, " ")) > span_bytes(trim_back(line, SPACES ",;")))
        return false;
    size_t cells = 0;
    while (!is_empty(line))
        cells += value_of(format, utf8_next(&line.at)) != NOT_A_CELL;
    return cells == format->side;
}

/* As in "Set 2 [draft", amid a row, and in the note \frac{1 beside a one-line board. */
static bool ends_in_bracket_that_is_text(const struct scanner *scanner)
{
    const struct level *const bracket = innermost(&scanner->nesting);
    if (scanner->nesting.depth != 1 || bracket->start.line != scanner->lines->number)
        return false;
    if (bracket->is_amid_fields && line_has_one_line_board(scanner))
        return true;
    if (!is_same_place(scanner->finder.now.opener.position, bracket->start))
        return false;
    return bracket->is_before_word ||
           (bracket->is_amid_fields &&
            has_cells_of_one_row(scanner->found.format, lines_last(scanner->lines)));
}

/* "Hard one :(" opens nothing. */
static bool ends_in_lone_parenthesis(const struct row_finder *finder)
{
    return finder->now.opener.character == '(' && finder->prefix != NO_PREFIX &&
           finder->run.texts == 0;
}

/* Returns true if the line has left open something that ends with it. */
static bool close_at_end_of_line(struct scanner *scanner)
{
    struct nesting *const nesting = &scanner->nesting;
    if (is_in_string(nesting) ? string_goes_on(scanner) : !ends_in_bracket_that_is_text(scanner))
        return ends_in_lone_parenthesis(&scanner->finder);
    nesting_leave(nesting, nesting->depth - 1);
    return true;
}

/* ---- Tokens ---- */

static bool piece_goes_on(struct scanner *scanner, const struct token *line_break)
{
    const bool is_written = line_break->character != '\n';
    return (is_written || !close_at_end_of_line(scanner)) &&
           piece_goes_on_after(&scanner->finder, line_break->position.line);
}

/* Between ",," or any two bars, and at an edge: ",5" or "5,". A bar at an edge is only a frame. */
static bool has_empty_field(const struct scanner *scanner, const struct token *after)
{
    const struct token *const before = &scanner->before;
    const bool has_quotes = is_in_string(&scanner->nesting) && scanner->nesting.depth > 1;
    const bool is_at_start = before->kind == TOKEN_BREAK || before->kind == TOKEN_OPEN;
    const bool is_at_end = after->kind == TOKEN_BREAK || after->kind == TOKEN_CLOSE;
    const bool starts_string = has_quotes && before->kind == TOKEN_QUOTE;
    if (before->kind != TOKEN_SEPARATOR)
        return (is_at_start || starts_string) && is_one_of(after->character, ",;\t");
    if (is_at_end || (has_quotes && after->kind == TOKEN_QUOTE))
        return is_one_of(before->character, ",;\t");
    return after->character == before->character ||
           (is_bar(after->character) && is_bar(before->character));
}

static bool add_mark(struct scanner *scanner, const struct token *mark)
{
    /* As ",3" does, under "[5". */
    const bool continues_run = scanner->before.kind == TOKEN_BREAK && scanner->finder.run.texts > 0;
    if (has_empty_field(scanner, mark) && !continues_run)
        row_finder_add_empty_field(&scanner->finder, mark->position);
    row_finder_add_mark(&scanner->finder, mark);

    const size_t depth = scanner->nesting.depth;
    if (!nesting_add_token(&scanner->nesting, mark, &scanner->before))
        return false;
    if (scanner->nesting.depth < depth)
        block_end_since(&scanner->block, just_closed(&scanner->nesting)->start);
    return true;
}

bool scanner_add_token(struct scanner *scanner, const struct token *token)
{
    const bool is_passed_over = token->kind == TOKEN_BREAK && piece_goes_on(scanner, token);
    if (token->kind == TOKEN_TEXT)
        row_finder_add_text(&scanner->finder, token);
    else if (!is_passed_over && !add_mark(scanner, token))
        return false;
    scanner->before = *token;
    return true;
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
    unread_add_line(&scanner->unread, lines_last(scanner->lines), number, is_skipped);
}

void scanner_finish(struct scanner *scanner)
{
    row_finder_add_mark(&scanner->finder, &(struct token){.kind = TOKEN_CLOSE});
    block_end(&scanner->block);
}

void scanner_cut_record(struct scanner *scanner)
{
    scanner_finish(scanner);
    row_finder_add_mark(&scanner->finder, &(struct token){.kind = TOKEN_BREAK});
    nesting_leave(&scanner->nesting, 0);
}

bool scanner_is_at_rest(const struct scanner *scanner)
{
    const bool is_open =
        scanner->nesting.depth > 0 || scanner->finder.now.opener.kind == TOKEN_OPEN;
    return !is_open && scanner->block.count == 0;
}

void scanner_skip_boards(struct scanner *scanner, uint64_t count, const char *cells, bool is_grid)
{
    found_quick_boards(&scanner->found, count, cells, is_grid);
    unread_add_line(&scanner->unread, span_of(""), scanner->lines->number, false);
}

bool scanner_explain_no_board(const struct scanner *scanner, struct trouble *trouble)
{
    const struct sudoku_format *const format = scanner->found.format;
    fail(trouble, NOWHERE, "no board found");
    advise(trouble, "write %u rows of %u cells, or %u on one line, or see --box", format->side,
           format->side, format->size);
    return unread_advise(&scanner->unread, trouble);
}
