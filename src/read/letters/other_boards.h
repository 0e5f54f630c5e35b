/* Anything away from the board that may be another board, or the real one, is trouble. */
#ifndef READ_LETTERS_OTHER_BOARDS_H
#define READ_LETTERS_OTHER_BOARDS_H

#include "page_board.h"
#include "read/words/kept_words.h"

#define SEVERAL_BOARDS                                                                        \
    "this may be a row, so there may be several boards; keep one in a file, put words under " \
    "\"Words:\", and start a note with \"# \""

/* Looks at each other block of rows. Lines that may be either words or a smaller board are added to
 * `rows_in_doubt`: only a search can show that they are words. */
bool check_other_blocks(const struct page_board *board, struct kept_words *rows_in_doubt,
                        struct trouble *trouble);

/* Looks at the other lines together, for a board that is too damaged to make a block. */
bool check_other_lines(const struct page_board *board, struct trouble *trouble);

#endif
