/* A board that has been read may yet have been meant as another. Its one row may be a square, its
 * marks separators, or its first row a title; a size above it settles those. Or the line next to it
 * may be a damaged row.
 *
 *     CATDOGELK      C-A-T      Pets      ABCE
 *                    D-O-G      CATS      SFC S
 *                               DOGS                                                            */
#ifndef READ_LETTERS_DOUBTS_H
#define READ_LETTERS_DOUBTS_H

#include "page_board.h"

bool check_for_doubts(const struct page_board *board, const struct letter_board *letters,
                      struct trouble *trouble);
bool check_edges(const struct page_board *board, struct trouble *trouble);

#endif
