/* One row of a sudoku grid. */
#ifndef READ_SUDOKU_ROW_H
#define READ_SUDOKU_ROW_H

#include "symbols.h"

/* How a row ends, as further members of its set of marks. */
enum {
    ENDS_EMPTY = MARK_EMPTY << 1,    /* its last cell is an empty field */
    ENDS_SEPARATOR = MARK_EMPTY << 2 /* a separator follows its last cell */
};

struct sudoku_row {
    enum { ROW_SURE, ROW_DOUBTFUL /* a rule, or else all blanks */, ROW_DAMAGED } kind;
    size_t width;
    size_t illegal; /* how many of its fields are no cell */
    unsigned marks;
    unsigned parting; /* what lies between it and the row before; see grid.h */
    uint8_t cells[GRIDCHECK_MAX_SIDE];
    struct position positions[GRIDCHECK_MAX_SIDE];
    struct trouble trouble; /* if damaged */
};

/* Reads a line as a row, sure or damaged. Returns true for sure. */
bool row_read(struct sudoku_row *row, const struct sudoku_format *format, struct span line,
              struct ruler ruler);

/* Or builds one from a list: clear it, add each item, and finish it. */
void row_clear(struct sudoku_row *row, struct position start);
void row_add(struct sudoku_row *row, const struct sudoku_format *format, struct span field,
             struct position position);
bool row_finish(struct sudoku_row *row, const struct sudoku_format *format);

#endif
