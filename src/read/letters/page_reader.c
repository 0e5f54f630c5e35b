/* Puts each line of text and each item of a list on the page, with what it stands under. */
#include "page_reader.h"

#include "gridcheck.h"
#include "headings.h"
#include "lists.h"
#include "size.h"

struct page_reader {
    struct page *page;
    struct list_parser parser;

    /* For the next line. */
    enum purpose under;
    bool apart;
    bool wants_one_word; /* the last line was "word =" */
    bool is_past_board;  /* a heading for words has followed some rows */

    /* The list under way. */
    size_t lines_before[MAX_DEPTH + 1]; /* by depth: those that the page had when it started */
    bool is_new_list, is_named_list;    /* nothing has come since its bracket */
    struct line row;                    /* its cells so far, if it is a list of them */
    struct text_copy cells;
};

static void add_line(struct page_reader *r, struct line line)
{
    line.apart = r->apart;
    r->apart = false;
    r->wants_one_word = false;
    page_add(r->page, line);
}

/* The count of groups such as CAT and DOG, and their length; or none if they are not alike. */
static struct numbers equal_groups(struct span text, const char *separators)
{
    size_t count = 0;
    size_t length = 0;
    for (struct parts parts = parts_of(text, separators); next_part(&parts); count++) {
        const size_t own_length = count_characters(parts.text);
        if (own_length < 2 || (count > 0 && own_length != length))
            return (struct numbers){0, 0, 0};
        length = own_length;
    }
    return (struct numbers){2, count, length};
}

/* Takes the text up to a slash, a written \n or Unicode's line separator, and passes that too. */
static struct span take_inline_row(struct span *text)
{
    struct span row = {text->at, text->at};
    for (; !is_empty(*text); row.end = ++text->at) {
        if (take_prefix(text, "/") || take_prefix(text, "\\n") || take_prefix(text, "\xE2\x80\xA8"))
            break;
    }
    return trim(row);
}

/* The cells of a board on one line, such as CAT/DOG or C A T\nD O G; or 0. */
static uint64_t inline_cells(struct span text)
{
    struct line first = {.text = take_inline_row(&text)};
    uint64_t cells = 0;
    if (!is_empty(text))
        find_cells(&first);
    while (!is_empty(text)) {
        struct line row = {.text = take_inline_row(&text)};
        find_cells(&row);
        if (row.width < 2 || row.beside + first.beside > 0 || !same_shape(row, first))
            return 0;
        cells += row.width;
    }
    return cells > 0 ? cells + first.width : 0;
}

static void add_row(struct page_reader *r, struct line line)
{
    if (line.kind == LINE_ITEM) {
        find_cells_as_they_stand(&line);
    } else {
        line.kind = line_kind_of(line.text);
        find_cells(&line);
    }
    add_line(r, line);
}

static void add_rows(struct page_reader *r, struct line line, const char *separators)
{
    for (struct parts rows = parts_of(line.text, separators); next_part(&rows);) {
        line.text = rows.text;
        add_row(r, line);
    }
    r->apart = true;
}

static void add_inline_rows(struct page_reader *r, struct line line)
{
    for (struct span rest = line.text; !is_empty(rest);) {
        line.text = take_inline_row(&rest);
        add_row(r, line);
    }
    r->apart = true;
}

/* ---- Lists ---- */

static void add_cell(struct page_reader *r, struct span cell)
{
    if (page_copy(r->page, &r->cells, cell) && ++r->row.width > GRIDCHECK_MAX_CELLS)
        page_fail(r->page, r->row.position, TOO_MANY_CELLS);
}

static void end_row(struct page_reader *r)
{
    if (r->cells.size == 0)
        return;
    r->row.text = (struct span){r->cells.text, r->cells.text + r->cells.size - 1};
    r->row.separated = r->row.width > 1;
    r->cells.size = 0;
    add_line(r, r->row);
}

/* The value of a name stands by itself. It is a title or a word, unless it has rows. */
static void take_value(struct page_reader *r, struct line line)
{
    end_row(r);
    r->apart = true;
    if (contains(line.text, '\n'))
        add_rows(r, line, "\r\n");
    else if (line.under != FOR_WORDS && inline_cells(line.text) > 0)
        add_inline_rows(r, line);
    else if (line.quoted || !is_word(line.text, "null|none|true|false"))
        add_line(r, (struct line){line.text, line.position, LINE_ITEM, line.under, .quoted = true});
    r->apart = true;
}

