/* A *cell* is a symbol, a blank, a whole number, a null or an empty field. Which characters are
 * symbols depends on --box and --symbols.
 *
 *     5  .  x  5.0  NaN  the gap in ,,                                                          */
#ifndef READ_SUDOKU_CELLS_H
#define READ_SUDOKU_CELLS_H

#include "read/found.h"

/* A cell's value is a symbol from 1, or one of these. */
enum { BLANK = 0, NOT_A_CELL = 0x80 };

/* How a cell is written, as far as that tells a row of blanks from a rule. Each is one bit. */
enum {
    EMPTY_FIELD = 1,
    DASH = 2,
    UNDERSCORE = 4,
    STAR = 8,
    PLUS = 16,
    DOT = 32,
    ZERO = 64,
    OTHER_MARK = 128,
    RULE_MARKS = DASH | UNDERSCORE | STAR | PLUS
};

static inline bool is_at_most_one_mark(unsigned marks)
{
    return (marks & (marks - 1)) == 0;
}

struct cell {
    struct position position;
    uint32_t character; /* 0 unless it is written as one */
    uint8_t value, mark;
    uint8_t rank; /* as a label: its number, or its capital letter */
    bool is_escaped : 1;
    bool has_full_stop : 1; /* "1." may number a row */
};

enum { MOST_FIELDS_A_CELL = 4 }; /* in a row that a spreadsheet has padded */

struct cells {
    struct cell *at;
    size_t count;
};

#define NO_CELLS ((struct cells){NULL, 0})

static inline struct cells cells_after(struct cells cells, size_t count)
{
    return (struct cells){cells.at + count, cells.count - count};
}

/* ---- Characters, which may be written as \u escapes ---- */

static inline bool is_unicode_escape(const char *at)
{
    return at[0] == '\\' && at[1] == 'u' && strspn(at + 2, "0123456789abcdefABCDEF") >= 4;
}

uint32_t next_escaped_character(const char **at);

/* Reads one character, and steps over it. */
static inline uint32_t next_character(const char **at)
{
    return is_unicode_escape(*at) ? next_escaped_character(at) : utf8_next(at);
}

static inline uint32_t peek_character(const char *at)
{
    return next_character(&at);
}

/* As East Asian text writes 0 to 9. They are no cells. */
static inline bool is_wide_digit(uint32_t c)
{
    return c >= 0xFF10 && c <= 0xFF19;
}

uint8_t value_beyond_ascii(const struct sudoku_format *format, uint32_t c);

static inline uint8_t value_of(const struct sudoku_format *format, uint32_t c)
{
    return c < 0x80 ? format->value_of[c] : value_beyond_ascii(format, c);
}

struct character_count {
    size_t all, cells;
};

static inline struct character_count count_cell_characters(const struct sudoku_format *format,
                                                           struct span text)
{
    struct character_count count = {0, 0};
    for (; text.at < text.end; count.all++)
        count.cells += value_of(format, next_character(&text.at)) != NOT_A_CELL;
    return count;
}

/* ---- One cell ---- */

struct cell character_cell(const struct sudoku_format *format, uint32_t c);

/* Can the text be one cell, if perhaps a bad one? So can "", z, 12, 5.0e0 and null. */
bool is_one_cell(const struct sudoku_format *format, struct span text, struct cell *cell);

/* What the cell would be on the largest board, where a letter is a symbol too. */
unsigned largest_value(const struct cell *cell);

/* ---- Several cells ---- */

static inline bool is_filled(const struct cell *cell)
{
    return cell->mark != EMPTY_FIELD;
}

static inline bool is_good(const struct cell *cell)
{
    return is_filled(cell) && cell->value != NOT_A_CELL;
}

struct cell_counts {
    size_t filled;  /* cells that are not empty fields */
    size_t good;    /* those of them that are symbols or blanks */
    size_t blanks;  /* empty fields too */
    unsigned marks; /* of the filled ones */
};

struct cell_counts count_cells(struct cells cells);

/* Moves the cells that it keeps to the front. */
struct cells keep_cells(struct cells cells, bool (*is_wanted)(const struct cell *));

/* Do the last `count` filled cells go 0 1 2, 1 2 3 or a b c, as labels do? */
bool counts_up(struct cells cells, size_t count);

/* Are the cells all different symbols? */
bool has_each_symbol(struct cells cells);

/* Fails at the first cell that is neither a symbol nor a blank. */
bool check_cells(struct cells cells, struct trouble *trouble);

#endif
