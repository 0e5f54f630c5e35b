/* Cuts text into parts, as CSV does and as people do, and reads a part as a cell. */
#include "parts.h"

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

static bool is_after_part(const struct parts *parts, struct span rest)
{
    return is_empty(rest) || *rest.at == ' ' || starts_in(rest, parts->separators);
}

bool take_quoted_part(struct parts *parts)
{
    struct span rest = parts->rest;
    const uint32_t opener = utf8_next(&rest.at);
    const uint32_t closer = closing_quote_of(opener);
    if (closer == 0)
        return false;
    for (struct span inside = {rest.at, rest.at}; !is_empty(rest); inside.end = rest.at) {
        const uint32_t c = utf8_next(&rest.at);
        if (c == '"' && opener == '"' && take_prefix(&rest, "\""))
            continue;
        if (c == closer && is_after_part(parts, rest)) {
            if (equals(inside, "\"\"")) /* the cell that is a quote */
                inside.end--;
            parts->text = inside;
            parts->rest = rest;
            return true;
        }
        if (c == closer || c == opener)
            return false;
    }
    return false;
}

bool next_part(struct parts *parts)
{
    struct span *const rest = &parts->rest;
    parts->gap.at = rest->at;
    while (parts->separators && (starts_in(*rest, parts->separators) || starts_in(*rest, SPACES)))
        utf8_next(&rest->at);
    parts->gap.end = rest->at;
    if (is_empty(*rest))
        return false;
    if (!parts->separators) {
        parts->text = take_character(rest);
        return true;
    }
    if (take_quoted_part(parts))
        return true;
    while (!is_empty(*rest) && !starts_in(*rest, parts->separators))
        utf8_next(&rest->at);
    parts->text = (struct span){parts->gap.end, rest->at};
    return true;
}

int number_in(struct span part)
{
    enum { LARGEST = 9999 };
    uint64_t number = 0;
    take_prefix(&part, "(");
    if (!take_number(&part, &number) || number > LARGEST || !is_all(part, ".:)"))
        return -1;
    return (int)number;
}

static bool is_unseen(uint32_t c)
{
    return is_control(c) || is_space(c) || is_invisible(c);
}

uint32_t cell_of(struct span part)
{
    if (is_empty(part))
        return 0;
    struct span marks = part;
    uint32_t cell = utf8_next(&marks.at);
    if (equals(part, "Qu") || equals(part, "QU") || equals(part, "qu"))
        return cell == 'Q' ? CAPITAL_QU : SMALL_QU;
    if (!is_empty(marks) && !is_mark(utf8_peek(marks.at)))
        return is_number(part) ? LONG_NUMBER : 0;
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
