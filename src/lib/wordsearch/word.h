/* A word in the letters of one board, and what counting alone says about it. */
#ifndef GRIDCHECK_WORD_H
#define GRIDCHECK_WORD_H

#include "board.h"

struct word {
    uint32_t *letters; /* by position */
    uint32_t length;
    uint32_t anchor; /* the position to start from: the one that the fewest cells could take */
    uint32_t anchor_colours; /* a bit for each colour that the anchor's cell may have */
    bool one_place; /* it needs every cell of its letters, so all its paths are one place */
};

/* A word as text. Its spaces are always left out. */
struct spelling {
    const char *text;
    bool without_punctuation;
    bool parts_ligatures; /* ß, œ and æ are two letters each */
    char pending;         /* the second of those */
};

/* Returns GRIDCHECK_YES if the word is worth a search, and GRIDCHECK_NO if counting rules it out,
 * with the reason in `match`. In every case the caller frees `word->letters`. */
gridcheck_status gridcheck_private_word_read(struct word *word, const gridcheck_board *board,
                                             struct spelling spelling, gridcheck_match *match);

#endif
