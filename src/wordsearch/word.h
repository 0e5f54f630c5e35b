/* A word in the letters of one board, and what counting alone says about it. */
#ifndef GRIDCHECK_WORD_H
#define GRIDCHECK_WORD_H

#include "board.h"

struct word {
    uint32_t *letters; /* by position */
    uint32_t length;
    uint32_t anchor;         /* the position to start from: the one with the fewest homes */
    uint32_t anchor_colours; /* a bit for each colour that the anchor's cell may have */
    bool one_place; /* it needs every cell of its letters, so all its paths are one place */
};

/* Returns GRIDCHECK_YES if the word is worth a search, and GRIDCHECK_NO if counting rules it out,
 * with the reason in `match`. In every case the caller frees `word->letters`. */
gridcheck_status gridcheck_word_read(struct word *word, const gridcheck_board *board,
                                     const char *text, gridcheck_match *match);

#endif
