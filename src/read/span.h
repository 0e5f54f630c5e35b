/* Pieces of a line. A span never ends inside a character, and never at the end of its buffer. */
#ifndef READ_SPAN_H
#define READ_SPAN_H

#include "trouble.h"
#include "unicode.h"

#include <string.h>

struct span {
    const char *at;
    const char *end;
};

static inline struct span span_of(const char *text)
{
    return (struct span){text, text + strlen(text)};
}

static inline size_t span_bytes(struct span span)
{
    return (size_t)(span.end - span.at);
}

static inline bool is_empty(struct span span)
{
    return span.at == span.end;
}

static inline bool starts_with(struct span span, const char *prefix)
{
    return span_bytes(span) >= strlen(prefix) && memcmp(span.at, prefix, strlen(prefix)) == 0;
}

static inline bool equals(struct span span, const char *text)
{
    return span_bytes(span) == strlen(text) && starts_with(span, text);
}

/* Is the span this word of small ASCII letters, in any case? */
bool equals_word(struct span span, const char *word);

/* Is it as `form` is, where a 0 stands for any digit? */
bool has_form(struct span span, const char *form);

/* A number that differs for nearly all texts that do. */
uint64_t digest_of(struct span span);

/* No value, as JSON, Python, R and data frames spell it. */
static inline bool is_null(struct span token)
{
    if (is_empty(token) || (*token.at | 0x20) != 'n')
        return false;
    return equals_word(token, "null") || equals_word(token, "none") || equals_word(token, "nan") ||
           equals_word(token, "na");
}

static inline bool ends_with(struct span span, char byte)
{
    return !is_empty(span) && span.end[-1] == byte;
}

static inline bool has_suffix(struct span span, const char *suffix)
{
    return span_bytes(span) >= strlen(suffix) &&
           memcmp(span.end - strlen(suffix), suffix, strlen(suffix)) == 0;
}

static inline bool contains(struct span span, char byte)
{
    return memchr(span.at, byte, span_bytes(span)) != NULL;
}

static inline bool is_one_of(uint32_t c, const char *set)
{
    while (*set != '\0' && (uint32_t)*set != c)
        set++;
    return *set != '\0';
}

static inline bool is_digit(uint32_t c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_ascii_letter(uint32_t c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

static inline bool is_name_character(uint32_t c)
{
    return is_digit(c) || is_ascii_letter(c) || c == '_';
}

static inline bool is_box_drawing(uint32_t c)
{
    return c >= 0x2500 && c <= 0x257F;
}

/* An upright stroke, which parts the cells of a table. */
static inline bool is_bar(uint32_t c)
{
    if (c < 0x80)
        return c == '|';
    return c == 0x2502 || c == 0x2503 || c == 0x2506 || c == 0x2507 || c == 0x250A || c == 0x250B ||
           c == 0x254E || c == 0x254F || c == 0x2551;
}

static inline bool is_ascii(struct span text)
{
    unsigned char bits = 0;
    while (!is_empty(text))
        bits |= (unsigned char)*text.at++;
    return bits < 0x80;
}

static inline bool is_visible_ascii(char byte)
{
    return byte > ' ' && byte < 0x7F;
}

/* C0, DEL and C1, and the characters that end or reverse a line. */
static inline bool is_control(uint32_t c)
{
    return c < ' ' || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

/* Takes no room on a page: a soft hyphen, a joiner, a mark of direction. */
static inline bool is_invisible(uint32_t c)
{
    return c == 0xAD || (c >= 0x200B && c <= 0x200F) || (c >= 0x202A && c <= 0x202E) ||
           (c >= 0x2060 && c <= 0x206F) || c == 0xFEFF;
}

/* Drops characters from the front, or the back, for as long as `drop` says so. */
struct span trim_front(struct span span, bool (*drop)(uint32_t));
struct span trim_back(struct span span, bool (*drop)(uint32_t));

/* Drops spaces from both ends. */
struct span trim(struct span span);

size_t span_characters(struct span span);

/* Has it a byte from `first` to `last`? */
bool has_between(struct span span, char first, char last);

static inline bool is_mixed_case(struct span span)
{
    return has_between(span, 'A', 'Z') && has_between(span, 'a', 'z');
}

/* Where `text` first stands in the span, or NULL. */
const char *find_text(struct span span, const char *text);

/* Takes a character and its accents from the front of a span that is not empty. */
struct span take_character(struct span *span);

/* Takes a whole number of up to 12 digits from the front. */
bool take_number(struct span *span, uint64_t *number);

/* The start of a span, short enough to quote in a message. */
struct excerpt {
    char text[40];
};
struct excerpt excerpt_of(struct span span);

/* Turns pointers into positions. It only moves forward, so a long line is counted once. */
struct ruler {
    const char *at;
    struct position position;
};

/* Quicker, where all the text up to there is ASCII and on one line. */
static inline struct position ruler_to_ascii(const struct ruler *ruler, const char *to)
{
    return (struct position){ruler->position.line,
                             ruler->position.column + (uint32_t)(to - ruler->at)};
}

static inline struct position ruler_to(struct ruler *ruler, const char *to)
{
    struct position position = ruler->position;
    const char *at = ruler->at;
    for (; at < to; at++) {
        position.column += ((unsigned char)*at & 0xC0) != 0x80;
        if (*at == '\n' || (*at == '\r' && at[1] != '\n')) /* inside a quoted CSV field */
            position = (struct position){position.line + 1, 1};
    }
    *ruler = (struct ruler){at, position};
    return position;
}

#endif
