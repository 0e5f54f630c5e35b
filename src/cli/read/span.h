/* Pieces of a line. A span never ends inside a character, and never at the end of its buffer. */
#ifndef READ_SPAN_H
#define READ_SPAN_H

#include "../../unicode.h"
#include "trouble.h"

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

/* As JSON and Python spell it. */
static inline bool is_null(struct span token)
{
    return equals(token, "null") || equals(token, "None");
}

static inline bool contains(struct span span, char byte)
{
    return memchr(span.at, byte, span_bytes(span)) != NULL;
}

static inline bool is_one_of(uint32_t c, const char *set)
{
    return c != 0 && c < 0x80 && strchr(set, (int)c) != NULL;
}

static inline bool is_digit(uint32_t c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_ascii_letter(uint32_t c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

/* C0, DEL and C1, and the characters that end or reverse a line. */
static inline bool is_control(uint32_t c)
{
    return c < ' ' || (c >= 0x7F && c <= 0x9F) || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

/* Drops characters from the front, or the back, for as long as `drop` says so. */
struct span trim_front(struct span span, bool (*drop)(uint32_t));
struct span trim_back(struct span span, bool (*drop)(uint32_t));

/* Drops spaces from both ends. */
struct span trim(struct span span);

size_t span_characters(struct span span);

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

static inline struct position ruler_to(struct ruler *ruler, const char *to)
{
    for (; ruler->at < to; ruler->at++)
        ruler->position.column += ((unsigned char)*ruler->at & 0xC0) != 0x80;
    return ruler->position;
}

#endif
