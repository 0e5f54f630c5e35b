/* Where something stands in a file, and what is wrong there. Readers return these; they never
 * print. */
#ifndef READ_TROUBLE_H
#define READ_TROUBLE_H

#include <stdbool.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at)
#endif

/* Both count from 1, the column in characters. 0 is unknown. */
struct position {
    uint64_t line;
    uint32_t column;
};

#define NOWHERE ((struct position){0, 0})

static inline bool is_before(struct position a, struct position b)
{
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

static inline bool is_same_place(struct position a, struct position b)
{
    return a.line == b.line && a.column == b.column;
}

/* `other` is 0 if there is none. */
static inline uint64_t earlier_line(uint64_t line, uint64_t other)
{
    return other > 0 && other < line ? other : line;
}

struct trouble {
    struct position position;
    char message[320]; /* may quote the input, unescaped */
    /* How a sudoku's author can mend it, or "". It is left out for whoever grades a reply. */
    char remedy[80];
};

/* Fills in `trouble` and returns false, so that a function can end with `return fail(...)`. */
bool fail(struct trouble *trouble, struct position position, const char *format, ...)
    PRINTF_LIKE(3);

/* Gives it a remedy, after `fail`. Returns false too. */
bool advise(struct trouble *trouble, const char *format, ...) PRINTF_LIKE(2);

/* What stands between its message and its remedy. */
static inline const char *before_remedy(const struct trouble *trouble)
{
    return trouble->remedy[0] != '\0' ? "; " : "";
}

/* Adds to the end of its message, as far as there is room. */
void trouble_add(struct trouble *trouble, const char *format, ...) PRINTF_LIKE(2);

#define OUT_OF_MEMORY ((const struct trouble){.message = "out of memory"})

/* `fail`, with that. */
bool fail_memory(struct trouble *trouble);

/* `fail`, for a NUL in a file. */
bool fail_nul(struct trouble *trouble, struct position position);

/* For lists in brackets. */
enum { MAX_DEPTH = 16 };
#define TOO_DEEP "lists are nested over the limit of 16 deep"

#endif