/* A list that starts with a cell, such as "A" or "Qu", is one row. In any other, each item is. */
static void take_item(struct page_reader *r, const struct list_token *item)
{
    const struct line line = {item->text, item->position, LINE_ITEM, item->under,
                              .quoted = item->is_quoted};
    const uint32_t cell = cell_of(item->text);
    if (item->has_name && item->under != FOR_WORDS && is_all(item->text, DIGITS)) {
        take_value(r,
                   (struct line){item->with_name, item->position, LINE_ITEM, .under = item->under});
    } else if (item->has_name) {
        take_value(r, line);
    } else if (r->cells.size > 0) {
        add_cell(r, item->text);
    } else if (r->is_new_list && cell != 0 && cell != LONG_NUMBER) {
        r->row = line;
        r->row.is_list_of_cells = true;
        r->row.is_nested = !r->is_named_list && r->parser.depth > 1;
        add_cell(r, item->text);
    } else if (item->is_quoted || !is_null(item->text)) {
        add_row(r, line);
    } else {
        add_line(r, line);
    }
    r->is_new_list = false;
}

static void start_list(struct page_reader *r, const struct list_token *start)
{
    end_row(r);
    r->apart |= start->has_name || r->page->last.kind != LINE_ITEM;
    r->lines_before[r->parser.depth] = r->page->count;
    r->is_new_list = true;
    r->is_named_list = start->has_name;
}

/* A list of one row may have the next row after it, in a list of its own. */
static void end_list(struct page_reader *r, const struct list_token *end)
{
    const size_t depth = r->parser.depth;
    if (r->is_new_list && !r->is_named_list && depth > 0) /* an empty row */
        add_line(r, (struct line){span_of(""), end->position, LINE_ITEM, .under = end->under});
    const bool closes_rows = r->cells.size == 0 && r->page->last.is_list_of_cells;
    const bool ends_words = depth == 0 && end->under == FOR_WORDS && r->cells.size == 0;
    end_row(r);
    r->is_new_list = false;
    const bool held_one_row = r->page->count == r->lines_before[depth + 1] + 1;
    if (!held_one_row || closes_rows || ends_words)
        r->apart = true;
    r->under = UNNAMED;
}

/* ---- Text ---- */

/* A spreadsheet quotes a line that has commas in it. Returns false if this is no such line. */
static bool drop_quotes(struct line *line)
{
    struct parts parts = parts_of(line->text, CSV_SEPARATORS);
    if (!starts_with(trim(line->text), "\"") || !next_part(&parts))
        return false;
    if (!is_all(parts.rest, SEPARATORS) || is_all(parts.text, SEPARATORS))
        return false;
    line->position = position_in(*line, parts.text.at);
    line->text = parts.text;
    return true;
}

/* An exercise gives its word after "word =", or alone in quotes under the board. */
static bool is_word_of_exercise(const struct page_reader *r, struct line line)
{
    const struct line *const last = &r->page->last;
    const bool is_under_list = last->kind == LINE_ITEM && last->position.line < line.position.line;
    const bool is_quoted_word = line.quoted && is_all(line.text, LETTERS);
    return r->wants_one_word || (is_quoted_word && is_under_list);
}

static void add_heading(struct page_reader *r, struct line heading)
{
    r->under = heading.under;
    add_line(r, heading);
    if (heading.under != FOR_WORDS)
        return;
    r->is_past_board |= r->page->largest_block_bytes > 0;
    r->wants_one_word = name_of(heading.text).ends_in_word && ends_with(heading.text, "=");
}

/* Any words that follow the heading on its line are all that it covers. */
static void take_heading(struct page_reader *r, struct line heading, struct line words)
{
    add_heading(r, heading);
    if (is_empty(words.text)) {
        list_parser_set_heading(&r->parser, heading.text);
        return;
    }
    words.kind = line_kind_of(words.text);
    add_line(r, words);
    r->under = UNNAMED;
}

/* "CATS DOGS" is two rows under "2 4". */
static bool are_rows_of_size(struct span text, struct numbers size)
{
    if (size.first < 2 || size.second < 2 || line_kind_of(text) != LINE_TEXT)
        return false;
    return is_size(equal_groups(text, SEPARATORS), size.first, size.second);
}

/* Under "Words:", AC/DC is a word, and so is any such line once there is a board. */
static bool are_inline_rows(const struct page_reader *r, struct span text)
{
    const size_t most_of_word = r->under == FOR_WORDS ? strlen("ACDC") : 0;
    return !r->is_past_board && inline_cells(text) > most_of_word;
}

