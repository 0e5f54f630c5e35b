/* Splits the margin into tokens, and says of each whether it is a group of cells.
 *
 *     Answer: <b>530070000</b> / 600195000, "None",,7
 *     ^ word     ^ group of 9    ^ group of 9 ^     ^^ groups of 1, and one of them empty
 */
#ifndef READ_SUDOKU_TOKENS_H
#define READ_SUDOKU_TOKENS_H

#include "symbols.h"

struct tokens {
    const struct sudoku_format *format;
    struct span rest;
    bool at_start;
};

/* The kinds of thing that may wrap a board, as a set. */
enum { WRAP_QUOTE = 1, WRAP_BRACKET = 2, WRAP_TAG = 4 };

struct token {
    struct tokens source; /* from which it can be read again */
    struct span text;
    size_t length;    /* in characters */
    size_t cells;     /* how many of those are cells */
    size_t group;     /* how many cells it spells, or 0 if it is anything else */
    struct cell cell; /* if that is 1 */

    /* What lies between it and the token before. */
    bool parted; /* something that cannot be inside a board */
    bool on_new_line;
    unsigned wraps;
};

static inline struct tokens tokens_of(const struct sudoku_format *format, struct span text)
{
    return (struct tokens){format, text, true};
}

bool tokens_next(struct tokens *tokens, struct token *token);

/* Takes a character from the front. A written \n or \u00e9 is the character that it stands for. */
uint32_t take_written_character(struct span *text);

/* Just past the tag that `text` starts with, or NULL if it starts with none. */
const char *tag_end(struct span text);

/* Starts as 2025-06-08 does, and is no longer than a date and a time. */
bool is_date(struct span text);

#endif
