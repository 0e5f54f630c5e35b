/* Puts a file's lines on the page, and unfolds its lists into lines (rule 3). */
#include "gridcheck.h"
#include "page.h"

#include <stdlib.h>

static struct line next_line(struct unfolder *u, struct span text, enum line_kind kind,
                             uint8_t depth)
{
    struct line line = u->next;
    line.text = text;
    line.kind = kind;
    line.depth = depth;
    u->next.apart = u->wants_one_word = false;
    return line;
}

static void add_heading(struct unfolder *u, struct span text, uint8_t depth)
{
    const struct name name = name_of(text);
    u->next.under = depth > 0 && name.purpose == UNNAMED ? OTHER_KEY : name.purpose;
    page_add(u->page, next_line(u, trim(text), LINE_HEADING, depth));
    u->is_past_board |= name.purpose == FOR_WORDS && u->page->largest_block_bytes > 0;
    u->wants_one_word = name.purpose == FOR_WORDS && name.ends_in_word && ends_with(text, "=");
}

/* What follows word = "CAT" is no part of it. */
static void end_value(struct unfolder *u)
{
    u->next.quoted = false;
    add_heading(u, span_of(""), 1);
    u->next.under = UNNAMED;
}

/* Adds the text as one row, or as several if there are `separators`. */
static void add_rows(struct unfolder *u, struct span text, const char *separators, uint8_t depth)
{
    struct fields rows = fields_of(text, separators);
    for (bool has_row = !separators || next_field(&rows); has_row;
         has_row = separators && next_field(&rows)) {
        const enum line_kind kind = line_kind_of(rows.text); /* in a list, "--" is a row of holes */
        struct line line =
            next_line(u, rows.text, depth > 0 && kind == LINE_RULE ? LINE_TEXT : kind, depth);
        find_cells(&line);
        page_add(u->page, line);
    }
    u->next.apart = separators != NULL;
}

/* The count of groups such as CAT and DOG, and their length; or none if they are not alike. */
static struct numbers equal_groups(struct span text, const char *separators)
{
    struct numbers groups = {2, 0, 0};
    for (struct fields fields = fields_of(text, separators); next_field(&fields); groups.first++) {
        const size_t length = count_characters(fields.text);
        if (length < 2 || (groups.first > 0 && length != groups.second))
            return (struct numbers){0, 0, 0};
        groups.second = length;
    }
    return groups;
}

/* What parts the text into rows, or NULL if it is one. Under "Words:", AC/DC is a word. */
static const char *row_separators(const struct unfolder *u, struct span text)
{
    const bool may_be_board =
        u->has_board && u->next.under != FOR_WORDS && !(u->is_past_board && u->depth == 0);
    if (may_be_board && contains(text, '/') && !contains(text, ' ') &&
        equal_groups(text, "/").first > 1)
        return "/";
    return contains(text, '\n') ? "\r\n" : NULL;
}

/* ---- Outside brackets ---- */

static void take_plain(struct unfolder *u, struct span text)
{
    /* A spreadsheet quotes a line that has commas in it. */
    struct fields fields = fields_of(text, CSV_SEPARATORS);
    const bool is_quoted = u->has_board && starts_with(trim(text), "\"") && next_field(&fields) &&
                           is_all(fields.rest, SEPARATORS) && !is_all(fields.text, SEPARATORS);
    text = is_quoted ? fields.text : text;
    u->next.position = ruler_to(&u->ruler, text.at);
    const struct line last = line_at(u->page, u->page->count - 1);
    const char *const value = end_of_heading(u, text);

    /* An exercise gives its word after "word =", or alone in quotes under the board. */
    const bool is_under_list = last.depth > 0 && last.position.line < u->next.position.line;
    if (u->has_board &&
        (u->wants_one_word || (is_quoted && is_under_list && is_all(text, LETTERS)))) {
        add_heading(u, span_of("word"), 1);
        u->next.quoted = true;
        page_add(u->page, next_line(u, text, LINE_TEXT, 1));
        end_value(u);
    } else if (value) {
        add_heading(u, (struct span){text.at, value}, 0);
        if (value == text.end)
            return;
        text.at = value;
        u->next.position = ruler_to(&u->ruler, text.at);
        page_add(u->page, next_line(u, text, line_kind_of(text), 0));
        u->next.under = UNNAMED;
        u->next.apart = true;
    } else {
        /* "CATS DOGS" is two rows under "2 4". */
        const struct numbers size = numbers_in(last);
        const bool are_rows = size.first > 1 && size.second > 1 &&
                              line_kind_of(text) == LINE_TEXT &&
                              is_size(equal_groups(text, SEPARATORS), size.first, size.second);
        add_rows(u, text, are_rows ? SEPARATORS : row_separators(u, text), 0);
    }
}

/* Where a list starts, or the string of word = "CAT"; else the end of the text. "grid = [A" and
 * 'Find ["CAT"' start lists, but "no. 12 [easy]", "[x] CAT" and a quoted bracket do not. */
