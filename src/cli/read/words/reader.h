/* The state of reading a letter board, shared by board.c, line.c and list.c. */
#ifndef READ_WORDS_READER_H
#define READ_WORDS_READER_H

#include "../pieces.h"
#include "grid.h"

/* A line of text, measured in the ways that it might be a damaged row. */
struct text {
    struct position start;
    size_t characters;    /* all of them, */
    size_t cells;         /* and less the separators */
    struct shape odd_row; /* its shape, if it is a row but for one field */
    bool touches;         /* the board */
};

struct letter_reader {
    struct letter_grid grid;
    struct trouble *trouble;
    bool closed;              /* the board has ended */
    bool listed;              /* it came from a list */
    bool parted;              /* a gap or rule came last */
    bool lone_word;           /* the only row so far is a bare word, so may be a title */
    struct text above, below; /* the text nearest to the board */
    struct letter_row stray;  /* the last bare word after a list */

    struct letter_row row; /* being filled by a list */
    size_t row_bytes;
    size_t rows_before[MAX_NESTING + 1]; /* by depth */
    bool nested;                         /* the outermost list holds others */
};

/* Each that returns false has filled in the trouble. */
bool letters_take_line(struct letter_reader *r, const struct piece *piece);
bool letters_take_list_piece(struct letter_reader *r, const struct piece *piece);
bool letters_take_row(struct letter_reader *r, const struct letter_row *row, enum row_kind kind);

/* What was taken for a row of one word is a title after all. */
void letters_drop_lone_word(struct letter_reader *r);

/* Refuses text next to the finished board that might be a damaged row of it. */
bool letters_check_text(const struct letter_reader *r, const struct text *text);

#endif
