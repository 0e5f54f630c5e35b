/* Writes the parts that all results are made of: text, numbers and cells. */
#include "output.h"

#include <stdarg.h>

struct output results;

void output_flush(struct output *out)
{
    fwrite(out->text, 1, out->used, out->file);
    out->used = 0;
}

void put_long_number(struct output *out, uint64_t number)
{
    enum { MOST_DIGITS = 20 };
    size_t length = 2;
    for (uint64_t power = 100; length < MOST_DIGITS && number >= power; power *= 10)
        length++;
    char *const start = output_room(out, length);
    out->used += length;
    for (char *at = start + length; at > start; number /= 10)
        *--at = (char)('0' + number % 10);
}

void put_format(struct output *out, const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    put_text(out, text);
}

void put_escaped(struct output *out, struct span text)
{
    const char *plain = text.at;
    while (!is_empty(text)) {
        const char *const at = text.at;
        const uint32_t c = utf8_next(&text.at);
        if (c != NOT_UTF8 && !is_control(c))
            continue;
        char escape[16];
        if (text.at == at + 1)
            snprintf(escape, sizeof escape, "\\x%02x", (unsigned)(unsigned char)*at);
        else
            snprintf(escape, sizeof escape, "\\u%04x", (unsigned)c);
        put_span(out, (struct span){plain, at});
        put_text(out, escape);
        plain = text.at;
    }
    put_span(out, (struct span){plain, text.end});
}

void put_character(struct output *out, uint32_t c)
{
    char text[5] = {0};
    if (c >= ' ' && c <= '~')
        put_byte(out, (char)c);
    else
        put_escaped(out, (struct span){text, utf8_put(text, c)});
}

void put_cells(struct output *out, const uint32_t *cells, size_t count, size_t columns,
               const char marks[3], char between)
{
    for (size_t i = 0; i < count; i++) {
        if (i > 0)
            put_byte(out, between);
        put_byte(out, marks[0]);
        put_number(out, cells[i] / (uint32_t)columns + 1);
        put_byte(out, marks[1]);
        put_number(out, cells[i] % (uint32_t)columns + 1);
        if (marks[2] != '\0')
            put_byte(out, marks[2]);
    }
}
