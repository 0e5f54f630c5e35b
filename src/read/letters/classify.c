#include "classify.h"

#include "grid.h"
#include "read/kinds.h"
#include "read/labels.h"

static bool is_tab(uint32_t c)
{
    return c == '\t';
}

static bool is_number_character(uint32_t c)
{
    return is_digit(c) || is_separator(c) || (c | 0x20) == 'x' || c == 0xD7;
}

bool is_numbers(struct span text)
{
    uint64_t size[2];
    return is_digit(utf8_peek(text.at)) && is_empty(trim_front(text, is_number_character)) &&
           (read_size(text, size) > 0 || (!contains(text, 'x') && !contains(text, 'X')));
}

size_t columns_counted(struct span text)
{
    const struct fields fields = fields_of(text);
    const size_t width = header_width(fields);
    if (fields.separator == NO_SEPARATOR)
        return header_width(fields_by(fields.rest, CHARACTERS));
    return width > 0 ? width : header_width(fields_by(fields.rest, TOKENS));
}

/* Counts the cells at the front of the fields, and leaves in `rest` what follows them. Where spaces
 * part them and `words_may_follow`, a wider gap ends them, as in "A B C    1. CAT". */
static size_t count_leading_cells(struct fields fields, bool words_may_follow, struct span *rest)
{
    size_t count = 0;
    size_t first_gap = 0;
    *rest = fields.rest;
    const char *previous_end = NULL;
    for (struct span field; fields_next(&fields, &field) && letter_is_one_cell(field); count++) {
        const size_t gap = previous_end ? (size_t)(field.at - previous_end) : 0;
        first_gap = count == 1 ? gap : first_gap;
        if (words_may_follow && fields.separator == ' ' && gap > first_gap + 1)
            break;
        previous_end = field.end;
        *rest = fields.rest;
    }
    return count;
}

/* The separator after the first cell, which the words beside a row cannot outrank. */
static char first_separator(struct span text)
{
    const struct span rest = {trim_front(text, is_separator).at, text.end};
    struct span gap = rest;
    while (!is_empty(gap) && !is_separator(utf8_peek(gap.at)))
        utf8_next(&gap.at);
    return separator_of((struct span){gap.at, trim_front(gap, is_separator).at});
}

static bool is_padding(uint32_t c)
{
    return c == ',' || c == ';' || c == '"' || is_space(c);
}

/* A spreadsheet pads each row with commas to the width of its widest. But in "| A | B |   |", the
 * last cell is empty. */
static bool is_only_padding(struct fields fields, struct span rest)
{
    if (fields.separator == ',' || fields.separator == ';')
        return is_empty(trim_front(rest, is_padding));
    return is_empty(rest);
}

/* Returns false if the fields are not a row, with or without words beside it. */
static bool read_cells(struct letter_line *line, struct fields fields, bool may_be_bare)
{
    struct span rest = trim(fields.rest);
    line->cells = fields;
    line->shape.separator = fields.separator;
    line->beside = (struct span){rest.end, rest.end};
    if (fields.separator == NO_SEPARATOR) {
        line->shape.width = count_row_cells(rest);
        return may_be_bare && line->shape.width > 0;
    }
    line->shape.width = count_leading_cells(fields, false, &rest);
    if (line->shape.width > 0 && is_only_padding(fields, rest))
        return true;

    line->shape.separator = line->cells.separator = first_separator(fields.rest);
    line->shape.width = count_leading_cells(line->cells, true, &rest);
    line->beside = trim_front(rest, is_separator);
    line->cells.rest.end = rest.at;
    uint64_t size[2];
    return line->shape.width >= 2 && has_words(line->beside) && !is_comment(line->text) &&
           read_size(trim(line->cells.rest), size) == 0; /* "5 x 5 grid" is a title */
}

/* "10,A,B,C", "1: A B C", "A | X Y Z" or "1 XYZ". */
static bool read_labelled_cells(struct letter_line *line, struct fields fields)
{
    if (!fields_next(&fields, &line->label) || label_of(line->label) == NO_LABEL || fields.done)
        return false;
    const bool is_number = label_of(line->label) < FIRST_LETTER;
    const bool has_colon = ends_with(line->label, ':');
    if (!is_number && !has_colon && fields.separator != '|')
        return false;
    const struct fields cells =
        letter_is_one_cell(trim(fields.rest)) ? fields : fields_of(fields.rest);
    line->label.end -= has_colon;
    line->shape.label_apart = has_colon || cells.separator != fields.separator;
    if ((!line->shape.label_apart && letter_is_one_cell(line->label)) ||
        !read_cells(line, cells, is_number && fields.separator != ',' && fields.separator != ';'))
        return false;
    line->shape.width++;
    return true;
}

/* "Input:" has no separator, but it is no bare row. */
static bool introduces_something(struct span text)
{
    return (ends_with(text, ':') || ends_with(text, '=')) && has_words(text);
}

/* <grid> or </grid> */
static bool is_lone_tag(struct span text)
{
    if (!starts_with(text, "<") || !ends_with(text, '>') || !has_words(text))
        return false;
    text.at += 1 + starts_with(text, "</");
    return span_bytes(trim_front(text, is_ascii_letter)) == 1;
}

/* The fast path. Most of a large board is lines of ASCII letters, digits and the usual holes, which
 * need no splitting. Returns LETTERS_TEXT for any other line. */
static enum letter_line_kind kind_of_plain_line(struct span text)
{
    enum letter_line_kind kind = is_empty(text) ? LETTERS_GAP : LETTERS_RULE_OR_ROW;
    for (; !is_empty(text); text.at++) {
        const uint32_t c = (unsigned char)*text.at;
        if (is_ascii_letter(c) || is_digit(c) || c == '.' || c == '#')
            kind = LETTERS_ROW;
        else if (c != '-' && c != '_' && c != '*')
            return LETTERS_TEXT;
    }
    return kind;
}

struct letter_line classify_letter_line(struct span text)
{
    const struct span trimmed = trim(text);
    const struct span none = {trimmed.end, trimmed.end};
    struct letter_line line = {kind_of_plain_line(trimmed),
                               trimmed,
                               {span_bytes(trimmed), 0, NO_SEPARATOR, false},
                               none,
                               fields_by(trimmed, NO_SEPARATOR),
                               none};
    if (line.kind != LETTERS_TEXT)
        return line;
    line.kind = LETTERS_ROW;
    const struct fields fields = fields_of(text);
    if (fields.separator == '\t')
        line.shape.tabs_before = (size_t)(trim_front(text, is_tab).at - text.at);
    const bool is_row = read_cells(&line, fields, true);
    if (is_markup(trimmed) || is_lone_tag(trimmed))
        line.kind = LETTERS_RULE;
    else if (is_rule(trimmed))
        line.kind = is_row && !is_table_rule(trimmed) ? LETTERS_RULE_OR_ROW : LETTERS_RULE;
    else if ((is_bare(line.shape) && introduces_something(trimmed)) ||
             !(is_row || read_labelled_cells(&line, fields)))
        line.kind = LETTERS_TEXT;
    return line;
}
