/* Follows the lists of a sudoku file. An innermost list or a string is a row, unless it is a whole
 * board. An object may hold anything beside its board, but a list of boards holds only boards. */
#ifndef READ_SUDOKU_LISTS_H
#define READ_SUDOKU_LISTS_H

#include "block.h"
#include "fellows.h"

struct open_list {
    uint64_t rows_before, boards_before; /* when it opened */
    struct position passed_over;         /* the first member that held no board */
    bool is_empty;
    struct record record;        /* if it is an object */
    uint64_t content_before_key; /* rows and boards, at its latest key */
};

/* Start with the first four set, and the rest zero. */
struct lists {
    const struct pieces *pieces;
    struct entries *entries;
    struct block *block;
    struct fellows *fellows;

    uint64_t rows;                          /* so far */
    struct open_list open[MAX_NESTING + 1]; /* by depth */

    /* The items of the innermost list. They are a row, or if there are enough, whole boards. */
    size_t item_count;
    struct extent extent;
    struct sudoku_row row;
    struct cell cells[2 * MAX_BOARD_CELLS];
    struct position positions[2 * MAX_BOARD_CELLS];
};

/* Takes any piece of a list. Returns false for text, which must first go through the margin. */
bool lists_take(struct lists *lists, const struct piece *piece);

/* Takes that text, now that the margin has `found` this in it. */
void lists_take_text(struct lists *lists, const struct piece *piece, const struct record *found);

#endif
