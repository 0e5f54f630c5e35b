/* A line -> its tokens. Nothing is carried from one line to the next.
 *
 * Spaces, separators, box drawing, LaTeX's commands, bold stars, and the brackets, tags or quotes
 * around a single cell do nothing but part cells.
 *
 *     | **5** | <td>3</td> | "."                                                               */
#ifndef READ_SUDOKU_TOKENS_H
#define READ_SUDOKU_TOKENS_H

#include "cells.h"

enum token_kind {
    TOKEN_BREAK,     /* the end of a line, or a written \n */
    TOKEN_TEXT,      /* a word, a cell, or cells that touch */
    TOKEN_SPACE,     /* parts cells, and nothing more */
    TOKEN_SEPARATOR, /* two of these have an empty field between them */
    TOKEN_STOP,      /* ends a run of cells, as a colon does */
    TOKEN_OPEN,      /* a bracket or a tag */
    TOKEN_CLOSE,
    TOKEN_QUOTE,
    TOKEN_UNSURE /* for a byte that cannot tell by itself: a backslash, or one beyond ASCII */
};

struct token {
    enum token_kind kind;
    uint32_t character; /* unless it is text: its first, which is \n at the true end of a line */
    struct span text;   /* lasts only as long as the line */
    struct position position;
    bool is_in_tag; /* it is the 5 of <td>5</td> */
};

struct tokens {
    const struct sudoku_format *format;
    const char *at; /* NULL once the end of the line has been given */
    struct ruler ruler;
    bool is_in_word;           /* text touches `at` */
    struct span closing_stars; /* of the bold text that `at` is in; else NULL */
};

enum token_kind kind_of(const struct sudoku_format *format, uint32_t c);

#define THOUGHT_TAGS "think|thinking|reasoning"

/* Is the text <name>, <name a="b"> or </name>, for one of these names? They are as is_word takes
 * them. */
static inline bool is_tag_named(struct span text, const char *names)
{
    const struct span inside = trim_front(text, "</");
    return ends_with(text, ">") &&
           is_word((struct span){inside.at, trim_front(inside, ALL_BUT " />").at}, names);
}

/* `line` is as lines_next gave it. Its first `indent` bytes are passed over. */
struct tokens tokens_of(const struct sudoku_format *format, struct span line, uint64_t number,
                        size_t indent);

/* Gives all but the spaces, and last a TOKEN_BREAK that has the character \n. */
bool tokens_next(struct tokens *tokens, struct token *token);

#endif
