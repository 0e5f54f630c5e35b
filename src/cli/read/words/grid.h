/* Collects the rows of a letter board, and decides at the end which of them count. */
#ifndef READ_WORDS_GRID_H
#define READ_WORDS_GRID_H

#include "row.h"

enum row_kind {
    LETTERS,
    MAYBE_RULE, /* only rule marks: a row if the other rows use them too */
    MAYBE_SIZE  /* such as "4 4": a header if it agrees with the rest */
};

struct row_note {
    uint32_t line;
    uint8_t kind;
    bool parted; /* from the row before, by a gap or a rule */
};

/* Starts from zero. Its owner frees `text` and `notes`. */
struct letter_grid {
    char *text; /* the rows, each ending in a NUL */
    size_t text_used, text_room;
    struct row_note *notes;
    size_t count, notes_room;
    size_t sure_count; /* of kind LETTERS */
    struct shape shape;
    struct position tile, bare_q;
    bool double_spaced; /* known once finished */

    uint64_t size[2];
    struct position size_at; /* if a line gave a size */
};

static inline const char *next_row(const char *row)
{
    return strchr(row, '\0') + 1;
}

/* Forgets the rows so far. */
void letter_grid_clear(struct letter_grid *grid);

/* Makes room for `bytes` more and a NUL after the first `pending` bytes of the next row, and
 * returns where that row starts. Returns NULL if out of memory. */
char *letter_grid_room(struct letter_grid *grid, size_t pending, size_t bytes,
                       struct trouble *trouble);

bool same_shape(struct shape a, struct shape b);

/* Keeps a row that was written in that room. Doubtful rows of another shape give way to it. */
bool letter_grid_add(struct letter_grid *grid, const struct letter_row *row, enum row_kind kind,
                     bool parted, struct trouble *trouble);

/* Drops the rows that do not count, and refuses a board that might be something else. */
bool letter_grid_finish(struct letter_grid *grid, struct trouble *trouble);

#endif
