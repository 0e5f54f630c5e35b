/* Rows, and which of those that have joined are only rules, labels or padding.
 *
 *     ,1,2,3,...      One row too many that counts up is *labels*.
 *     ---------       A row of one mark is a *rule*, unless the others write their blanks with it.
 *     ,,,,,,,,        Empty fields are *padding* if the boards are whole without them.          */
#ifndef READ_SUDOKU_ROWS_H
#define READ_SUDOKU_ROWS_H

#include "cells.h"

/* What stands before a row on its line, from the least to the most. */
enum prefix {
    NO_PREFIX,
    PREFIX_NUMBER, /* Row 1: */
    PREFIX_NAME,   /* board = [ */
    PREFIX_LABEL,  /* Solution: */
    PREFIX_WORDS   /* it is */
};

/* What stands above a row, from the weakest to the strongest. */
enum gap { NO_GAP, GAP_RULE, GAP_BLANK_LINE };

struct row {
    struct cells fields;
    struct cell_counts counts;
    enum prefix prefix;
    enum gap gap;
    bool is_sure;       /* it has its own line, or joins another row, so it is no part of a note */
    bool is_labels;     /* ",1,2,3" or "a b c" and so on */
    unsigned rule_mark; /* of "---------" or ",,,,,,,,", which may be rules; else 0 */
    bool is_broken;     /* its line is damaged, and only holds a row's place */
};

struct rows {
    struct row *at;
    size_t count;
};

static inline struct position row_start(const struct row *row)
{
    return row->fields.at->position;
}

static inline uint64_t row_last_line(const struct row *row)
{
    return row->fields.at[row->fields.count - 1].position.line;
}

/* A side's worth of cells, perhaps with a label before them and padding; or a line of labels. */
bool is_row(struct cells cells, size_t side);

bool fail_row_length(struct trouble *trouble, struct position start, size_t cells, size_t wanted);

/* Is there a gap between every two rows? One of many may have been lost. */
bool is_double_spaced(struct rows rows);

bool has_sure_row(struct rows rows);

/* Copies the rows that are no rules into `room`. */
struct rows without_rules(struct rows all, size_t side, struct row room[]);

/* Rows less their rules, headers and padding. */
struct body {
    struct rows rows;
    bool is_headed;
    bool are_only_labels; /* a header alone, or "Row 1: 1,2,3,4" over "Row 2: 1,2,3,4" and so on */
};

/* `rows` are as without_rules gave them, and may be moved. */
struct body body_of(struct rows rows, size_t side);

/* How many rows would be left over, and be trouble, if no more came. */
size_t rows_left_over(const struct body *body, size_t side);

#endif
