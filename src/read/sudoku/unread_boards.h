/* Boards whose cells are not ours, so that no other stage sees them. They have other symbols, or
 * are of another size. */
#ifndef READ_SUDOKU_UNREAD_BOARDS_H
#define READ_SUDOKU_UNREAD_BOARDS_H

#include "boards_found.h"

/* Lines that follow each other, and are equally wide. */
struct square {
    size_t width, height;
    unsigned highest; /* symbol, as it would be on the largest board */
};

/* Start with `found` set, and the rest zero. */
struct unread_boards {
    struct boards_found *found;
    struct square square, tallest;
};

/* Takes each line. One that is skipped has given neither a board nor a row. */
void unread_add_line(struct unread_boards *unread, struct span line, uint64_t number,
                     bool is_skipped);

/* Adds to the message each --box that the lines would fit. Returns false if none would. */
bool unread_advise(const struct unread_boards *unread, struct trouble *trouble);

#endif
