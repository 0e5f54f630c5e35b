/* The input lines of the valid boards, or of the failed ones, as grep would print them. */
#include "report.h"

static void print_lines(struct span lines, bool is_grid)
{
    if (is_empty(lines))
        return;
    fwrite(lines.at, 1, span_bytes(lines), stdout);
    if (!ends_with(lines, "\n") && !ends_with(lines, "\r"))
        putchar('\n');
    if (is_grid)
        putchar('\n');
}

/* Lines that follow one another go out in one write. */
static void print_records(const char *file, const struct batch *batch, size_t from, size_t to)
{
    (void)file;
    for (size_t i = from; i < to;) {
        struct span lines = batch->lines[i++];
        while (i < to && !batch->is_grid && batch->lines[i].at == lines.end)
            lines.end = batch->lines[i++].end;
        print_lines(lines, batch->is_grid);
    }
}

const struct reporter valid_lines_reporter = {.lines = print_lines, .valid_records = print_records};
const struct reporter failed_lines_reporter = {.lines = print_lines};
