/* Copies cells as the library takes them: one character each, with Q for a Qu. */
#ifndef READ_LETTERS_COPIER_H
#define READ_LETTERS_COPIER_H

#include "page_board.h"

struct copier {
    char *end;
    struct alphabet alphabet;
    bool has_qu, has_bare_q;
};

/* Makes room in `letters` for cells that have at most so many bytes. Returns false if out of
 * memory. */
bool copier_start(struct copier *copier, struct letter_board *letters, size_t height, size_t width,
                  size_t bytes);

/* Returns false if the text can be no cell of this board. */
bool copy_cell(struct copier *copier, struct span text);

/* Says why not. */
bool fail_cell(struct trouble *trouble, struct position position, struct span text);

/* The fast path, for ASCII letters that are `step` bytes apart, on a board with no Qu so far. */
void copy_plain_cells(struct copier *copier, const char *first, size_t count, size_t step);

/* Cuts the cells into rows, and returns their characters. */
struct alphabet copier_finish(const struct copier *copier, struct letter_board *letters);

#endif
