/* Rows join into a *block* until words come between or beside them. Every row may have a number,
 * the first a name, and any a # remark.
 *
 *     Row 2: 6 . . 1 9 5 . . .
 *
 * They become boards only when the block ends, since a lost row would shift all those after it. */
#ifndef READ_SUDOKU_BLOCK_H
#define READ_SUDOKU_BLOCK_H

#include "grids.h"

enum { MOST_ROWS = 1000, MOST_BLOCK_CELLS = 25000 };

struct block_room {
    struct row rows[MOST_ROWS];
    struct row rows_less_rules[MOST_ROWS];
    struct cell cells[MOST_BLOCK_CELLS];
};

/* Start with the first four set, and the rest zero. */
struct block {
    struct boards_found *found;
    struct unused_cells *unused;
    struct block_room *room;
    bool cannot_wait; /* each board is wanted as soon as its last line is read */

    size_t count, cell_count;
    uint64_t last_line;      /* of the last row; 0 if there is none */
    enum prefix last_prefix; /* of that row */
    enum gap gap;            /* under it */
    struct damage damage;
    size_t rows_above_note; /* of a part of a board that a note has just cut off from it */
};

/* In a list there are no rules. */
void block_add_row(struct block *block, struct cells cells, enum prefix prefix, bool has_own_line,
                   bool is_in_list);
void block_add_gap(struct block *block, enum gap gap);

/* Amid a board, a damaged line keeps its row's place, so that the rows below it do not run on into
 * the next board. Elsewhere this returns false. */
bool block_add_broken_row(struct block *block, struct position start, const struct trouble *fault);

void block_end(struct block *block);

/* For a line that is no row. */
void block_end_at_note(struct block *block);

/* A bracket or a line that holds several rows ends their block, but "[5,3,...]" does not. */
void block_end_since(struct block *block, struct position start);

/* Rows beside a one-line board may be only numbers as long as rows: "123456789","53..7..." */
void block_end_beside_board(struct block *block, uint64_t line);

/* Empties the block if it starts on this line, which has had its result. */
void block_forget_line(struct block *block, uint64_t line);

/* 0 if the block is empty. */
uint64_t block_first_line(const struct block *block);

/* Does its last row write a blank as a dot? */
bool block_has_dots(const struct block *block);

/* Does the block start on this line, with a row that has too few cells or too many? */
bool block_is_damaged_line(const struct block *block, uint64_t line);

#endif
