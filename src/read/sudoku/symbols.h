/* How a sudoku's cells are spelled. */
#ifndef READ_SUDOKU_SYMBOLS_H
#define READ_SUDOKU_SYMBOLS_H

#include "read/found.h"

/* A cell's value is 0 for a blank or a symbol from 1. Any other character is one of these. */
enum {
    NOT_A_CELL = 0xFD,
    JOINS = 0xFE, /* may stand between the cells of one board: a separator, quote or bracket */
    PARTS = 0xFF  /* ends a field, and any board with it: a colon, say */
};

/* The ways of spelling a cell, as a set. The bits below these are for the marks . _ * - ? x. */
enum {
    SPELLED_ZERO = 1 << 6,
    SPELLED_PLUS = 1 << 7,
    SPELLED_WORD = 1 << 8, /* X, -1, null, None or NaN */
    SPELLED_EMPTY = 1 << 9,
    SPELLED_BLANK = (1 << 10) - 1, /* all of those */
    SPELLED_NUMBER = 1 << 10       /* a symbol above 9, in digits */
};

struct cell {
    uint8_t value;     /* or NOT_A_CELL */
    uint16_t spelling; /* 0 for a symbol of one character */
};

/* `symbols` is NULL for 1-9 and A-P. */
bool sudoku_format_set(struct sudoku_format *format, unsigned box_rows, unsigned box_columns,
                       const char *symbols, struct trouble *trouble);

uint8_t wide_character_value(const struct sudoku_format *format, uint32_t c);

static inline uint8_t character_value(const struct sudoku_format *format, uint32_t c)
{
    return c < 128 ? format->value_of[c] : wide_character_value(format, c);
}

/* A cell among others with nothing between them. */
static inline struct cell character_cell(const struct sudoku_format *format, uint32_t c)
{
    const uint8_t value = character_value(format, c);
    return (struct cell){value < NOT_A_CELL ? value : (uint8_t)NOT_A_CELL,
                         (uint16_t)(c < 128 ? format->spelling_of[c] : 0)};
}

/* A cell between separators, where there are more ways to spell one. */
struct cell field_cell(const struct sudoku_format *format, struct span field);

/* Says why `text` is no cell. Returns false. */
bool fail_cell(struct trouble *trouble, const struct sudoku_format *format, const char *text,
               struct position position);

/* Above 9x9, 0 may be a symbol and not a blank. Fails if the board's `spellings` leave that open.
 */
bool check_zeros(const struct sudoku_format *format, struct entry *board, unsigned spellings);

#endif
