/* Anything away from the board that may be another board, or the real one, is trouble. */
#ifndef READ_LETTERS_OTHER_BOARDS_H
#define READ_LETTERS_OTHER_BOARDS_H

#include "page_board.h"

/* Looks at each other block of rows. */
bool check_other_blocks(const struct page_board *board, struct trouble *trouble);

/* Looks at the other lines together, for a board that is too damaged to make a block. */
bool check_other_lines(const struct page_board *board, struct trouble *trouble);

#endif
