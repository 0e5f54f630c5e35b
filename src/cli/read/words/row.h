/* One row of a letter board. Its cells are written out as the library takes them: a character
 * each, with Q or q for a Qu tile. */
#ifndef READ_WORDS_ROW_H
#define READ_WORDS_ROW_H

#include "../span.h"

/* Rows of one board have the same shape. */
struct shape {
    size_t width;
    char separator;
    size_t tabs_before; /* where tabs part the cells, since these may be empty cells */
};

enum { LIST_SEPARATOR = '[' };

struct letter_row {
    struct shape shape;
    struct position start;
    struct position tile, bare_q; /* one of each, if it has any */
    bool out_of_memory;           /* so a failure to read it says nothing about the line */
    char *end;                    /* of the cells written */
};

/* Adds one cell at `row->end`, where there must be room for the field's bytes. */
bool letter_row_add(struct letter_row *row, struct span field, struct position position,
                    struct trouble *trouble);

/* Reads a line as a row, writing at `to`, where there must be room for the line's bytes. */
bool letter_row_read(struct letter_row *row, char *to, struct span line, struct ruler ruler,
                     struct trouble *trouble);

/* Is this one character, or a Qu tile? */
bool is_one_cell(struct span field);

#endif