static void take_text(struct page_reader *r, const struct list_token *token)
{
    struct line line = {token->text, token->position, LINE_TEXT, .under = r->under};
    line.quoted = drop_quotes(&line);

    const struct line last = line_at(r->page, r->page->count - 1);
    const struct heading_setting setting = {.has_board = true,
                                            .is_at_top = r->apart || last.kind == LINE_RULE ||
                                                         last.separated,
                                            .is_among_words = r->under == FOR_WORDS};
    struct line heading;
    if (line_kind_of(line.text) != LINE_RULE)
        list_parser_set_heading(&r->parser, span_of(""));
    if (is_word_of_exercise(r, line)) {
        take_value(r,
                   (struct line){line.text, line.position, LINE_ITEM, FOR_WORDS, .quoted = true});
        r->under = UNNAMED;
    } else if (cut_heading(&line, setting, &heading)) {
        take_heading(r, heading, line);
    } else if (are_rows_of_size(line.text, numbers_in(last))) {
        add_rows(r, line, SEPARATORS);
    } else if (are_inline_rows(r, line.text)) {
        add_inline_rows(r, line);
    } else {
        add_row(r, line);
    }
}

/* ---- A line at a time ---- */

static void take_blank_line(struct page_reader *r)
{
    const enum line_kind last = r->page->last.kind;
    const bool heading_has_had_paragraph = last != LINE_HEADING && last != LINE_RULE;
    if (heading_has_had_paragraph)
        r->under = UNNAMED;
    r->apart = true;
}

/* The fast path: a plain line under another can be neither a heading nor a list. */
static bool continues_plain_lines(const struct page_reader *r, struct span text)
{
    const struct line *const last = &r->page->last;
    if (r->apart || last->kind != LINE_TEXT || last->plain_step == 0)
        return false;
    return plain_step_of(text) == last->plain_step;
}

static void take_token(struct page_reader *r, const struct list_token *token)
{
    switch (token->kind) {
    case OUTSIDE_TEXT:
        take_text(r, token);
        break;
    case LIST_NAME:
        add_heading(r, (struct line){trim(token->text), token->position, LINE_HEADING,
                                     .under = name_of(token->text).purpose});
        r->under = UNNAMED;
        break;
    case LIST_START:
        start_list(r, token);
        break;
    case LIST_END:
        end_list(r, token);
        break;
    case LIST_ITEM:
        take_item(r, token);
        break;
    }
}

static bool take_line(struct page_reader *r, struct span text, uint64_t number,
                      struct trouble *trouble)
{
    list_parser_start_line(&r->parser, text, number);
    const struct span rest = r->parser.rest;
    if (r->parser.depth == 0 && is_all(rest, SPACES)) {
        take_blank_line(r);
    } else if (r->parser.depth == 0 && rest.at == text.at && continues_plain_lines(r, rest)) {
        add_row(r, (struct line){rest, {number, 1}, LINE_TEXT, .under = r->under});
        return true;
    }
    struct list_token token;
    while (!r->page->has_failed) {
        const enum reading reading = list_parser_next(&r->parser, &token, trouble);
        if (reading != READ_ONE)
            return reading == READ_END;
        take_token(r, &token);
    }
    return true;
}

/* "CAT DOG ELK" is rows if it is the whole file. */
static void cut_only_line_into_rows(struct page_reader *r)
{
    struct line only = line_at(r->page, 0);
    if (only.kind != LINE_TEXT || only.width > 0 || equal_groups(only.text, SEPARATORS).first <= 2)
        return;
    if (!page_copy(r->page, &r->cells, only.text))
        return;
    only.text = span_of(r->cells.text);
    page_clear(r->page);
    add_rows(r, only, SEPARATORS);
}

static bool read_lines(struct page_reader *r, struct lines *lines, struct trouble *trouble)
{
    struct page *const page = r->page;
    uint64_t skipped_bytes = 0; /* of the lines that have left nothing on the page */
    while (!page->has_failed) {
        struct span line;
        const enum reading reading = lines_next(lines, &line, trouble);
        if (reading != READ_ONE)
            return reading == READ_END && list_parser_finish(&r->parser, trouble);
        const size_t kept_bytes = page->texts.size + r->cells.size;
        if (!take_line(r, line, lines->number, trouble))
            return false;
        if (page->texts.size + r->cells.size == kept_bytes)
            skipped_bytes += span_bytes(line) + 1;
        if (skipped_bytes + page->texts.size - page->largest_block_bytes > MAX_LINE_BYTES)
            page_fail(page, (struct position){lines->number, 0},
                      "the text around the board is over the limit of 64 MiB; remove some");
    }
    return true;
}

bool read_page(struct page *page, struct lines *lines, struct trouble *trouble)
{
    struct page_reader r = {.page = page, .apart = true};
    const bool is_read = read_lines(&r, lines, trouble);
    if (is_read && page->count == 1)
        cut_only_line_into_rows(&r);
    list_parser_free(&r.parser);
    free(r.cells.text);
    if (is_read && page->has_failed)
        *trouble = page->trouble;
    return is_read && !page->has_failed;
}
