/* Text on its way to a stream. A data set may have a million results, for which printf, and even a
 * call to fwrite for each, is too slow. */
#ifndef REPORT_OUTPUT_H
#define REPORT_OUTPUT_H

#include "read/span.h"

#include <stdio.h>

struct output {
    FILE *file;
    size_t used;
    char text[32768];
};

/* All that goes to stdout. */
extern struct output results;

void output_flush(struct output *out);

/* Returns where so many bytes may be written, which are at most a few thousand. */
static inline char *output_room(struct output *out, size_t bytes)
{
    if (out->used + bytes > sizeof out->text)
        output_flush(out);
    return out->text + out->used;
}

static inline void put_span(struct output *out, struct span text)
{
    if (span_bytes(text) > sizeof out->text) {
        output_flush(out);
        fwrite(text.at, 1, span_bytes(text), out->file);
        return;
    }
    memcpy(output_room(out, span_bytes(text)), text.at, span_bytes(text));
    out->used += span_bytes(text);
}

static inline void put_text(struct output *out, const char *text)
{
    put_span(out, span_of(text));
}

static inline void put_byte(struct output *out, char byte)
{
    *output_room(out, 1) = byte;
    out->used++;
}

/* For one of two digits or more. */
void put_long_number(struct output *out, uint64_t number);

static inline void put_number(struct output *out, uint64_t number)
{
    if (number < 10)
        put_byte(out, (char)('0' + number));
    else
        put_long_number(out, number);
}

/* As printf does, for a line or so of our own text, where speed does not matter. */
void put_format(struct output *out, const char *format, ...) PRINTF_LIKE(2);

/* A user's text, with control characters and bad bytes escaped. */
void put_escaped(struct output *out, struct span text);
void put_character(struct output *out, uint32_t c);

/* Writes each cell as its row and column, from 1, between the three `marks`; and `between` them. */
void put_cells(struct output *out, const uint32_t *cells, size_t count, size_t columns,
               const char marks[3], char between);

#endif
