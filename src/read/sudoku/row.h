/* One row of a sudoku grid, or a line that may be meant as one. */
#ifndef READ_SUDOKU_ROW_H
#define READ_SUDOKU_ROW_H

#include "symbols.h"

/* A label, the cells, and the empty field after a last separator. */
enum { ROW_ROOM = GRIDCHECK_MAX_SIDE + 2 };

struct sudoku_row {
    size_t width;   /* in fields, of which the first ROW_ROOM are kept */
    size_t illegal; /* how many of them are no cell */
    size_t symbols; /* and how many are symbols */
    struct cell cells[ROW_ROOM];
    struct position positions[ROW_ROOM];

    int32_t label;  /* what the first field would be as a label */
    bool is_header; /* the fields count up, one for each column */
    bool framed;    /* bars part the fields, so an empty last one is surely a cell */
    bool in_list;
    bool has_items; /* it is a list itself, not a string in one */

    /* For messages. */
    struct excerpt odd_field; /* the first that is no cell, unless that may be a label */
    struct position odd_at;
    bool odd_fields_differ;
    unsigned side_needed;   /* by its fields as cells; see sizes.h */
    size_t longest;         /* field, in characters, which may be a board of another size, */
    unsigned longest_needs; /* and the side needed by that */
};

/* Splits a line in whichever way makes it a row, or else in the way that best shows why not. */
void row_read(struct sudoku_row *row, const struct sudoku_format *format, struct span line,
              struct ruler ruler);

/* Or builds one from a list: start it, and add each item. */
void row_start(struct sudoku_row *row, struct position start, bool in_list);
struct cell row_add(struct sudoku_row *row, const struct sudoku_format *format, struct span field,
                    struct position position);

/* Is there a field for each column, after a label if `labelled`? */
bool row_has_width(const struct sudoku_row *row, const struct sudoku_format *format, bool labelled);

/* And is each of them a cell? */
bool row_is_whole(const struct sudoku_row *row, const struct sudoku_format *format, bool labelled);

static inline bool row_is_whole_either_way(const struct sudoku_row *row,
                                           const struct sudoku_format *format)
{
    return row_is_whole(row, format, false) || row_is_whole(row, format, true);
}

#endif
