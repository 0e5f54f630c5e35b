/* The cells of a letter board, written out as the library takes them: a character each, with Q or q
 * for a Qu tile, and a NUL after each row. */
#ifndef READ_LETTERS_GRID_H
#define READ_LETTERS_GRID_H

#include "read/fields.h"

/* Starts from zero. Its owner frees `text`. */
struct letter_grid {
    char *text;
    size_t used, room;
    size_t rows, columns;
    size_t pending;               /* cells in the row that is being added */
    struct position tile, bare_q; /* one of each, if it has any */
    bool has[128];                /* which ASCII characters are among its cells */
    bool out_of_memory;
};

static inline const char *next_row(const char *row)
{
    return strchr(row, '\0') + 1;
}

/* Is this one character with its marks, or a Qu tile? */
bool letter_is_one_cell(struct span field);

/* How many cells the text would be as a bare row. */
size_t count_row_cells(struct span text);

/* Says why the field is no cell, and returns false; or else returns true. */
bool check_field(struct span field, struct position position, struct trouble *trouble);

bool grid_add_cell(struct letter_grid *grid, struct span field, struct position position,
                   struct trouble *trouble);

/* Adds the first `count` fields of a line. */
bool grid_add_cells(struct letter_grid *grid, struct fields fields, size_t count,
                    struct ruler ruler, struct trouble *trouble);

/* Fails if the row is not as long as the first, or makes the board too large. */
bool grid_end_row(struct letter_grid *grid, struct position start, struct trouble *trouble);

bool grid_has_any(const struct letter_grid *grid, const char *characters);

/* A board of one row such as abcd/efgh/ijkl is cut into rows. Any other stays as it is. */
bool grid_split_at_slashes(struct letter_grid *grid, struct position start,
                           struct trouble *trouble);

/* Takes rows and columns off the edges. */
struct edges {
    bool top, bottom, left, right;
};
void grid_crop(struct letter_grid *grid, struct edges edges);

bool fail_too_large(struct trouble *trouble, struct position position);

#endif
