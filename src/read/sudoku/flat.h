/* Boards that are written *flat*, all in one run. With the numbers of a 9x9 board, that is 81 cells
 * or a multiple, in groups of 1, 9 or 81. Empty fields are blanks, and padding after the last
 * board; failing that, they are spacers. */
#ifndef READ_SUDOKU_FLAT_H
#define READ_SUDOKU_FLAT_H

#include "entry.h"

/* The run's boards that are still to be given. */
struct flat_boards {
    const struct sudoku_format *format;
    struct cells rest;
    bool has_flags; /* so they are really one board, with several fields for each cell */
};

/* Returns false if the run is not whole boards. Else its cells may have been moved. */
bool find_flat_boards(struct flat_boards *boards, const struct sudoku_format *format,
                      struct cells run, size_t group_length);

/* Readable or not. Returns false after the last. */
bool next_flat_board(struct flat_boards *boards, struct entry *board);

#endif
