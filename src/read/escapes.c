#include "escapes.h"

const char *string_end(struct span text)
{
    for (const char *at = text.at + 1; at < text.end; at++) {
        if (*at == *text.at)
            return at;
        at += *at == '\\';
    }
    return NULL;
}

static uint32_t take_hex(struct span *text, unsigned digits)
{
    uint32_t value = 0;
    for (; digits > 0; digits--, text->at++) {
        const uint32_t c = is_empty(*text) ? 0 : (unsigned char)*text->at;
        if (!is_one_of(c, "0123456789abcdefABCDEF"))
            return NOT_UTF8;
        value = value << 4 | (is_digit(c) ? c - '0' : (c | 0x20) - 'a' + 10);
    }
    return value;
}

uint32_t take_escape(struct span *text)
{
    const uint32_t kind = utf8_next(&text->at);
    if (is_one_of(kind, "nrtbf"))
        return (uint32_t)strchr("n\nr\rt\tb\bf\f", (int)kind)[1];
    if (kind == 'x' || kind == 'U')
        return take_hex(text, kind == 'x' ? 2 : 8);
    if (kind != 'u')
        return is_one_of(kind, "\\/\"'?") ? kind : NOT_UTF8;

    const uint32_t high = take_hex(text, 4);
    if (high < 0xD800 || high > 0xDBFF || !starts_with(*text, "\\u"))
        return high;
    text->at += 2;
    return join_surrogates(high, take_hex(text, 4));
}

struct span unescape(struct span text, char *to)
{
    const char *const start = to;
    while (!is_empty(text)) {
        const char byte = *text.at++;
        if (byte == '\\' && !is_empty(text))
            to = utf8_put(to, take_escape(&text));
        else
            *to++ = byte;
    }
    *to = '\0';
    return (struct span){start, to};
}
