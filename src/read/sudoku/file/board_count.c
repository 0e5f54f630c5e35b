/* Notes the count at the top of a file, and checks it at the end. */
#include "board_count.h"

#include <inttypes.h>

static bool is_lone_number(const struct sudoku_format *format, struct span line, uint64_t *number)
{
    struct span text = trim(line);
    if (span_bytes(text) >= format->side || contains(line, '\t')) /* so it may be a row */
        return false;
    return take_number(&text, number) && is_empty(text);
}

void board_count_add_line(struct board_count *count, const struct sudoku_format *format,
                          struct span line, uint64_t line_number, uint64_t boards)
{
    const bool is_first = !count->has_seen_line;
    count->has_seen_line = true;
    if (!is_first && count->line == 0)
        return;
    uint64_t number = 0;
    if (!is_lone_number(format, line, &number))
        return;
    if (is_first) {
        count->count = number;
        count->line = line_number;
    }
    if (count->boards_above_number == 0)
        count->boards_above_number = boards;
}

bool board_count_check(const struct board_count *count, const struct sudoku_format *format,
                       uint64_t boards, bool has_one_line_board, struct trouble *trouble)
{
    if (count->line == 0 || count->count == boards)
        return true;
    /* It may also be the 1 above the first of numbered boards, or the size of one grid: 9 or 3. */
    const bool are_numbered = count->boards_above_number > 0 && count->boards_above_number < boards;
    const bool is_one_grid = boards == 1 && !has_one_line_board;
    const bool may_be_size = count->count == format->side || count->count == format->box_rows;
    if (are_numbered || (is_one_grid && may_be_size))
        return true;
    return fail(trouble, (struct position){count->line, 1},
                "this count says %" PRIu64 " boards, but the file has %" PRIu64, count->count,
                boards);
}
