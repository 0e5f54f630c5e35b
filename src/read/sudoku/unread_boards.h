/* Boards whose cells are not ours, so that no other stage sees them. They have other symbols, are
 * of another size, or are a reply's answer in some unknown dress. */
#ifndef READ_SUDOKU_UNREAD_BOARDS_H
#define READ_SUDOKU_UNREAD_BOARDS_H

#include "boards_found.h"
#include "tokens.h"

/* Lines that follow each other, and are equally wide. */
struct square {
    size_t width, height;
    unsigned highest; /* symbol, as it would be on the largest board */
};

/* The digits after a reply's latest board, whatever is around them. */
struct digit_rows {
    uint64_t boards;    /* that had been found when this count began */
    size_t rows;        /* lines that follow each other, with a row's worth each */
    bool differ;        /* one of them is not in the latest board */
    size_t count;       /* of the digits on the line under way */
    uint8_t digits[10]; /* the first of those */
};

/* Start with the first two set, and the rest zero. */
struct unread_boards {
    struct boards_found *found;
    const char *puzzle; /* that a reply answers, as a batch spells it; or NULL */
    struct square square, tallest;
    struct digit_rows answer;
};

/* Takes each line. One that is skipped has given neither a board nor a row. */
void unread_add_line(struct unread_boards *unread, struct span line, uint64_t number,
                     bool is_skipped);

/* Adds to the message each --box that the lines would fit. Returns false if none would. */
bool unread_advise(const struct unread_boards *unread, struct trouble *trouble);

/* Takes each token of a reply once the other stages have. `has_draft` says that a board above it
 * will be graded unless another comes. */
void unread_add_token(struct unread_boards *unread, const struct token *token, bool is_in_string,
                      bool has_draft);

#endif
