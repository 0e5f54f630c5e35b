/* The margin is all that is not rows: titles, notes, tags, JSON keys and values, and one-line
 * boards with whatever stands beside them. All of it passes through here, and only here is text
 * skipped. So a new kind of title or wrapper needs no new code to be safe.
 *
 * Start on a piece, take its boards one at a time, and then finish it. */
#ifndef READ_SUDOKU_MARGIN_H
#define READ_SUDOKU_MARGIN_H

#include "block.h"
#include "classify.h"
#include "fellows.h"
#include "runs.h"

/* Lines that follow one another, and might turn out to be trouble. */
struct suspects {
    size_t count;
    struct position first;
    struct extent extent;
};

/* Start with the first three set, and the rest zero. */
struct margin {
    struct entries *entries;
    struct block *block;
    struct fellows *fellows;

    struct runs runs; /* of the current piece */
    struct extent extent;
    struct record record;
    unsigned spellings; /* of the blanks in every run so far */

    struct suspects row_like; /* its count is of cells, not lines */
    bool row_like_has_other;  /* one line among them holds no row */
    bool row_like_are_units;  /* each of them holds every symbol once */

    struct suspects boardless; /* before the first board of a collection, less one header */
    struct shape boardless_shape;
    size_t boardless_due; /* how many have yet to be refused, now that a fellow has a board */
};

/* `line` is the piece's kind if it is a whole line, and otherwise NULL. */
void margin_start(struct margin *margin, const struct piece *piece, const struct sudoku_line *line,
                  struct extent extent);

/* Adds the piece's next board, readable or not. Returns false if it has no more. */
bool margin_take_board(struct margin *margin);

/* Decides about the rest of the piece: it is skipped, refused, or a damaged row. */
void margin_finish(struct margin *margin, const struct piece *piece,
                   const struct sudoku_line *line);

/* A row has come, so the lines before it and those after it are not one series. */
void margin_interrupt(struct margin *margin);

/* May this rule be a whole board of blanks? Only if earlier one-line boards spell blanks so. */
bool margin_wants_rule(const struct margin *margin, struct span rule);

#endif
