/* Numbers above the board that are no labels are its size, or its count of rows. A size lays out
 * cells that are written flat, and tells rows from the words under them.
 *
 *     2 3           2 3
 *     CATDOG        CAT
 *                   DOG
 *                   COD                                                                         */
#ifndef READ_LETTERS_SIZE_H
#define READ_LETTERS_SIZE_H

#include "labels.h"

struct board_size {
    struct range rows; /* those of the frame, less any that are words */
    size_t height, width;
    bool is_stated; /* above the board */
};

/* Fails if the stated size cannot be the board's. */
bool find_size(const struct block_rows *rows, struct frame frame, struct board_size *size,
               struct trouble *trouble);

#endif
