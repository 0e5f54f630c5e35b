/* Reads a block at a time, and finds the lines in the buffer. */
#include "lines.h"

struct lines lines_of(struct bytes bytes)
{
    return (struct lines){bytes, .keep_from = KEEP_NOTHING};
}

struct lines lines_of_text(struct span text)
{
    return lines_of((struct bytes){.text = text.at, .filled = span_bytes(text), .ended = true});
}

/* Drops the text before the offset `wanted`, unless it is to be kept, and reads a block. */
static void refill(struct lines *lines, uint64_t wanted)
{
    if (lines->before_refill)
        lines->before_refill(lines->owner);
    if (lines->keep_from < wanted)
        wanted = lines->keep_from;
    const size_t dropped = wanted > lines->base ? (size_t)(wanted - lines->base) : 0;
    bytes_refill(&lines->bytes, dropped);
    lines->base += dropped;
}

/* Reads on until the buffer holds the line at the offset `start` and all of its ending, and
 * measures the line. The text from the offset `wanted` on is kept. */
static bool find_end(struct lines *lines, uint64_t wanted, uint64_t start, size_t *length,
                     struct trouble *trouble)
{
    const struct position position = {lines->number + 1, 0};
    for (*length = 0;; refill(lines, wanted)) {
        if (lines->bytes.failed || lines->bytes.is_out_of_memory)
            return fail_to_read(&lines->bytes, trouble);
        const char *const line = lines_at(lines, start);
        *length += strcspn(line + *length, "\r\n");
        const char *const end = line + *length;
        const size_t left = (size_t)(lines_ahead(lines).end - end);
        if (*length > MAX_LINE_BYTES) {
            fail(trouble, position, "this line is over the limit of 64 MiB");
            return advise(trouble, "split it");
        }
        if (left > 0 && *end == '\0') {
            struct ruler ruler = {line, {position.line, 1}};
            return fail_nul(trouble, ruler_to(&ruler, end));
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
    char *const buffer = lines->bytes.buffer;
    if (buffer)
        buffer[line.end - buffer] = '\0';
    return line;
}
