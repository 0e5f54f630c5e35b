/* How a sudoku's cells are spelled. */
#ifndef READ_SUDOKU_SYMBOLS_H
#define READ_SUDOKU_SYMBOLS_H

#include "../span.h"
#include "gridcheck.h"

enum { MAX_BOARD_CELLS = GRIDCHECK_MAX_SIDE * GRIDCHECK_MAX_SIDE };

/* A cell's value is 0 for a blank or a symbol from 1. A character may also be: */
enum { NOT_A_CELL = 0xFE, DELIMITER = 0xFF /* parts the fields of a collection */ };

/* The ways of writing a blank, as a set. The bits below these are for the other marks. */
enum {
    MARK_ZERO = 1 << 7,
    MARK_WORD = 1 << 8, /* -1, null or None */
    MARK_EMPTY = 1 << 9
};

struct sudoku_format {
    unsigned box_rows, box_columns, side;
    bool own_symbols;
    uint32_t symbols[GRIDCHECK_MAX_SIDE + 1]; /* by value; [0] is '.' */
    uint8_t value_of[128];                    /* by ASCII character */
    uint8_t mark_of[128];
};

/* `symbols` is NULL for 1-9 and A-P. */
bool sudoku_format_set(struct sudoku_format *format, unsigned box_rows, unsigned box_columns,
                       const char *symbols, struct trouble *trouble);

uint8_t wide_character_value(const struct sudoku_format *format, uint32_t c);

static inline uint8_t character_value(const struct sudoku_format *format, uint32_t c)
{
    return c < 128 ? format->value_of[c] : wide_character_value(format, c);
}

/* The value of a field, or NOT_A_CELL. Adds a blank's mark to `marks`. */
uint8_t field_value(const struct sudoku_format *format, struct span field, unsigned *marks);

/* How many characters are cells, and how many are neither cells nor delimiters. */
struct census {
    size_t cells, others;
};
struct census census_of(const struct sudoku_format *format, struct span text);

/* Says why `text` is no cell. Returns false. */
bool fail_cell(struct trouble *trouble, const struct sudoku_format *format, struct span text,
               struct position position);

/* The end of a message, naming the --box that would suit rows of `width` cells or one-line boards
 * of `length`. It is empty if none would. */
struct size_hint {
    char text[112];
};
struct size_hint size_hint(const struct sudoku_format *format, size_t width, size_t length);

#endif
