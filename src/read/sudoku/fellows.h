/* A collection's records are alike. So a record that is shaped like its fellows, but has words or a
 * stump where they have a board, has lost one:
 *
 *     7,53..7...(81),534678...(81)
 *     8,6..195..(81),5346               <- trouble
 *     9,6..195..(81),                   <- but an empty field or a null has lost nothing
 */
#ifndef READ_SUDOKU_FELLOWS_H
#define READ_SUDOKU_FELLOWS_H

#include "entries.h"
#include "read/pieces.h"

struct shape {
    enum { SHAPE_FREE, SHAPE_TABLE, SHAPE_NUMBERED, SHAPE_TAG, SHAPE_OBJECT } kind;
    uint32_t name; /* a hash of the separator, the tag's name or the object's keys */
    size_t fields; /* about how many, less one */
};

/* A line, or a JSON object. */
struct record {
    struct shape shape;
    struct position start;
    size_t boards; /* fields that hold any */
    size_t stumps, empty_fields;
    bool is_damaged; /* so it is no model for others */
};

struct fellows {
    struct record model[MAX_NESTING + 1]; /* by depth, where 0 is for lines */
    uint64_t changes;                     /* how often one of those has been replaced */
};

/* `line` is trimmed. */
struct shape shape_of_line(struct span line);

uint32_t hash_more(uint32_t hash, struct span text);

static inline bool same_shape(struct shape a, struct shape b)
{
    return a.kind == b.kind && a.name == b.name && a.fields == b.fields;
}

/* Compares a record that has a board with its fellows, and adds an entry for any that is lost. */
void fellows_compare(struct fellows *fellows, unsigned depth, const struct record *record,
                     struct entries *entries, struct extent extent);

#endif
