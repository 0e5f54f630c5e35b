/* The input lines of the valid boards, or of the failed ones, as grep would print them. */
#include "report.h"

static void put_lines(struct span lines, bool is_grid)
{
    if (is_empty(lines))
        return;
    put_span(&results, lines);
    if (lines.end[-1] != '\n' && lines.end[-1] != '\r')
        put_byte(&results, '\n');
    if (is_grid)
        put_byte(&results, '\n');
}

const struct reporter lines_reporter = {.lines = put_lines};
