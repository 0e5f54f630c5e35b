/* The ways in which a line of the margin may be like a row of the board. */
#ifndef READ_LETTERS_LIKENESS_H
#define READ_LETTERS_LIKENESS_H

#include "board.h"

struct likeness {
    size_t tokens;  /* between any separators */
    size_t cells;   /* characters in those */
    size_t singles; /* tokens of one cell, of the kind that the board has */
    size_t singles_running;
    bool all_short;         /* no token has over two characters */
    bool has_bare_row;      /* a token as wide as the board, and in its case */
    size_t fields;          /* between the line's own separators */
    size_t odd_fields;      /* that are not one cell */
    bool same_separator;    /* as the board */
    uint32_t pattern;       /* a hash of the tokens' lengths */
    uint32_t loose_pattern; /* the same of their count and the first one */
};

struct likeness likeness_of(struct span text, const struct placed_board *board);

/* Could the text be cells of this board? "Title" could not, if the board is all capitals. */
bool fits_board(struct span text, const struct letter_grid *grid);

#endif
