#include "lines.h"

#include <stdlib.h>
#include <string.h>

struct lines lines_of(FILE *file, bool by_line)
{
    return (struct lines){.bytes = {.file = file, .by_line = by_line},
                          .block = (size_t)128 << 10, /* the fast path stops at the end of each */
                          .keep_from = KEEP_NOTHING};
}

void lines_free(struct lines *lines)
{
    free(lines->buffer);
    lines->buffer = NULL;
}

/* Moves what is still wanted to the front, and reads a block after it. */
static bool refill(struct lines *lines, struct trouble *trouble)
{
    const uint64_t wanted = lines->keep_from < lines->last.to ? lines->keep_from : lines->last.to;
    if (lines->buffer && wanted > lines->base) {
        lines->filled -= (size_t)(wanted - lines->base);
        memmove(lines->buffer, lines_at(lines, wanted), lines->filled);
        lines->base = wanted;
    }
    lines->refills++;
    const size_t kept = lines->filled;
    if (kept + lines->block >= lines->capacity) {
        const size_t spare = kept < MAX_LINE_BYTES / 2 ? kept : kept / 8;
        const size_t capacity = kept + spare + 2 * lines->block;
        char *const buffer = realloc(lines->buffer, capacity);
        if (!buffer)
            return fail_memory(trouble);
        lines->buffer = buffer;
        lines->capacity = capacity;
    }
    lines->filled += bytes_read(&lines->bytes, lines->buffer + kept, lines->block);
    lines->buffer[lines->filled] = '\0';
    if (lines->bytes.failed)
        return fail(trouble, NOWHERE, "cannot read: %s", strerror(lines->bytes.error));
    return true;
}

/* Reads on until the buffer holds the next line and all of its ending, and measures the line. */
static bool find_end(struct lines *lines, size_t *length, struct trouble *trouble)
{
    const struct position position = {lines->number + 1, 0};
    for (*length = 0;;) {
        if (lines->buffer) {
            const struct span ahead = lines_ahead(lines);
            *length += strcspn(ahead.at + *length, "\r\n");
            const size_t left = span_bytes(ahead) - *length;
            if (*length > MAX_LINE_BYTES)
                return fail(trouble, position, "this line is over the limit of 64 MiB; split it");
            if (left > 0 && ahead.at[*length] == '\0') {
                struct ruler ruler = {ahead.at, {position.line, 1}};
                return fail(trouble, ruler_to(&ruler, ahead.at + *length),
                            "a NUL byte, so this is not text; save it as UTF-8");
            }
            if (left > (ahead.at[*length] == '\r' ? 1U : 0U) || lines->bytes.ended)
                return true;
        }
        if (!refill(lines, trouble))
            return false;
    }
}

void lines_skip(struct lines *lines, size_t bytes, uint64_t count)
{
    lines->last = (struct extent){lines->last.to, lines->last.to + bytes};
    lines->number += count;
}

enum reading lines_next(struct lines *lines, struct span *line, struct trouble *trouble)
{
    size_t length = 0;
    if (!find_end(lines, &length, trouble))
        return READ_FAILED;
    if (is_empty(lines_ahead(lines)))
        return READ_END;

    const char *const start = lines_ahead(lines).at;
    const char *const end = start + length;
    *line = (struct span){start, end};
    lines_skip(lines, length + line_ending_bytes(end), 1);
    while (starts_with(*line, "\xEF\xBB\xBF")) /* on any line, since files get joined */
        line->at += 3;
    return READ_ONE;
}

struct span lines_end_in_nul(struct lines *lines, struct span line)
{
    lines->buffer[line.end - lines->buffer] = '\0';
    return line;
}
