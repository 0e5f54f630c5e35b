/* The line next to the board is trouble if it may be a damaged row of it.
 *
 *     ABCE
 *     SFC S                                                                                     */
#ifndef READ_LETTERS_EDGES_H
#define READ_LETTERS_EDGES_H

#include "page_board.h"

bool check_edges(const struct page_board *board, struct trouble *trouble);

#endif
