/* Stretches of text. A span never ends inside a character, and never at the end of its buffer. */
#ifndef READ_SPAN_H
#define READ_SPAN_H

#include "trouble.h"
#include "unicode.h"

#include <string.h>

struct span {
    const char *at;
    const char *end;
};

#define NO_TEXT ((struct span){NULL, NULL})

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

/* Drops the prefix if the span starts with it. */
static inline bool take_prefix(struct span *span, const char *prefix)
{
    const bool is_there = starts_with(*span, prefix);
    span->at += is_there ? strlen(prefix) : 0;
    return is_there;
}

static inline bool ends_with(struct span span, const char *suffix)
{
    const size_t length = strlen(suffix);
    return span_bytes(span) >= length && memcmp(span.end - length, suffix, length) == 0;
}

static inline bool equals(struct span span, const char *text)
{
    return span_bytes(span) == strlen(text) && starts_with(span, text);
}

static inline bool is_same_text(struct span a, struct span b)
{
    return span_bytes(a) == span_bytes(b) && memcmp(a.at, b.at, span_bytes(a)) == 0;
}

static inline bool contains(struct span span, char byte)
{
    return memchr(span.at, byte, span_bytes(span)) != NULL;
}

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static inline struct span without_byte_order_marks(struct span span)
{
    while (starts_with(span, BYTE_ORDER_MARK))
        span.at += strlen(BYTE_ORDER_MARK);
    return span;
}

/* Is the span one of these words, in any case? They are in small ASCII letters, between bars. */
bool is_word(struct span span, const char *words);

/* No value, as JSON, Python, R and data frames spell it. */
static inline bool is_null(struct span span)
{
    return !is_empty(span) && (*span.at | 0x20) == 'n' && is_word(span, "null|none|nan|na");
}

/* Where `text` first stands in the span, or NULL. */
const char *find_text(struct span span, const char *text);

/* A *set* is a string of ASCII characters, and of these classes of any: SPACES ",;". A comma, a
 * semicolon or a colon stands for that of any script. */
#define SPACES "\1"
#define DIGITS "\2"
#define LETTERS "\3"
#define CAPITALS "\4"
#define SMALL_LETTERS "\5"
#define BARS "\6"
#define BOX_DRAWING "\7"
#define INVISIBLES "\10"
#define ALL_BUT "\16" /* only at the start of a set */
#define ANYTHING ALL_BUT

bool is_in(uint32_t c, const char *set);
size_t count_in(struct span span, const char *set);
bool is_all(struct span span, const char *set);
bool has_any(struct span span, const char *set);
bool starts_in(struct span span, const char *set);

/* Quicker, for a set with no classes. */
static inline bool is_one_of(uint32_t c, const char *set)
{
    while (*set != '\0' && (uint32_t)*set != c)
        set++;
    return *set != '\0';
}

/* Drop the set's characters from the front, the back or both. The last drops spaces. */
struct span trim_front(struct span span, const char *set);
struct span trim_back(struct span span, const char *set);
struct span trim_by(struct span span, const char *set);
struct span trim(struct span span);

/* Takes a character and its accents from the front of a span that is not empty. */
struct span take_character(struct span *span);

/* As take_character takes them. */
size_t count_characters(struct span span);

/* Takes a whole number of up to 12 digits from the front. */
bool take_number(struct span *span, uint64_t *number);

/* Takes an escape of JSON, Python or C, from just after its backslash. A bad one is NOT_UTF8. */
uint32_t take_escape(struct span *span);

/* Moves one byte, or one such escape undone, from a span that is not empty. Returns the end of
 * what it has written, which is no longer than what it took. A bad escape, or a NUL, becomes a byte
 * that is not UTF-8. */
char *copy_unescaped(char *to, struct span *from);

/* A hash, made a part at a time. */
static inline uint64_t digest_with(uint64_t digest, uint64_t more)
{
    enum { LARGE_PRIME = 1000003 };
    return (digest + more) * LARGE_PRIME;
}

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
    uint32_t column = ruler->position.column;
    const char *at = ruler->at;
    for (; at < to; at++)
        column += ((unsigned char)*at & 0xC0) != 0x80;
    *ruler = (struct ruler){at, {ruler->position.line, column}};
    return ruler->position;
}

/* The same, where lines may end on the way. A byte order mark that starts a line is no column. */
struct position ruler_across_lines(struct ruler *ruler, const char *to);

#endif
