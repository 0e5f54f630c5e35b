/* A board that has been read may yet have been meant as another. A size above it settles that.
 *
 *     CATDOGELK      C-A-T      Pets
 *                    D-O-G      CATS
 *                               DOGS                                                            */
#ifndef READ_LETTERS_DOUBTS_H
#define READ_LETTERS_DOUBTS_H

#include "page_board.h"

bool check_for_doubts(const struct page_board *board, const struct letter_board *letters,
                      struct trouble *trouble);

#endif
