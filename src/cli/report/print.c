/* Writes the parts that all results are made of: text, places, numbers and messages. */
#include "report.h"

bool is_wide(uint32_t c)
{
    static const uint32_t ranges[][2] = {{0x2E80, 0xA4CF},   {0xAC00, 0xD7A3},
                                         {0xF900, 0xFAFF},   {0xFF01, 0xFF60},
                                         {0x1F300, 0x1FAFF}, {0x20000, UINT32_MAX}};
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges && c >= ranges[i][0]; i++) {
        if (c <= ranges[i][1])
            return true;
    }
    return false;
}

void print_escaped(FILE *to, struct span text)
{
    const char *plain = text.at;
    while (!is_empty(text)) {
        const char *const at = text.at;
        const uint32_t c = utf8_next(&text.at);
        if (c != NOT_UTF8 && !is_control(c))
            continue;
        fwrite(plain, 1, (size_t)(at - plain), to);
        if (text.at == at + 1)
            fprintf(to, "\\x%02x", (unsigned)(unsigned char)*at);
        else
            fprintf(to, "\\u%04x", (unsigned)c);
        plain = text.at;
    }
    fwrite(plain, 1, (size_t)(text.end - plain), to);
}

char *put_number(char *to, uint64_t number)
{
    char digits[2 * 20] = {0}; /* so that 20 can be copied from wherever the number starts */
    char *start = digits + 20;
    do
        *--start = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    return (char *)memcpy(to, start, 20) + (digits + 20 - start);
}

void print_place(FILE *to, const struct origin *origin, struct position position)
{
    char text[48] = ":";
    char *end = position.line > 0 ? put_number(text + 1, position.line) : text;
    *end = ':';
    end = position.column > 0 ? put_number(end + 1, position.column) : end;
    memcpy(end, ": ", sizeof ": ");
    print_escaped(to, span_of(origin->file));
    fputs(text, to);
    if (!is_empty(origin->id)) {
        print_escaped(to, origin->id);
        fputs(": ", to);
    }
}

void print_character(uint32_t c)
{
    char text[5];
    *utf8_put(text, c) = '\0';
    print_escaped(stdout, span_of(text));
}

void print_cells(const uint32_t *cells, size_t count, size_t columns, const char marks[3],
                 char between)
{
    for (size_t i = 0; i < count; i++) {
        char text[48] = {between, marks[0]};
        char *end = put_number(text + 2, cells[i] / columns + 1);
        *end = marks[1];
        end = put_number(end + 1, cells[i] % columns + 1);
        end[0] = marks[2];
        end[1] = '\0';
        fputs(text + (i == 0), stdout);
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

void report_trouble(const struct origin *origin, const struct trouble *trouble)
{
    fflush(stdout); /* so that the two streams interleave in order */
    fputs("gridcheck: ", stderr);
    if (origin->file)
        print_place(stderr, origin, trouble->position);
    print_escaped(stderr, span_of(trouble->message));
    fputc('\n', stderr);
    fflush(stderr);
}
