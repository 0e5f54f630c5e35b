/* The rule of sudoku: no symbol twice in a row, a column or a box.
 *
 * This is the plain validator. It goes through the cells once, and keeps for each row, column and
 * box the set of symbols seen there so far. Symbol s is bit s of a set. */
#include "checks.h"

#include <string.h>

bool gridcheck_private_obeys_rule(const uint8_t *cells, unsigned box_rows, unsigned box_columns)
{
    const unsigned side = box_rows * box_columns;
    uint32_t in_column[GRIDCHECK_MAX_SIDE] = {0};
    uint32_t in_box[GRIDCHECK_MAX_SIDE] = {0};
    uint32_t repeated = 0;
    for (unsigned row = 0; row < side; row++) {
        uint32_t in_row = 0;
        unsigned box = row - row % box_rows; /* the first of those that this row crosses */
        for (unsigned column = 0; column < side; box++) {
            for (const unsigned end = column + box_columns; column < end; column++) {
                const uint32_t symbol = UINT32_C(1) << *cells++;
                repeated |= symbol & (in_row | in_column[column] | in_box[box]);
                in_row |= symbol;
                in_column[column] |= symbol;
                in_box[box] |= symbol;
            }
        }
    }
    return repeated <= 1; /* bit 0 is the blank, which may repeat */
}

/* Larger than any side if the character is no cell. It has no branch, so that a compiler can do 16
 * cells at a time. */
static uint8_t value_of(uint8_t c)
{
    const uint8_t digit = (uint8_t)(c - '0');
    const uint8_t letter = (uint8_t)(c - 'A');
    const uint8_t of_other = c == '.' ? 0 : UINT8_MAX;
    const uint8_t of_letter = letter <= 'P' - 'A' ? (uint8_t)(letter + 10) : of_other;
    return digit <= 9 ? digit : of_letter;
}

bool gridcheck_private_read_cells(const char *restrict text, unsigned side, uint8_t *restrict cells)
{
    uint8_t highest = 0;
    for (unsigned cell = 0; cell < side * side; cell++) {
        cells[cell] = value_of((uint8_t)text[cell]);
        if (cells[cell] > highest)
            highest = cells[cell];
    }
    return highest <= side;
}

gridcheck_status gridcheck_sudoku(const char *board)
{
    uint8_t cells[81];
    if (!board)
        return GRIDCHECK_BAD_ARGUMENT;
    if (strlen(board) != sizeof cells || !gridcheck_private_read_cells(board, 9, cells))
        return GRIDCHECK_BAD_BOARD;
    return gridcheck_private_obeys_rule(cells, 3, 3) ? GRIDCHECK_YES : GRIDCHECK_NO;
}
