/* --pairs --last grades the last board of each record, and cannot know that this is the reply. Most
 * logs keep a reference solution beside the reply. This follows which field each board is in, and
 * what that field is called, so that such a log is warned of or refused. */
#ifndef READ_SUDOKU_COLLECTION_REFERENCES_H
#define READ_SUDOKU_COLLECTION_REFERENCES_H

#include "read/sudoku/tokens.h"

/* Starts from zero. */
struct references {
    uint64_t field;         /* counts the file's fields */
    unsigned column;        /* in a table, from 0 */
    uint64_t named_columns; /* a bit for each that the header names like a reference */
    size_t key_depth;       /* one more than the depth of such a key that is in force, or 0 */
    size_t name_start;      /* the offset in this line of what may turn out to be a key */
};

void references_start_line(struct references *references, size_t depth);

/* Takes each token that is no text and in no string. `depth` is that of the brackets around it. */
void references_add_token(struct references *references, struct span line,
                          const struct token *token, size_t depth, bool is_above_boards);

/* The keys so far are those of the whole record, or of its puzzle. */
void references_forget_keys(struct references *references);

bool is_in_reference(const struct references *references);

#endif
