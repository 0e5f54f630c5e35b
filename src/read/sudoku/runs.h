/* Cells that touch are a *group*. A *run* is single cells, or groups of one length, as far as a
 * word or a stop such as a colon.
 *
 *     5 3 . . 7 . . . .        53. .7. ...                                                      */
#ifndef READ_SUDOKU_RUNS_H
#define READ_SUDOKU_RUNS_H

#include "cells.h"

enum { MOST_RUN_CELLS = 6 * MAX_BOARD_CELLS };

/* A token's text, and what it can be. */
struct text {
    struct span span;
    size_t length; /* in characters */
    bool is_cell, is_group;
    struct cell cell; /* has the text's position, even if it is no cell */
};

/* "12" may be one cell or two, which only the end of the run shows, so it is kept both ways. */
struct run_room {
    struct cell by_text[MOST_RUN_CELLS], by_character[MOST_RUN_CELLS];
};

/* Start with the first two set, and the rest zero. */
struct cell_run {
    const struct sudoku_format *format;
    struct run_room *room;
    size_t texts, characters;
    size_t width;    /* of each text that is not empty; 0 if there is none, and 1 if they differ */
    bool has_groups; /* some text cannot be one cell */
    bool has_empty_field;
    bool has_dots; /* for blanks in its groups, or in the rows above, so a last dot is a cell too */
};

/* Makes ready for the first text of a run. */
static inline void run_start(struct cell_run *run, bool is_under_dots)
{
    run->has_dots = is_under_dots;
}

/* In `prose`, a full stop may follow a row. */
struct text text_of(const struct cell_run *run, struct span span, struct position position,
                    bool prose);

/* "5 12" takes "null", and "53." takes "6..", but not "6195". */
bool run_takes(const struct cell_run *run, const struct text *text);

/* Returns false if the run must end here. */
bool run_add(struct cell_run *run, const struct text *text);

/* In cells: of each text, and of the whole. */
size_t run_group_length(const struct cell_run *run);
size_t run_length(const struct cell_run *run);

/* 0 if the run is empty. */
uint64_t run_first_line(const struct cell_run *run);

/* Empties the run. Its cells last until the next is added. */
struct cells run_take(struct cell_run *run);

/* A run of 81 cells or a multiple, in groups of 1, 9 or 81, is boards. Empty fields are blanks, and
 * padding after the last board; failing that, they are spacers. Any other run gives no cells. */
struct cells cells_of_whole_boards(const struct sudoku_format *format, struct cells run,
                                   size_t group_length);

/* "5|-|0|3|-|1|" and so on is not three boards: it has three fields a cell, and one is a flag. */
bool has_flag_field(struct cells cells, size_t fields);

#endif
