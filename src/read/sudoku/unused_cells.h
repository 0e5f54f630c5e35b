/* Cells that make no board all come here, the only place that may skip them.
 * A few are a note. But half a board of them since the latest board is an unreadable board, and so
 * are all the rows of a board but one. */
#ifndef READ_SUDOKU_UNUSED_CELLS_H
#define READ_SUDOKU_UNUSED_CELLS_H

#include "boards_found.h"

/* Lines that follow each other, and look like damaged rows. */
struct broken_rows {
    size_t count;
    uint64_t last_line;
    struct trouble fault; /* of the first */
};

/* A rule may stand between two rows. */
static inline bool is_next_row(uint64_t line_above, uint64_t line)
{
    return line <= line_above + 2;
}

/* Start with `found` set, and the rest zero. */
struct unused_cells {
    struct boards_found *found;
    uint64_t boards; /* that had been found when this count began */

    /* What has been skipped since then. */
    struct position start;
    size_t cells;         /* in no whole row */
    size_t rows;          /* whole, but among words */
    bool has_new_row;     /* one of those does not just check the latest board */
    unsigned prose_lines; /* since `start` */
    uint64_t short_line;  /* the latest line of just a few cells */
    struct broken_rows broken;
    bool is_told; /* so more of them are no new trouble */
};

/* Over half a row of cells among words, or a whole row that is in no board. They may be moved. */
void unused_add_run(struct unused_cells *unused, struct cells run);

/* A line such as "53  7", which may be a row with spaces for blanks. Its `count` cells, with
 * those spaces, are `width` wide. */
void unused_add_short_line(struct unused_cells *unused, struct position start, size_t count,
                           size_t width);

/* <td>5</td> among tags that hold no cell. */
void unused_add_tagged_cells(struct unused_cells *unused, struct position start, size_t count);

void unused_add_prose_line(struct unused_cells *unused);

/* Takes each line that is no row, before its cells. `fault` is NULL unless it is a damaged row. */
void unused_note_line(struct unused_cells *unused, const struct trouble *fault);

/* The damaged rows just above this line, or NULL. */
const struct broken_rows *unused_broken_above(struct unused_cells *unused, uint64_t line);

/* Have those been told of, so that this line is only more of the same trouble? */
bool unused_go_on_at(struct unused_cells *unused, uint64_t line);

/* Forgets what has been skipped. */
void unused_restart(struct unused_cells *unused);

#endif
