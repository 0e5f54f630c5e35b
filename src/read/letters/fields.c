/* Cuts text into fields, as CSV does and as people do, and reads a field as a cell. */
#include "fields.h"

#include "accents.h"

/* 0 if the character opens no quote. */
static uint32_t closing_quote_of(uint32_t opener)
{
    static const uint_least32_t openers[] = U"\"'“‘«„";
    static const uint_least32_t closers[] = U"\"'”’»“";
    size_t kind = 0;
    while (openers[kind] != opener && openers[kind] != 0)
        kind++;
    return closers[kind];
}

static bool is_after_field(const struct fields *fields, struct span rest)
{
    return is_empty(rest) || *rest.at == ' ' || starts_in(rest, fields->separators);
}

/* Takes a field such as "a, ""b"" c" or «a». Returns false if the rest does not start with one. */
static bool take_quoted(struct fields *fields)
{
    struct span rest = fields->rest;
    const uint32_t opener = utf8_next(&rest.at);
    const uint32_t closer = closing_quote_of(opener);
    if (closer == 0)
        return false;
    for (struct span inside = {rest.at, rest.at}; !is_empty(rest); inside.end = rest.at) {
        const uint32_t c = utf8_next(&rest.at);
        if (c == '"' && opener == '"' && starts_with(rest, "\"")) {
            rest.at++;
        } else if (c == closer && is_after_field(fields, rest)) {
            if (equals(inside, "\"\"")) /* the cell that is a quote */
                inside.end--;
            fields->text = inside;
            fields->rest = rest;
            return true;
        } else if (c == closer || c == opener) {
            return false;
        }
    }
    return false;
}

static bool is_at_separator(const struct fields *fields)
{
    return starts_in(fields->rest, fields->separators) ||
           (fields->in_columns && starts_with(fields->rest, "  "));
}

bool next_field(struct fields *fields)
{
    struct span *const rest = &fields->rest;
    fields->gap.at = rest->at;
    while (fields->separators && (starts_in(*rest, fields->separators) || starts_in(*rest, SPACES)))
        utf8_next(&rest->at);
    fields->gap.end = rest->at;
    if (is_empty(*rest))
        return false;
    if (!fields->separators) {
        fields->text = take_character(rest);
        return true;
    }
    fields->quoted = take_quoted(fields);
    if (fields->quoted)
        return true;
    while (!is_empty(*rest) && !is_at_separator(fields))
        utf8_next(&rest->at);
    fields->text = (struct span){fields->gap.end, rest->at};
    return true;
}

int number_in(struct span field)
{
    enum { LARGEST = 9999 };
    uint64_t number = 0;
    if (starts_with(field, "("))
        field.at++;
    if (!take_number(&field, &number) || number > LARGEST || !is_all(field, ".:)"))
        return -1;
    return (int)number;
}

static bool is_unseen(uint32_t c)
{
    return is_control(c) || is_space(c) || is_invisible(c);
}

uint32_t cell_of(struct span field)
{
    if (is_empty(field))
        return 0;
    struct span marks = field;
    uint32_t cell = utf8_next(&marks.at);
    if (equals(field, "Qu") || equals(field, "QU") || equals(field, "qu"))
        return cell == 'Q' ? CAPITAL_QU : SMALL_QU;
    if (!is_empty(marks) && !is_mark(utf8_peek(marks.at)))
        return is_number(field) ? LONG_NUMBER : 0;
    if (is_unseen(cell) || is_accent(cell))
        cell = BAD_CELL;
    while (!is_empty(marks)) {
        const uint32_t mark = utf8_next(&marks.at);
        if (!is_mark(mark))
            return 0;
        cell = join_accent(cell, mark);
    }
    return cell != 0 ? cell : BAD_CELL;
}
