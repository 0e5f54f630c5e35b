/* Unfolds the lists of JSON, Python, C and their like into lines. */
#include "brackets.h"

#include "gridcheck.h"
#include "row.h"

#include <stdlib.h>

enum { LONGEST_CHARACTER = 4 };

/* ---- ["A", "B"] is one row ---- */

/* A cell that is no letter or digit is quoted, as CSV would have it. Returns the end. */
static char *put_cell(char *to, struct span cell)
{
    const bool is_quoted = !starts_in(cell, LETTERS DIGITS);
    if (is_quoted)
        *to++ = '"';
    memcpy(to, cell.at, span_bytes(cell));
    to += span_bytes(cell);
    if (*cell.at == '"')
        *to++ = '"';
    if (is_quoted)
        *to++ = '"';
    *to++ = ',';
    return to;
}

static void add_cell(struct brackets *b, struct span cell, uint8_t depth)
{
    struct page *const page = b->writer->page;
    if (b->row_used == 0)
        b->row = take_next_line(b->writer, cell, LINE_NUMBERS, depth);
    const size_t needed = b->row_used + span_bytes(cell) + sizeof "\"\"\",";
    if (!page_make_room(page, &b->row_text, &b->row_room, needed))
        return;
    b->row_used = (size_t)(put_cell(b->row_text + b->row_used, cell) - b->row_text);
    if (!starts_in(cell, DIGITS))
        b->row.kind = LINE_TEXT;
    b->row.width++;
    if (b->row.width > GRIDCHECK_MAX_CELLS)
        page_fail(page, b->writer->position, TOO_MANY_CELLS);
}

static void end_row(struct brackets *b)
{
    if (b->row_used == 0)
        return;
    b->row.text = (struct span){b->row_text, b->row_text + b->row_used - strlen(",")};
    b->row.is_joined = true;
    b->row.separated = b->row.width > 1;
    b->row.plain_step = b->row.separated ? plain_step_of(b->row.text) : 0;
    b->row_used = 0;
    page_add(b->writer->page, b->row);
}

/* ---- Brackets ---- */

static void open_bracket(struct brackets *b, char opener)
{
    struct writer *const writer = b->writer;
    if (b->depth == MAX_DEPTH) {
        page_fail(writer->page, writer->position, TOO_DEEP);
        return;
    }
    const char closer = strchr("[]{}()", opener)[1];
    b->open[b->depth++] = (struct bracket){closer, writer->position, writer->page->count};
}

static void close_bracket(struct brackets *b, char closer)
{
    struct writer *const writer = b->writer;
    const struct bracket *const bracket = &b->open[--b->depth];
    if (closer != bracket->closer)
        page_fail(writer->page, writer->position, "this does not match the bracket that it closes");
    const bool held_one_row = writer->page->count == bracket->lines_before + 1;
    if (!held_one_row)
        writer->apart = true;
}

static void take_bracket(struct brackets *b, struct line_rest *rest)
{
    const char bracket = *rest->text.at++;
    end_row(b);
    b->follows_name = false;
    if (strchr("[{(", bracket))
        open_bracket(b, bracket);
    else
        close_bracket(b, bracket);
}

/* A parenthesis is one only around strings, as in Python's tuples. */
static bool starts_with_bracket(const struct brackets *b, struct span text)
{
    if (starts_in(text, "[]{}") || starts_with(text, "('") || starts_with(text, "(\""))
        return true;
    return b->depth > 0 && *text.at == b->open[b->depth - 1].closer;
}

/* ---- Items ---- */

/* Takes a string and undoes its escapes. It lasts until the next is taken. */
static struct span take_string(struct brackets *b, struct line_rest *rest)
{
    struct writer *const writer = b->writer;
    struct span *const text = &rest->text;
    const char quote = *text->at++;
    writer->position = ruler_to(&rest->ruler, text->at);
    size_t used = 0;
    while (
        page_make_room(writer->page, &b->string, &b->string_room, used + LONGEST_CHARACTER + 1) &&
        !is_empty(*text)) {
        char *const end = b->string + used;
        if (*text->at == quote) {
            text->at++;
            *end = quote; /* a span never ends its buffer */
            return (struct span){b->string, end};
        }
        used = (size_t)(copy_unescaped(end, text) - b->string);
    }
    page_fail(writer->page, writer->position,
              "this string does not end on its line; add the quote");
    return span_of("");
}

static struct span take_unquoted(struct span *text)
{
    const char *const start = text->at;
    text->at = trim_front((struct span){start + 1, text->end}, ALL_BUT "[]{},:").at;
    return trim((struct span){start, text->at});
}

/* "A" or "Qu". But "12" is a row of two. */
static bool is_single_cell(const struct brackets *b, struct span item)
{
    const uint32_t cell = b->writer->has_board ? cell_of(item) : 0;
    return cell != 0 && cell != LONG_NUMBER;
}

static void take_item(struct brackets *b, struct line_rest *rest)
{
    struct writer *const writer = b->writer;
    const uint8_t depth = b->depth > 0 ? b->depth : 1;
    writer->quoted = starts_in(rest->text, "\"'");
    const struct span item =
        writer->quoted ? trim_by(take_string(b, rest), "\r\n") : take_unquoted(&rest->text);
    const char *const separators = row_separators(writer, item, b->depth > 0);
    const bool is_lone_value = b->follows_name && !separators; /* such as a title; it is no row */
    rest->text = trim_front(rest->text, SPACES);
    const bool is_key = starts_with(rest->text, ":");
    b->follows_name = is_key;
    if (!is_key && !is_lone_value && is_single_cell(b, item)) {
        add_cell(b, item, depth);
        return;
    }
    end_row(b);
    if (is_key) {
        rest->text.at++;
        write_heading(writer, item, depth);
    } else if (!is_lone_value) {
        write_rows(writer, item, separators, depth);
    } else if (writer->quoted || !is_word(item, "null|none|true|false")) {
        write_text(writer, item, line_kind_of(item), depth);
    }
}

void brackets_follow_name(struct brackets *brackets)
{
    brackets->follows_name = true;
}

void brackets_take(struct brackets *brackets, struct line_rest *rest)
{
    brackets->writer->position = ruler_to(&rest->ruler, rest->text.at);
    if (starts_with(rest->text, "/*")) {
        const char *const end = find_text(rest->text, "*/");
        rest->text.at = end ? end + strlen("*/") : rest->text.end;
    } else if (starts_with_bracket(brackets, rest->text)) {
        take_bracket(brackets, rest);
    } else {
        take_item(brackets, rest);
    }
}

void brackets_finish(struct brackets *brackets)
{
    if (brackets->depth > 0)
        page_fail(brackets->writer->page, brackets->open[0].position,
                  "the file ends before this list does; close it");
    free(brackets->row_text);
    free(brackets->string);
}
