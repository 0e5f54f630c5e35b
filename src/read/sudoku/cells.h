/* What characters and cells are, which depends on --box and --symbols (rule 2). */
#ifndef READ_SUDOKU_CELLS_H
#define READ_SUDOKU_CELLS_H

#include "reader.h"

/* A cell's value is a symbol from 1, or one of these. */
enum { BLANK = 0, NOT_A_CELL = 0x80 };

/* How a cell is written, as far as that tells a row of blanks from a rule. Each is one bit. */
enum { EMPTY_FIELD = 1, RULE_MARKS = 2 | 4 | 8 | 16, DOT = 32, ZERO = 64, OTHER_MARK = 128 };

struct cell {
    struct position position;
    uint32_t character; /* 0 unless it is written as one */
    uint8_t value, mark;
    uint8_t rank; /* as a label: its number, or its capital letter */
    bool is_escaped : 1;
    bool has_full_stop : 1; /* "1." may number a row */
};

struct cells {
    struct cell *at;
    size_t count;
};

struct cell_counts {
    size_t filled;  /* cells that are not empty fields */
    size_t good;    /* those of them that are symbols or blanks */
    unsigned marks; /* of the filled ones */
};

static inline struct cells cells_after(struct cells cells, size_t count)
{
    return (struct cells){cells.at + count, cells.count - count};
}

static inline bool is_unicode_escape(const char *at)
{
    return at[0] == '\\' && at[1] == 'u' && strspn(at + 2, "0123456789abcdefABCDEF") >= 4;
}

/* Reads one character, which may be written as a \u escape, and steps over it. */
uint32_t next_escaped_character(const char **at);

static inline uint32_t next_character(const char **at)
{
    return is_unicode_escape(*at) ? next_escaped_character(at) : utf8_next(at);
}

static inline uint32_t peek_character(const char *at)
{
    return next_character(&at);
}

uint8_t value_of(const struct sudoku_format *format, uint32_t c);
struct cell character_cell(const struct sudoku_format *format, uint32_t c);

/* Can the text be one cell, if perhaps a bad one? So can "", z, 12, 5.0e0 and null. */
bool is_one_cell(const struct sudoku_format *format, struct span text, struct cell *cell);

struct cell_counts count_cells(struct cells cells);

/* Moves the filled cells to the front; with `only_good`, just the symbols and blanks. */
struct cells filled_cells(struct cells cells, bool only_good);

/* Do the last `count` filled cells go 0 1 2, 1 2 3 or a b c, as labels do? */
bool counts_up(struct cells cells, size_t count);

/* Are the cells all different symbols? */
bool has_each_symbol(struct cells cells);

/* What the cell would be on the largest board, where a letter is a symbol too. */
unsigned largest_value(const struct cell *cell);

/* Adds to the message each --box that has this side. Returns false if there is none. */
bool advise_boxes(const struct sudoku_format *format, size_t side, struct trouble *trouble);

/* Fails at the first cell that is neither a symbol nor a blank. */
bool check_cells(struct cells cells, struct trouble *trouble);

/* Makes a board, or an unreadable one, of the cells from `first` on. */
void make_board(const struct sudoku_format *format, struct cell *first, struct entry *board);

/* The same in one step, for text of a byte a cell. Returns false if it needs a closer look. */
bool make_plain_board(const struct sudoku_format *format, const char *text, struct position start,
                      struct entry *board);

#endif
