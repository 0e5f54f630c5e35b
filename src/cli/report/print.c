#include "print.h"

#include <inttypes.h>

bool is_wide(uint32_t c)
{
    return (c >= 0x2E80 && c <= 0xA4CF) || (c >= 0xAC00 && c <= 0xD7A3) ||
           (c >= 0xF900 && c <= 0xFAFF) || (c >= 0xFF01 && c <= 0xFF60) ||
           (c >= 0x1F300 && c <= 0x1FAFF) || c >= 0x20000;
}

void print_escaped(FILE *to, const char *text)
{
    const char *plain = text;
    while (*text != '\0') {
        const char *const at = text;
        const uint32_t c = utf8_next(&text);
        if (c != NOT_UTF8 && !is_control(c))
            continue;
        fwrite(plain, 1, (size_t)(at - plain), to);
        if (text == at + 1)
            fprintf(to, "\\x%02x", (unsigned)(unsigned char)*at);
        else
            fprintf(to, "\\u%04x", (unsigned)c);
        plain = text;
    }
    fputs(plain, to);
}

void print_place(FILE *to, const char *file, struct position position)
{
    print_escaped(to, file);
    if (position.line > 0)
        fprintf(to, ":%" PRIu64, position.line);
    if (position.column > 0)
        fprintf(to, ":%" PRIu32, position.column);
    fputs(": ", to);
}

void print_character(uint32_t c)
{
    char text[5];
    *utf8_put(text, c) = '\0';
    print_escaped(stdout, text);
}

char *prepend_number(char *end, uint64_t number)
{
    do
        *--end = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    return end;
}

void print_cells(const uint32_t *cells, size_t count, size_t columns, const char marks[3],
                 char between)
{
    for (size_t i = 0; i < count; i++) {
        char text[48];
        char *const end = text + sizeof text;
        char *at = end;
        if (marks[2] != '\0')
            *--at = marks[2];
        at = prepend_number(at, cells[i] % columns + 1);
        *--at = marks[1];
        at = prepend_number(at, cells[i] / columns + 1);
        *--at = marks[0];
        if (i > 0)
            *--at = between;
        fwrite(at, 1, (size_t)(end - at), stdout);
    }
}

const char *unit_name(gridcheck_unit unit)
{
    static const char *const names[] = {"row", "column", "box"};
    return names[unit];
}

const char *board_verdict(gridcheck_status status)
{
    if (status == GRIDCHECK_UNDECIDED)
        return "undecided";
    return status == GRIDCHECK_YES ? "valid" : "invalid";
}

void report_message(const char *file, const char *label, const struct trouble *trouble)
{
    fflush(stdout); /* so that the two streams interleave in order */
    fputs("gridcheck: ", stderr);
    if (file)
        print_place(stderr, file, trouble->position);
    fputs(label, stderr);
    print_escaped(stderr, trouble->message);
    fputc('\n', stderr);
    fflush(stderr);
}