static const char *value_start(struct span text)
{
    char before = ':'; /* the last character that matters; a list may also start a line */
    for (const char *at = text.at; at < text.end; utf8_next(&at)) {
        if ((*at == '"' || *at == '\'') && before == '=') {
            const enum purpose purpose = name_of((struct span){text.at, at}).purpose;
            return purpose == FOR_WORDS || purpose == FOR_BOARD ? at : text.end;
        }
        if ((*at == '[' || *at == '{') && before != '"' && before != '\'') {
            const struct span inside = trim_front((struct span){at + 1, text.end}, SPACES);
            const bool is_tick_box = text.end - at > 3 && at[2] == ']' && at[3] == ' ';
            if (!is_tick_box &&
                (is_empty(inside) || starts_in(inside, "[{(\"'") || strchr(":=(", before)))
                return at;
        }
        if (!is_space(utf8_peek(at)) && *at != '-' && !(*at == ',' && before == ':'))
            before = *at;
    }
    return text.end;
}

/* Takes a plain line, or the name before a list. */
static void take_up_to_value(struct unfolder *u)
{
    const struct span plain = trim_front((struct span){u->rest.at, value_start(u->rest)}, " ");
    u->rest.at = plain.end;
    u->next.position = ruler_to(&u->ruler, plain.at);
    u->next.quoted = false;
    if (u->follows_list && is_empty(u->rest) && is_all(plain, SPACES ",;)]"))
        return;
    if (is_empty(u->rest) && starts_with(trim_front(plain, SPACES ","), "dtype=")) /* NumPy */
        return;
    if (u->follows_list && count_in(plain, "]") > count_in(plain, "[")) /* ["AB"],"CD"] */
        page_fail(u->page, u->next.position, "this closes a list that is not open; mend it");
    u->is_named = !is_all(plain, SPACES ",-");
    u->follows_name = true;
    if (is_empty(u->rest))
        take_plain(u, plain);
    else if (u->is_named)
        add_heading(u, plain, 1);
    else if (u->next.under == FOR_WORDS && u->page->last.kind == LINE_TEXT) /* Words: / CAT / [ */
        u->next.under = UNNAMED;
}

/* ---- Inside brackets ---- */

/* ["A", "B"] is one row. A cell that is no letter is quoted, as CSV would have it. */
static void add_cell(struct unfolder *u, struct span cell, uint8_t depth)
{
    if (u->row_used == 0)
        u->row = next_line(u, cell, LINE_NUMBERS, depth);
    if (!page_make_room(u->page, &u->row_text, &u->row_room, u->row_used + span_bytes(cell) + 5))
        return;
    const bool is_quoted = !starts_in(cell, LETTERS DIGITS);
    char *to = u->row_text + u->row_used;
    *to = '"';
    to = (char *)memcpy(to + is_quoted, cell.at, span_bytes(cell)) + span_bytes(cell);
    for (int quotes = is_quoted + (*cell.at == '"'); quotes > 0; quotes--)
        *to++ = '"';
    *to++ = ',';
    u->row_used = (size_t)(to - u->row_text);
    u->row.kind = starts_in(cell, DIGITS) ? u->row.kind : LINE_TEXT;
    if (++u->row.width > GRIDCHECK_MAX_CELLS)
        page_fail(u->page, u->next.position, TOO_MANY_CELLS);
}

static void end_row(struct unfolder *u)
{
    if (u->row_used == 0)
        return;
    u->row.text = (struct span){u->row_text, u->row_text + u->row_used - 1};
    u->row.is_joined = true;
    u->row.separated = u->row.width > 1;
    u->row.plain_step = u->row.separated ? plain_step_of(u->row.text) : 0;
    u->row_used = 0;
    page_add(u->page, u->row);
}

static void take_bracket(struct unfolder *u)
{
    const char c = *u->rest.at++;
    end_row(u);
    u->follows_name = false;
    if (!strchr("[{(", c)) {
        if (c != u->brackets[--u->depth].closer)
            page_fail(u->page, u->next.position, "this does not match the bracket that it closes");
        /* It held a whole block of rows, or nothing. */
        u->next.apart |= u->page->count != u->brackets[u->depth].lines_before + 1;
    } else if (u->depth < MAX_DEPTH) {
        u->brackets[u->depth++] =
            (struct bracket){strchr("[]{}()", c)[1], u->next.position, u->page->count};
    } else {
        page_fail(u->page, u->next.position, TOO_DEEP);
    }
}

/* Takes a string and undoes its escapes. A bad one becomes a byte that is not UTF-8. */
static struct span take_string(struct unfolder *u)
{
    const char quote = *u->rest.at++;
    u->next.position = ruler_to(&u->ruler, u->rest.at);
    size_t used = 0;
    while (page_make_room(u->page, &u->scratch, &u->scratch_room, used + 5) && !is_empty(u->rest)) {
        const char byte = u->scratch[used] = *u->rest.at++;
        if (byte == quote)
            return (struct span){u->scratch, u->scratch + used};
        const uint32_t c = byte == '\\' && !is_empty(u->rest) ? take_escape(&u->rest) : 0;
        used = byte == '\\' ? (size_t)(utf8_put(u->scratch + used, c ? c : NOT_UTF8) - u->scratch)
                            : used + 1;
    }
    page_fail(u->page, u->next.position, "this string does not end on its line; add the quote");
    return span_of("");
}

