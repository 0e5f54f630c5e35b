#include "lines.h"

#include <stdlib.h>
#include <string.h>

struct lines lines_of(FILE *file)
{
    return (struct lines){.bytes = {.file = file}, .block = (size_t)64 << 10};
}

void lines_free(struct lines *lines)
{
    free(lines->buffer);
    lines->buffer = NULL;
}

/* Moves the unfinished line to the front, and reads a block after it. */
static bool refill(struct lines *lines, struct trouble *trouble)
{
    const size_t kept = lines->filled - lines->next;
    if (lines->buffer && lines->next > 0)
        memmove(lines->buffer, lines->buffer + lines->next, kept);
    lines->next = 0;
    lines->filled = kept;

    if (kept + lines->block >= lines->capacity) {
        const size_t spare = kept < MAX_LINE_BYTES / 2 ? kept : MAX_LINE_BYTES / 8;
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
            const char *const start = lines->buffer + lines->next;
            *length += strcspn(start + *length, "\r\n");
            const size_t left = lines->filled - lines->next - *length;
            if (*length > MAX_LINE_BYTES)
                return fail(trouble, position, "this line is over the limit of 64 MiB; split it");
            if (left > 0 && start[*length] == '\0') {
                struct ruler ruler = {start, {position.line, 1}};
                return fail(trouble, ruler_to(&ruler, start + *length),
                            "a NUL byte, so this is not text; save it as UTF-8");
            }
            if (left > (start[*length] == '\r' ? 1U : 0U) || lines->bytes.ended)
                return true;
        }
        if (!refill(lines, trouble))
            return false;
    }
}

enum reading lines_next(struct lines *lines, struct span *line, struct trouble *trouble)
{
    size_t length = 0;
    if (!find_end(lines, &length, trouble))
        return READ_FAILED;
    if (lines->next == lines->filled)
        return READ_END;

    const char *const start = lines->buffer + lines->next;
    *line = (struct span){start, start + length};
    lines->next +=
        length + (start[length] != '\0') + (start[length] == '\r' && start[length + 1] == '\n');
    lines->number++;
    while (starts_with(*line, "\xEF\xBB\xBF")) /* on any line, since files get joined */
        line->at += 3;
    return READ_ONE;
}
