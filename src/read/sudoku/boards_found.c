/* Counts boards, remembers the latest, and hands each to the listener. */
#include "boards_found.h"

void found_quick_boards(struct boards_found *found, uint64_t count, const char *cells, bool is_grid)
{
    const struct sudoku_format *const format = found->format;
    found->counts.boards += count;
    found->readable_boards += count;
    found->recent.line_marks = 0;
    for (size_t i = 0; i < format->size; i++) {
        found->recent.cells[i] = format->value_of[(unsigned char)cells[i]];
        found->recent.line_marks |= is_grid ? 0U : format->mark_of[(unsigned char)cells[i]];
    }
}

bool found_board(struct boards_found *found, const struct entry *board)
{
    if (board->kind == ENTRY_BOARD) {
        found->readable_boards++;
        found->recent.line_marks = board->is_grid ? 0 : board->marks;
        memcpy(found->recent.cells, board->cells, board->size);
    }
    const bool does_count = found->listener.take_board(found->listener.owner, board);
    found->counts.boards += does_count;
    return does_count;
}

void found_one_line_board(struct boards_found *found, const struct entry *board)
{
    if (found_board(found, board))
        found->counts.one_line_boards++;
}

void found_unreadable(struct boards_found *found, const struct trouble *trouble, uint64_t last_line)
{
    struct entry board;
    entry_begin(&board, ENTRY_UNREADABLE, trouble->position, last_line);
    board.trouble = *trouble;
    found_board(found, &board);
}

void forget_recent_board(struct boards_found *found)
{
    found->recent = (struct recent_board){0};
}

/* ---- Notes often quote the rows, columns and boxes of the board above them ---- */

/* Which of the board's cells is the i-th of the n-th unit of this kind. */
static unsigned cell_in_unit(const struct sudoku_format *format, gridcheck_unit kind, unsigned n,
                             unsigned i)
{
    const unsigned high = format->box_rows;
    const unsigned wide = format->box_columns;
    if (kind == GRIDCHECK_ROW)
        return n * format->side + i;
    if (kind == GRIDCHECK_COLUMN)
        return i * format->side + n;
    return (n / high * high + i / wide) * format->side + n % high * wide + i % wide;
}

bool is_recent(const struct boards_found *found, gridcheck_unit kind, const uint8_t *values)
{
    const struct sudoku_format *const format = found->format;
    const uint8_t *const cells = found->recent.cells;
    for (unsigned n = 0; n < format->side; n++) {
        unsigned same = 0;
        while (same < format->side && values[same] == cells[cell_in_unit(format, kind, n, same)])
            same++;
        if (same == format->side)
            return true;
    }
    return false;
}

bool is_recent_unit(const struct boards_found *found, const uint8_t *values)
{
    return is_recent(found, GRIDCHECK_ROW, values) || is_recent(found, GRIDCHECK_COLUMN, values) ||
           is_recent(found, GRIDCHECK_BOX, values);
}

bool cells_are_recent_unit(const struct boards_found *found, const struct cell *first)
{
    uint8_t values[GRIDCHECK_MAX_SIDE] = {0};
    for (size_t i = 0; i < found->format->side; i++)
        values[i] = first[i].value;
    return is_recent_unit(found, values);
}
