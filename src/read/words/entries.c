/* Takes the bullet, the comment and the clue off a line, and cuts what is left into entries. */
#include "entries.h"

#include "read/letters/line.h"
#include "read/letters/parts.h"

#define EMPHASIS "*_`~"

static bool is_dash(uint32_t c)
{
    return c == '-' || is_long_dash(c);
}

/* ---- Bullets and comments ---- */

/* "1. CAT", "1: CAT", "(1) CAT", "#1 CAT" and "1.CAT" are CAT, but "1.5" stays. */
static struct span without_number(struct span text)
{
    const struct span stop = trim_front(text, "(#" DIGITS);
    const struct span number = trim_front((struct span){text.at, stop.at}, "#");
    if (!is_number(number) || !starts_in(stop, number.at > text.at ? ".): " : ".):"))
        return text;
    const struct span rest = {stop.at + 1, stop.end};
    return starts_in(rest, DIGITS) ? text : trim(rest);
}

/* "- CAT" and "•CAT" have one, but not "-ING". A box to tick is one too. */
static struct span without_bullet(struct span text)
{
    const bool has_mark = starts_in(text, "-*+") && span_bytes(text) > 2 && text.at[1] == ' ';
    if (has_mark || (!is_empty(text) && is_bullet(utf8_peek(text.at))))
        utf8_next(&text.at);
    text = trim(text);
    if (starts_with(text, "[ ]") || starts_with(text, "[x]") || starts_with(text, "[X]"))
        return trim((struct span){text.at + strlen("[x]"), text.end});
    return without_number(text);
}

/* One starts a line, or stands between spaces. */
static struct span without_comment(struct span text)
{
    if (starts_with(text, "#") && without_number(text).at == text.at)
        return (struct span){text.at, text.at};
    for (const char *at = text.at + 1; at < text.end; at++) {
        const bool ends_word = at + 1 == text.end || at[1] == ' ';
        if (*at == '#' && is_space((unsigned char)at[-1]) && ends_word)
            return trim((struct span){text.at, at});
    }
    return text;
}

/* ---- Clues ---- */

/* The first ": ", " - " or " = " outside quotes and parentheses. It is empty if there is none. */
static struct span find_clue_mark(struct span text)
{
    for (const char *at = text.at; at < text.end;) {
        const char *const start = at;
        const uint32_t c = utf8_next(&at);
        const struct span rest = {at, text.end};
        const char *const closer =
            is_one_of(c, "\"(") ? find_text(rest, c == '(' ? ")" : "\"") : NULL;
        if (closer)
            at = closer + 1;
        else if (c == '(' || c == '"')
            break;
        const struct span after = c == ':' ? trim_front(rest, EMPHASIS) : rest;
        const bool follows_space = start > text.at && start[-1] == ' ';
        const bool is_lone = follows_space && (is_dash(c) || c == '=');
        if ((c == ':' || is_lone) && starts_in(after, SPACES))
            return (struct span){start, after.at};
    }
    return (struct span){text.end, text.end};
}

struct line_parts take_apart(struct span line)
{
    line = without_comment(trim_by(line, SPACES INVISIBLES));
    struct line_parts parts = {.text = without_bullet(line)};
    parts.has_bullet = parts.text.at > line.at;
    parts.is_numbered = count_in((struct span){line.at, parts.text.at}, DIGITS) > 0;

    const struct span mark = find_clue_mark(parts.text);
    parts.entries = trim((struct span){parts.text.at, mark.at});
    parts.clue = trim((struct span){mark.end, parts.text.end});
    const struct span second = find_clue_mark(parts.clue);
    parts.has_second_clue = !is_empty(second) && *second.at == *mark.at;
    const bool is_one_word = !contains(trim((struct span){parts.clue.at, second.at}), ' ');
    if (parts.has_second_clue && is_one_word && is_dash(utf8_peek(mark.at))) /* CAT - DOG - ELK */
        return (struct line_parts){parts.text, parts.text, span_of(""), parts.has_bullet,
                                   .is_numbered = parts.is_numbered};
    return parts;
}

/* ---- Entries ---- */

/* In "CAT, DOG and ELK". But "SALT and PEPPER" is a phrase. */
static bool is_at_last_and(const struct entries *entries, struct span rest)
{
    if (!entries->is_sentence || !starts_with(rest, "and "))
        return false;
    return (entries->has_passed_comma || entries->parts_at_spaces) && !contains(rest, ',');
}

/* After a space, what follows a bullet, a lone mark or a last "and"; else the rest itself. */
static struct span past_divider(const struct entries *entries, struct span rest)
{
    if (is_at_last_and(entries, rest))
        return (struct span){rest.at + strlen("and "), rest.end};
    if (starts_with(rest, "/ "))
        return (struct span){rest.at + 1, rest.end};
    return starts_in(rest, "(#" DIGITS) && !entries->is_numbered ? rest : without_bullet(rest);
}

static bool is_at_end_of_entry(const struct entries *entries, struct span rest)
{
    if (is_empty(rest) || starts_in(rest, TABLE_SEPARATORS))
        return true;
    if (!is_space(utf8_next(&rest.at)))
        return false;
    return entries->parts_at_spaces || starts_with(rest, " ") ||
           past_divider(entries, rest).at > rest.at;
}

static void skip_dividers(struct entries *entries)
{
    const char *start;
    do {
        start = entries->rest.at;
        const struct span rest = trim_front(entries->rest, SEPARATORS);
        entries->has_passed_comma |= contains((struct span){start, rest.at}, ',');
        entries->rest = past_divider(entries, rest);
    } while (entries->rest.at > start);
}

/* "**CAT** (3)" and "CAT (a pet)" are CAT. */
static struct span undressed(struct span text)
{
    const char *const aside = ends_with(text, ")") ? find_text(text, "(") : NULL;
    if (aside && aside > text.at && aside[-1] == ' ')
        text = trim((struct span){text.at, aside});
    const bool is_closed = span_bytes(text) > 2 && (text.end[-1] == *text.at || *text.end == ':');
    return is_closed && starts_in(text, EMPHASIS) ? trim_by(text, EMPHASIS) : text;
}

static void take_unquoted(struct entries *entries)
{
    struct span *const rest = &entries->rest;
    const char *const start = rest->at;
    bool is_in_aside = false; /* as the comma of "ICE CREAM (3,5)" is */
    while (!is_empty(*rest) && (is_in_aside || !is_at_end_of_entry(entries, *rest))) {
        const uint32_t c = utf8_next(&rest->at);
        is_in_aside = c == '(' || (is_in_aside && c != ')');
    }
    entries->text = undressed(trim((struct span){start, rest->at}));
}

bool next_entry(struct entries *entries)
{
    if (entries->is_sentence && ends_with(entries->rest, "."))
        entries->rest = trim_back(entries->rest, ".");
    do {
        skip_dividers(entries);
        if (is_empty(entries->rest))
            return false;
        struct parts quoted = parts_of(entries->rest, SEPARATORS);
        entries->is_quoted = take_quoted_part(&quoted);
        if (entries->is_quoted) {
            entries->text = trim(quoted.text);
            entries->rest = quoted.rest;
        } else {
            take_unquoted(entries);
        }
    } while (is_all(entries->text, SPACES INVISIBLES));
    return true;
}
