/* In brackets each string becomes a line and each key a heading, but single cells share a line.
 *
 *     {"grid": [["A","B"], ["C","D"]]}      becomes      grid:
 *                                                        A,B
 *                                                        C,D                                    */
#ifndef READ_LETTERS_BRACKETS_H
#define READ_LETTERS_BRACKETS_H

#include "writer.h"

/* What is left of a line of the file. */
struct line_rest {
    struct span text;
    struct ruler ruler;
};

struct bracket {
    char closer;
    struct position position;
    size_t lines_before;
};

/* Start with `writer` set, and the rest zero. */
struct brackets {
    struct writer *writer;
    uint8_t depth;
    struct bracket open[MAX_DEPTH];
    bool follows_name; /* so the next item is that name's value */

    struct line row; /* single cells that are being joined */
    char *row_text, *string;
    size_t row_used, row_room, string_room;
};

/* Text outside all brackets has led up to a list or a string. */
void brackets_follow_name(struct brackets *brackets);

/* Takes a bracket, an item or a comment from the front of `rest`, which is not empty. */
void brackets_take(struct brackets *brackets, struct line_rest *rest);

/* Fails the page if a list is still open, and frees what it holds. */
void brackets_finish(struct brackets *brackets);

#endif
