/* A board that has been read may yet have been meant as another. */
#ifndef READ_LETTERS_DOUBTS_H
#define READ_LETTERS_DOUBTS_H

#include "board.h"

void warn_of_doubts(const struct page_board *board, const struct letter_board *letters,
                    struct trouble *warning);

#endif
