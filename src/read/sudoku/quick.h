/* The quick way. Where there are only cells and separators, in whole rows, the cells are evenly
 * spaced, and can be gathered without the scanner:
 *
 *     [[5, 3, 0], [6, 0, 0], ...       a *gap* follows each cell but a row's last,
 *        ==  == ~~~~                   and a *row break* each row but the last
 *
 * It takes only what the scanner would read as the same board, and leaves all else to that. A
 * symbol is a digit or a capital, and a blank is a dot or 0. */
#ifndef READ_SUDOKU_QUICK_H
#define READ_SUDOKU_QUICK_H

#include "read/found.h"

/* The loops never leave early, so that a compiler can do 16 cells at a time. */
static inline bool are_digits_or_dots(const char *text, size_t count, unsigned side)
{
    uint8_t highest = 0;
    for (size_t i = 0; i < count; i++) {
        const uint8_t unless_dot = text[i] == '.' ? 0 : UINT8_MAX;
        const uint8_t value = (uint8_t)((text[i] ^ '0') & unless_dot);
        if (value > highest) /* with ?: the bytes become ints, which clang takes 4 at a time */
            highest = value;
    }
    return highest <= side;
}

/* Above 9x9, 0 may be a symbol. */
static inline bool are_plain_cells(const char *text, size_t count, unsigned side)
{
    if (side <= 9)
        return are_digits_or_dots(text, count, side);
    uint8_t others = 0;
    for (size_t i = 0; i < count; i++) {
        const int is_symbol =
            ((uint8_t)(text[i] - '1') < 9) | ((uint8_t)(text[i] - 'A') < side - 9);
        others = (uint8_t)(others | !(is_symbol | (text[i] == '.')));
    }
    return !others;
}

/* Is there a board of cells that touch at `text`, which has that many bytes? One that ends in .0
 * may be a number. */
static inline bool is_plain_board(const struct sudoku_format *format, const char *text)
{
    const size_t size = format->size;
    if (memcmp(text + size - 2, ".0", 2) == 0)
        return false;
    if (size == 81) /* with constants, the loop is unrolled */
        return are_digits_or_dots(text, 80, 9) && are_digits_or_dots(text + 80, 1, 9);
    return are_plain_cells(text, size, format->side);
}

/* The same for cells that were gathered from rows. The row 5.00 may be a number. */
static inline bool is_plain_grid(const struct sudoku_format *format, const char *cells)
{
    const struct span all = {cells, cells + format->size};
    return is_plain_board(format, cells) && !(contains(all, '.') && contains(all, '0'));
}

struct quick_board {
    struct cell_layout layout;
    const char *end;   /* of its last cell */
    const char *cells; /* in the text if they touch, and else in `room` */
    char room[MAX_BOARD_CELLS];
};

/* For a field that is one board and nothing else, but for brackets, quotes and spaces. */
bool quick_field(const struct sudoku_format *format, struct span text, struct quick_board *board);

enum { MOST_BOARDS_ON_LINE = 4 };

/* Finds the boards on a line that has nothing else but short fields, such as an id and a rating.
 * Returns the end of the line, or NULL unless it has just `count` boards. */
const char *quick_line(const struct sudoku_format *format, struct span text, size_t count,
                       const char *boards[MOST_BOARDS_ON_LINE]);

/* The commonest such line has only its board. */
static inline bool is_bare_line(const struct sudoku_format *format, struct span text)
{
    return span_bytes(text) > format->size && text.at[format->size] == '\n' &&
           is_plain_board(format, text.at);
}

#endif
