/* How much a line outside the board is like a row of it. */
#ifndef READ_LETTERS_LIKENESS_H
#define READ_LETTERS_LIKENESS_H

#include "board.h"

struct line_survey {
    size_t fields, cells; /* the second are those of the first that could be the board's */
    size_t length;        /* in characters, less the separators */
    struct span first, last;
};

struct line_survey survey_line(const struct page_board *board, struct line line);

/* "Title" beside a board of capitals. One such letter may be a slip. */
bool is_in_other_case(const struct page_board *board, struct span text);

#endif
