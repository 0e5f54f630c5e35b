/* Counts boards, remembers the latest, and hands each to the listener. */
#include "findings.h"

static void remember(struct findings *findings, const struct entry *board)
{
    findings->readable_boards++;
    findings->recent.line_marks = board->is_grid ? 0 : board->marks;
    memcpy(findings->recent.cells, board->cells, board->size);
}

void found_quick_boards(struct findings *findings, uint64_t count, const char *cells, bool is_grid)
{
    const struct sudoku_format *const format = findings->format;
    findings->counts.boards += count;
    findings->readable_boards += count;
    findings->recent.line_marks = 0;
    for (size_t i = 0; i < format->size; i++) {
        findings->recent.cells[i] = format->value_of[(unsigned char)cells[i]];
        findings->recent.line_marks |= is_grid ? 0U : format->mark_of[(unsigned char)cells[i]];
    }
}

static void hand_over(struct findings *findings, const struct entry *board, bool is_one_line)
{
    if (board->kind == ENTRY_BOARD)
        remember(findings, board);
    if (!findings->listener.take_board(findings->listener.owner, board))
        return;
    findings->counts.boards++;
    if (is_one_line)
        findings->counts.one_line_boards++;
}

void found_board(struct findings *findings, const struct entry *board)
{
    hand_over(findings, board, false);
}

void found_one_line_board(struct findings *findings, const struct entry *board)
{
    hand_over(findings, board, true);
}

void found_unreadable(struct findings *findings, const struct trouble *trouble, uint64_t last_line)
{
    struct entry board;
    entry_begin(&board, ENTRY_UNREADABLE, trouble->position, last_line);
    board.trouble = *trouble;
    found_board(findings, &board);
}

void forget_recent_board(struct findings *findings)
{
    findings->recent = (struct recent_board){0};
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

bool is_recent(const struct findings *findings, gridcheck_unit kind, const uint8_t *values)
{
    const struct sudoku_format *const format = findings->format;
    const uint8_t *const cells = findings->recent.cells;
    for (unsigned n = 0; n < format->side; n++) {
        unsigned same = 0;
        while (same < format->side && values[same] == cells[cell_in_unit(format, kind, n, same)])
            same++;
        if (same == format->side)
            return true;
    }
    return false;
}

bool is_recent_unit(const struct findings *findings, const uint8_t *values)
{
    return is_recent(findings, GRIDCHECK_ROW, values) ||
           is_recent(findings, GRIDCHECK_COLUMN, values) ||
           is_recent(findings, GRIDCHECK_BOX, values);
}

bool cells_are_recent_unit(const struct findings *findings, const struct cell *first)
{
    uint8_t values[GRIDCHECK_MAX_SIDE] = {0};
    for (size_t i = 0; i < findings->format->side; i++)
        values[i] = first[i].value;
    return is_recent_unit(findings, values);
}
