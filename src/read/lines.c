/* Reads a block at a time, and finds the lines in the buffer. */
#include "lines.h"

#include <stdlib.h>
#include <string.h>

struct lines lines_of(FILE *file, bool by_line)
{
    return (struct lines){.bytes = {.file = file, .by_line = by_line},
                          .block = (size_t)128 << 10, /* the quick way stops at the end of each */
                          .keep_from = KEEP_NOTHING};
}

struct lines lines_of_buffer(struct bytes bytes, char *buffer, size_t filled, size_t capacity)
{
    struct lines lines = lines_of(bytes.file, bytes.by_line);
    lines.bytes = bytes;
    lines.text = lines.buffer = buffer;
    lines.filled = filled;
    lines.capacity = capacity;
    return lines;
}

struct lines lines_of_text(struct span text)
{
    return (struct lines){.bytes = {.ended = true},
                          .text = text.at,
                          .filled = span_bytes(text),
                          .keep_from = KEEP_NOTHING};
}

void lines_free(struct lines *lines)
{
    free(lines->buffer);
    lines->text = lines->buffer = NULL;
}

/* Moves the text from the offset `wanted` on to the front, and reads a block after it. */
static void refill(struct lines *lines, uint64_t wanted)
{
    if (lines->before_refill)
        lines->before_refill(lines->owner);
    if (lines->keep_from < wanted)
        wanted = lines->keep_from;
    if (lines->buffer && wanted > lines->base) {
        lines->filled -= (size_t)(wanted - lines->base);
        memmove(lines->buffer, lines_at(lines, wanted), lines->filled);
        lines->buffer[lines->filled] = '\0';
        lines->base = wanted;
    }
    lines->refills++;
    const size_t kept = lines->filled;
    if (kept + lines->block >= lines->capacity) {
        const size_t spare = kept < MAX_LINE_BYTES / 2 ? kept : kept / 8;
        const size_t capacity = kept + spare + 2 * lines->block;
        char *const buffer = realloc(lines->buffer, capacity);
        lines->is_out_of_memory = !buffer;
        if (!buffer)
            return;
        lines->text = lines->buffer = buffer;
        lines->capacity = capacity;
    }
    lines->filled += bytes_read(&lines->bytes, lines->buffer + kept, lines->block);
    lines->buffer[lines->filled] = '\0';
}

/* Reads on until the buffer holds the line at the offset `start` and all of its ending, and
 * measures the line. The text from the offset `wanted` on is kept. */
static bool find_end(struct lines *lines, uint64_t wanted, uint64_t start, size_t *length,
                     struct trouble *trouble)
{
    const struct position position = {lines->number + 1, 0};
    for (*length = 0;; refill(lines, wanted)) {
        if (lines->is_out_of_memory)
            return fail_memory(trouble);
        if (lines->bytes.failed)
            return fail(trouble, NOWHERE, "cannot read: %s", strerror(lines->bytes.error));
        if (!lines->text)
            continue;
        const char *const line = lines_at(lines, start);
        *length += strcspn(line + *length, "\r\n");
        const char *const end = line + *length;
        const size_t left = (size_t)(lines->text + lines->filled - end);
        if (*length > MAX_LINE_BYTES)
            return fail(trouble, position, "this line is over the limit of 64 MiB; split it");
        if (left > 0 && *end == '\0') {
            struct ruler ruler = {line, {position.line, 1}};
            return fail(trouble, ruler_to(&ruler, end), NUL_IS_NOT_TEXT);
        }
        const size_t longest_ending = *end == '\r' ? 2 : 1;
        if (left >= longest_ending || lines->bytes.ended)
            return true;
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
    if (!find_end(lines, lines->last.to, lines->last.to, &length, trouble))
        return READ_FAILED;
    if (is_empty(lines_ahead(lines)))
        return READ_END;

    lines_skip(lines, length + line_ending_bytes(lines_ahead(lines).at + length), 1);
    lines->last_length = length;
    *line = lines_last(lines);
    return READ_ONE;
}

struct span lines_last(const struct lines *lines)
{
    const char *const start = lines_at(lines, lines->last.from);
    return without_byte_order_marks((struct span){start, start + lines->last_length});
}

bool lines_peek(struct lines *lines, size_t *ahead, struct span *line)
{
    const uint64_t offset = lines->last.to + *ahead;
    size_t length = 0;
    struct trouble trouble;
    if (*ahead > MOST_BYTES_AHEAD || !find_end(lines, lines->last.from, offset, &length, &trouble))
        return false;
    const char *const start = lines_at(lines, offset);
    *line = without_byte_order_marks((struct span){start, start + length});
    *ahead += length + line_ending_bytes(line->end);
    return *start != '\0';
}

struct span lines_end_in_nul(struct lines *lines, struct span line)
{
    if (lines->buffer)
        lines->buffer[line.end - lines->buffer] = '\0';
    return line;
}
