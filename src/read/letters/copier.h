/* Copies cells as the library takes them: one character each, with Q for a Qu. */
#ifndef READ_LETTERS_COPIER_H
#define READ_LETTERS_COPIER_H

#include "alphabet.h"
#include "read/span.h"

/* Start with `end` where there is room, and the rest zero. No cell grows. */
struct copier {
    char *end;
    struct alphabet alphabet;
    bool has_qu, has_bare_q;
};

/* Returns false if the text can be no cell of this board. */
bool copy_cell(struct copier *copier, struct span text);

/* Says why not. */
bool fail_cell(struct trouble *trouble, struct position position, struct span text);

/* The fast path, for ASCII letters that are `step` bytes apart, on a board with no Qu so far. */
void copy_plain_cells(struct copier *copier, const char *first, size_t count, size_t step);

/* Ends the row with a NUL. */
void copy_end_of_row(struct copier *copier);

/* Of all the cells that have been copied. */
struct alphabet copied_alphabet(const struct copier *copier);

#endif
