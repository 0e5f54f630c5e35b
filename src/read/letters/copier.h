/* Copies cells as the library takes them: one character each, with Q for a Qu. */
#ifndef READ_LETTERS_COPIER_H
#define READ_LETTERS_COPIER_H

#include "page_board.h"

/* Copies the cells inside the frame, and notes the board's alphabet. `letters` must be freed even
 * if this fails. */
bool copy_board(struct page_board *board, const struct frame *frame, struct letter_board *letters,
                struct trouble *trouble);

#endif
