/* A file's lines -> the page's. Lists in brackets become lines too (see brackets.h), so that there
 * is one path for every file. */
#ifndef READ_LETTERS_UNFOLD_H
#define READ_LETTERS_UNFOLD_H

#include "brackets.h"

struct unfolder {
    struct writer writer;
    struct brackets brackets;
    struct line_rest rest;
    bool follows_list;  /* a list has closed on this line */
    bool list_is_named; /* the outermost list has a name before it */
};

/* The unfolder must then stay where it is. `has_board` is false for a word list. */
void unfold_start(struct unfolder *u, struct page *page, bool has_board);

/* `text` must last until a step returns false, which it does at the line's end. */
void unfold_start_line(struct unfolder *u, struct span text, uint64_t number);
bool unfold_step(struct unfolder *u);

/* Also frees what it holds. */
void unfold_finish(struct unfolder *u);

/* Is the next line outside all brackets, and under no heading? */
static inline bool is_in_the_open(const struct unfolder *u)
{
    return u->brackets.depth == 0 && u->writer.under == UNNAMED;
}

/* The text that has been kept so far, on the page or for it. */
static inline size_t unfolded_bytes(const struct unfolder *u)
{
    return u->writer.page->used + u->brackets.row_used;
}

#endif