static void take_item(struct unfolder *u)
{
    const uint8_t depth = u->depth > 0 ? u->depth : 1;
    struct span item = u->rest;
    u->next.quoted = starts_in(item, "\"'");
    if (!u->next.quoted)
        u->rest.at = item.end =
            trim_front((struct span){item.at + 1, item.end}, ALL_BUT "[]{},:").at;
    item = u->next.quoted ? trim_by(take_string(u), "\r\n") : trim(item);
    const char *const separators = row_separators(u, item);
    const bool is_value = u->follows_name && !separators;
    const uint32_t cell = u->has_board ? cell_of(item) : 0; /* "A" or "Qu"; "12" is a row of two */
    u->rest = trim_front(u->rest, SPACES);
    u->follows_name = starts_with(u->rest, ":");
    if (!u->follows_name && !is_value && cell != 0 && cell != LONG_NUMBER) {
        add_cell(u, item, depth);
        return;
    }
    end_row(u);
    u->rest.at += u->follows_name;
    if (u->follows_name)
        add_heading(u, item, depth);
    else if (!is_value)
        add_rows(u, item, separators, depth);
    else if (u->next.quoted || !is_word(item, "null|none|true|false")) /* a title is no row */
        page_add(u->page, next_line(u, item, line_kind_of(item), depth));
}

/* ---- A line at a time ---- */

void unfold_start_line(struct unfolder *u, struct span text, uint64_t number)
{
    const struct line last = u->page->last;
    u->ruler = (struct ruler){text.at, {number, 1}};
    text.at += starts_with(text, "> ") ? 2 : 0; /* as mail and Markdown quote */
    u->rest = text = trim_back(text, " \x1A");  /* DOS ends a file with control-Z */
    u->follows_list = false;
    if (u->depth == 0 && is_all(text, SPACES)) {
        if (last.kind != LINE_HEADING && last.kind != LINE_RULE) /* it has had its paragraph */
            u->next.under = UNNAMED;
        u->next.apart = true;
    } else if (u->depth + last.depth == 0 && !u->next.apart && last.plain_step > 0 &&
               plain_step_of(text) == last.plain_step) {
        /* A plain line under another can be neither a heading nor a list. */
        u->next.position = ruler_to(&u->ruler, text.at);
        struct line line = next_line(u, text, LINE_TEXT, 0);
        find_cells(&line);
        page_add(u->page, line);
        u->rest.at = text.end;
    }
}

bool unfold_step(struct unfolder *u)
{
    if (is_empty(u->rest))
        return false;
    if (u->depth > 0)
        u->rest = trim_front(u->rest, SPACES ",");
    else if (!is_all(u->rest, SPACES))
        take_up_to_value(u);
    if (is_all(u->rest, SPACES) || starts_with(u->rest, "//") || starts_with(u->rest, "# ") ||
        u->page->has_failed)
        return false;
    u->next.position = ruler_to(&u->ruler, u->rest.at);
    const bool is_tuple = starts_with(u->rest, "('") || starts_with(u->rest, "(\"") ||
                          (u->depth > 0 && *u->rest.at == u->brackets[u->depth - 1].closer);
    if (starts_with(u->rest, "/*"))
        u->rest.at = find_text(u->rest, "*/") ? find_text(u->rest, "*/") + 2 : u->rest.end;
    else if (is_tuple || starts_in(u->rest, "[]{}"))
        take_bracket(u);
    else
        take_item(u);
    u->follows_list = true;
    if (u->depth == 0 && u->is_named)
        end_value(u);
    else if (u->depth == 0 && u->next.under == FOR_WORDS) /* Words: / ["CAT"] / a note */
        u->next.under = UNNAMED;
    return true;
}

void unfold_finish(struct unfolder *u)
{
    if (u->depth > 0)
        page_fail(u->page, u->brackets[0].position,
                  "the file ends before this list does; close it");
    /* "CAT DOG ELK" is rows if it is the whole file. */
    const struct line only = line_at(u->page, 0);
    const size_t bytes = span_bytes(only.text);
    if (u->page->count == 1 && only.kind == LINE_TEXT && only.width == 0 &&
        equal_groups(only.text, SEPARATORS).first > 2 &&
        page_make_room(u->page, &u->scratch, &u->scratch_room, bytes + 1)) {
        memcpy(u->scratch, only.text.at, bytes + 1);
        page_clear(u->page);
        add_rows(u, span_of(u->scratch), SEPARATORS, only.depth);
    }
    free(u->row_text);
    free(u->scratch);
}
