/* Takes the bullet, the comment and the clue off a line, and cuts what is left into entries. */
#include "entries.h"

#include "read/letters/line.h"

#define EMPHASIS "*_`~"

static bool is_dash(uint32_t c)
{
    return c == '-' || is_long_dash(c);
}

/* ---- Bullets and comments ---- */

/* "1. CAT", "1: CAT", "1 - CAT", "(1) CAT", "[1] CAT", "#1 CAT" and "1.CAT" are CAT, but "1.5"
 * stays. */
static struct span without_number(struct span text)
{
    const struct span number = trim_front(text, "([#");
    const struct span stop = trim_front(number, DIGITS);
    const struct span dash = trim_front(stop, " ");
    struct span rest = trim_front(stop, *text.at == '#' ? ".): " : ".):]");
    if (starts_with(dash, "- ") || starts_with(dash, "、"))
        rest = trim_front(dash, "-,");
    const bool has_number = stop.at > number.at && rest.at > stop.at;
    return has_number && !starts_in(rest, DIGITS) ? trim(rest) : text;
}

/* "a) CAT", "(iv) CAT", "[x] CAT" and "A. CAT" are CAT, if `stops` has the letter's mark. */
static struct span without_letter(struct span text, const char *stops)
{
    const struct span letter = trim_front(text, "([");
    struct span stop = trim_front(letter, "IVXivx");
    if (stop.at == letter.at && starts_in(letter, LETTERS " "))
        utf8_next(&stop.at);
    const bool has_stop =
        span_bytes(stop) > 2 && starts_in(stop, stops) && is_space(utf8_peek(stop.at + 1));
    return stop.at > letter.at && has_stop ? trim((struct span){stop.at + 1, stop.end}) : text;
}

static bool is_bullet(uint32_t c)
{
    static const uint_least32_t others[] = U"·•‣⁃・※›»–—";
    size_t i = 0;
    while (others[i] != 0 && others[i] != c)
        i++;
    return others[i] != 0 || is_picture(c);
}

/* "- CAT", "-> CAT", "•CAT" and a picture before CAT are CAT. But "-ING" stays, and so does a word
 * of pictures. */
static struct span without_mark(struct span text)
{
    struct span rest = trim_front(text, "-*+>~_");
    if (rest.at > text.at && !starts_with(rest, " "))
        return text;
    while (!is_empty(rest) && is_bullet(utf8_peek(rest.at))) {
        take_character(&rest);
        rest = trim_front(rest, INVISIBLES);
    }
    return is_empty(rest) ? text : trim(rest);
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
        const bool has_space_after =
            c == U'：' || starts_in(after, SPACES); /* that colon has its own */
        if ((plain_mark(c) == ':' || is_lone) && has_space_after)
            return (struct span){start, after.at};
    }
    return (struct span){text.end, text.end};
}

struct line_parts take_apart(struct span line, const char *letter_stops)
{
    line = without_comment(trim_by(line, SPACES INVISIBLES));
    const struct span numbered = without_mark(line);
    struct line_parts parts = {.text = without_number(without_letter(numbered, letter_stops))};
    parts.has_bullet = parts.text.at > line.at;
    parts.is_numbered = parts.text.at > numbered.at;
    parts.is_lettered =
        parts.is_numbered && without_number(without_letter(numbered, "]")).at == numbered.at;

    const struct span mark = find_clue_mark(parts.text);
    parts.entries = trim((struct span){parts.text.at, mark.at});
    parts.clue = trim((struct span){mark.end, parts.text.end});
    const struct span second = find_clue_mark(parts.clue);
    parts.has_second_clue = !is_empty(second) && *second.at == *mark.at;
    const bool is_one_word = !contains(trim((struct span){parts.clue.at, second.at}), ' ');
    /* "CAT - DOG - ELK" has no clue. */
    if (parts.has_second_clue && is_one_word && is_dash(utf8_peek(mark.at))) {
        parts.entries = parts.text;
        parts.clue = span_of("");
        parts.has_second_clue = false;
    }
    return parts;
}

/* ---- Entries ---- */

/* What follows the "and" of "CAT, DOG and ELK", in that language or another; else the rest itself.
 * "SALT and PEPPER" is a phrase. */
static struct span past_last_and(const struct entries *entries, struct span rest)
{
    const char *const space =
        entries->has_passed_comma || entries->parts_at_spaces
            ? memchr(rest.at, ' ', span_bytes(rest) < 6 ? span_bytes(rest) : 6)
            : NULL;
    if (!space || space[1] == ' ')
        return rest;
    const struct span word = {rest.at, space};
    const bool is_like_and = is_word(word, "and|or|und|oder|et|ou|y|e|en|og|och") ||
                             equals(word, "и") || equals(word, "&");
    const bool is_and = equals(word, "and") || (entries->has_passed_comma && is_like_and);
    return is_and && !has_any(rest, ",") ? (struct span){space + 1, rest.end} : rest;
}

/* After a space, what follows a bullet, a lone mark or a last "and"; else the rest itself. */
static struct span past_divider(const struct entries *entries, struct span rest)
{
    if (starts_with(rest, "/ "))
        return (struct span){rest.at + 1, rest.end};
    rest = without_mark(past_last_and(entries, rest));
    return entries->is_numbered ? without_number(without_letter(rest, ")]")) : rest;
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
        entries->has_passed_comma |= has_any((struct span){start, rest.at}, ",");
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
