/* Text -> its parts, and what a part can be: a cell, a label or a word. */
#ifndef READ_LETTERS_PARTS_H
#define READ_LETTERS_PARTS_H

#include "read/span.h"

/* Start with the first two set. */
struct parts {
    struct span rest;
    const char *separators; /* NULL if each character is a part */

    struct span gap;  /* the separators before the latest part */
    struct span text; /* of that part, without its quotes */
};

static inline struct parts parts_of(struct span text, const char *separators)
{
    return (struct parts){text, separators, .text = text};
}

/* Passes over empty parts. */
bool next_part(struct parts *parts);

/* Takes a part such as "a, ""b"" c" or «a». Returns false if the rest does not start with one. */
bool take_quoted_part(struct parts *parts);

/* A cell is one character, or one of these. A number above 9 can only be a label. */
enum { BAD_CELL = NOT_UTF8, CAPITAL_QU, SMALL_QU, LONG_NUMBER };

/* The cell that a part is, or 0 if it is a word. */
uint32_t cell_of(struct span part);

/* 12 for "12", "12." and "(12)", as rows and words are numbered; else -1. */
int number_in(struct span part);

static inline bool is_number(struct span part)
{
    return number_in(part) >= 0;
}

#endif
