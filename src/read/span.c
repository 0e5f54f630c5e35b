/* Compares, trims and takes apart spans of UTF-8 text. */
#include "span.h"

static bool is_first_of(struct span span, const char *words)
{
    for (; !is_empty(span); span.at++, words++) {
        if (*words == '|' || (*span.at | 0x20) != *words)
            return false;
    }
    return *words == '|' || *words == '\0';
}

bool is_word(struct span span, const char *words)
{
    while (!is_first_of(span, words)) {
        const char *const bar = strchr(words, '|');
        if (!bar)
            return false;
        words = bar + 1;
    }
    return true;
}

const char *find_text(struct span span, const char *text)
{
    for (;; span.at++) {
        span.at = memchr(span.at, *text, span_bytes(span));
        if (!span.at || starts_with(span, text))
            return span.at;
    }
}

/* `member` is one byte of a set: a character, or a class in the order of their macros. */
static bool is_member(uint32_t c, char member)
{
    static bool (*const classes[])(uint32_t) = {is_space,       is_digit,        is_letter,
                                                is_capital,     is_small_letter, is_bar,
                                                is_box_drawing, is_invisible};
    return member <= *INVISIBLES ? classes[member - *SPACES](c) : plain_mark(c) == (uint32_t)member;
}

bool is_in(uint32_t c, const char *set)
{
    const bool is_reversed = *set == *ALL_BUT;
    for (const char *member = is_reversed ? set + 1 : set; *member != '\0'; member++) {
        if (is_member(c, *member))
            return !is_reversed;
    }
    return is_reversed;
}

size_t count_in(struct span span, const char *set)
{
    size_t count = 0;
    while (span.at < span.end)
        count += is_in(utf8_next(&span.at), set);
    return count;
}

bool is_all(struct span span, const char *set)
{
    return is_empty(trim_front(span, set));
}

bool has_any(struct span span, const char *set)
{
    while (!is_empty(span)) {
        if (is_in(utf8_next(&span.at), set))
            return true;
    }
    return false;
}

bool starts_in(struct span span, const char *set)
{
    return !is_empty(span) && is_in(utf8_peek(span.at), set);
}

struct span trim_front(struct span span, const char *set)
{
    for (const char *next = span.at; next < span.end && is_in(utf8_next(&next), set);)
        span.at = next;
    return span;
}

struct span trim_back(struct span span, const char *set)
{
    while (!is_empty(span)) {
        const char *last = span.end - 1;
        while (last > span.at && ((unsigned char)*last & 0xC0) == 0x80)
            last--;
        const char *after = last;
        if (!is_in(utf8_next(&after), set) || after != span.end)
            break;
        span.end = last;
    }
    return span;
}

struct span trim_by(struct span span, const char *set)
{
    return trim_back(trim_front(span, set), set);
}

struct span trim(struct span span)
{
    const bool is_tight =
        !is_empty(span) && (signed char)*span.at > ' ' && (signed char)span.end[-1] > ' ';
    return is_tight ? span : trim_by(span, SPACES);
}

struct span take_character(struct span *span)
{
    const char *const start = span->at;
    do
        utf8_next(&span->at);
    while (!is_empty(*span) && is_accent(utf8_peek(span->at)));
    return (struct span){start, span->at};
}

size_t count_characters(struct span span)
{
    size_t count = 0;
    for (; !is_empty(span); count++)
        take_character(&span);
    return count;
}

bool take_number(struct span *span, uint64_t *number)
{
    const struct span rest = trim_front(*span, DIGITS);
    if (rest.at == span->at || rest.at - span->at > 12)
        return false;
    for (*number = 0; span->at < rest.at; span->at++)
        *number = *number * 10 + (uint64_t)(*span->at - '0');
    return true;
}

static uint32_t take_hex(struct span *span, unsigned digits)
{
    uint32_t value = 0;
    for (; digits > 0; digits--, span->at++) {
        if (!starts_in(*span, DIGITS "abcdefABCDEF"))
            return NOT_UTF8;
        value = value << 4 |
                (uint32_t)(*span->at <= '9' ? *span->at - '0' : (*span->at | 0x20) - 'a' + 10);
    }
    return value;
}

uint32_t take_escape(struct span *span)
{
    const uint32_t kind = utf8_next(&span->at);
    if (is_one_of(kind, "nrtbf"))
        return (uint32_t)strchr("n\nr\rt\tb\bf\f", (int)kind)[1];
    if (kind == 'x' || kind == 'U')
        return take_hex(span, kind == 'x' ? 2 : 8);
    if (kind != 'u')
        return is_one_of(kind, "\\/\"'?") ? kind : NOT_UTF8;

    const uint32_t high = take_hex(span, 4);
    if (high < 0xD800 || high > 0xDBFF || !take_prefix(span, "\\u"))
        return high;
    return join_surrogates(high, take_hex(span, 4));
}

char *copy_unescaped(char *to, struct span *from)
{
    const char byte = *from->at++;
    if (byte != '\\' && byte != '\0') {
        *to = byte;
        return to + 1;
    }
    const uint32_t c = byte == '\\' && !is_empty(*from) ? take_escape(from) : 0;
    return utf8_put(to, c != 0 ? c : NOT_UTF8);
}

struct excerpt excerpt_of(struct span span)
{
    struct excerpt excerpt = {{0}};
    const char *end = span.at;
    while (end < span.end && end - span.at < 24)
        utf8_next(&end);
    memcpy(excerpt.text, span.at, (size_t)(end - span.at));
    if (end < span.end)
        memcpy(excerpt.text + (end - span.at), "...", sizeof "...");
    return excerpt;
}

struct position ruler_across_lines(struct ruler *ruler, const char *to)
{
    const struct span text = {ruler->at, to};
    for (const char *at = text.at; (at = memchr(at, '\n', (size_t)(to - at))) != NULL;)
        *ruler = (struct ruler){++at, {ruler->position.line + 1, 1}};
    for (const char *at = text.at; (at = memchr(at, '\r', (size_t)(to - at))) != NULL;) {
        if (*++at == '\n')
            continue;
        ruler->position.line++;
        if (at > ruler->at)
            *ruler = (struct ruler){at, {ruler->position.line, 1}};
    }
    if (ruler->position.column == 1)
        ruler->at = without_byte_order_marks((struct span){ruler->at, to}).at;
    return ruler_to(ruler, to);
}
