/* Rows -> a block of rows that have joined -> boards (rules 6 to 9). They become boards only when
 * the block ends, since a lost row would shift all the rows after it. */
#ifndef READ_SUDOKU_BLOCK_H
#define READ_SUDOKU_BLOCK_H

#include "strays.h"

/* What stands before a row on its line: nothing, "Row 1:", "board = [" or "it is". */
enum lead { NO_LEAD, LEAD_NUMBER, LEAD_NAME, LEAD_WORDS };

/* What stands above a row, from the weakest to the strongest. */
enum gap { NO_GAP, GAP_RULE, GAP_BLANK_LINE };

enum { MOST_ROWS = 1000, MOST_BLOCK_CELLS = 25000 };
enum { MOST_FIELDS_A_CELL = 4 }; /* in a row that a spreadsheet has padded */

struct row {
    struct cells fields;
    struct cell_counts counts;
    enum lead lead;
    enum gap gap;
    bool is_sure;       /* it has its own line, or joins another row, so it is no part of a note */
    bool is_labels;     /* ",1,2,3" or "a b c" and so on */
    unsigned rule_mark; /* of "---------" or ",,,,,,,,", which may be rules; else 0 */
    bool is_broken;     /* its line only holds a row's place; see the block's fault */
};

struct rows {
    struct row *at;
    size_t count;
};

/* Start with the first three set, and the rest zero. */
struct block {
    const struct sudoku_format *format;
    struct records *records;
    struct strays *strays;
    size_t count, cell_count;
    uint64_t last_line;       /* of the last row; 0 if there is none */
    enum lead last_lead;      /* of that row */
    enum gap gap;             /* under it */
    struct trouble fault;     /* of the first broken row; its line is 0 if there is none */
    struct broken_rows above; /* the damaged lines that touch its top */
    bool above_is_told;
    size_t rows_above_note; /* of a part of a board that a note has just cut off from it */
    struct row rows[MOST_ROWS], kept_rows[MOST_ROWS];
    struct cell cells[MOST_BLOCK_CELLS];
};

/* ---- block.c: which rows join ---- */

/* A side's worth of cells, perhaps with a label before them and padding; or a line of labels. */
bool is_row(struct cells cells, size_t side);

void block_add_row(struct block *block, struct cells cells, enum lead lead, bool has_own_line);
void block_add_gap(struct block *block, enum gap gap);
void block_end(struct block *block);

/* Amid a board, a damaged line keeps its row's place, so that the rows below it do not run on into
 * the next board. Elsewhere this returns false. */
bool block_add_broken_row(struct block *block, struct position start, const struct trouble *fault);

/* For a line that is no row. */
void block_end_at_note(struct block *block);

bool block_has_dots(const struct block *block);

/* A bracket or a line that holds several rows ends their block, but "[5,3,...]" does not. */
void block_end_since(struct block *block, struct position start);

/* Rows beside a one-line board may be only numbers as long as rows: "123456789","53..7..." */
void block_end_beside_board(struct block *block, uint64_t line);

/* Is the block just one row, on this line, that has too few cells or too many? */
bool block_is_damaged_line(const struct block *block, uint64_t line);

/* Empties the block if it starts on this line, which has had its result. */
void block_forget_line(struct block *block, uint64_t line);

/* ---- grids.c: which of them are rules, headers or padding, and what the rest make ---- */

/* Is there a gap between every two rows? One of many may have been lost. */
bool is_double_spaced(struct rows rows);

/* The rows are copied, and last until the next call. */
struct rows rows_less_rules(struct block *block);

/* How many rows would be left over, and be trouble, if the block ended here. */
size_t rows_left_over(struct block *block);

bool fail_row_length(struct trouble *trouble, struct position start, size_t cells, size_t wanted);

/* Gives the block's boards, or its trouble, or its rows as strays. */
void add_grids(struct block *block);

#endif
