/* What a record looks like, whatever it holds. Records of one form are *alike*, and should have as
 * many boards as each other. */
#ifndef READ_SUDOKU_COLLECTION_FORM_H
#define READ_SUDOKU_COLLECTION_FORM_H

#include "read/span.h"

enum record_kind {
    PLAIN_LINE,    /* which is like no other */
    TABLE_ROW,     /* 7,53..7,hard */
    TAGGED_LINE,   /* <puzzle>53..7</puzzle> */
    NUMBERED_LINE, /* #7 53..7 */
    OBJECT,        /* a line, or an item of a list */
    LIST,          /* these three are only items */
    STRING,
    PYTHON_STRING
};

struct form {
    enum record_kind kind;
    uint64_t tag;           /* a digest of its name */
    uint32_t separators;    /* of a table's row */
    uint32_t spaced_commas; /* among those, so that "My set, 2024" is unlike "id,puzzle" */
};

struct form form_of_line(struct span line);
struct form form_of_item(uint32_t opener);
bool are_alike(const struct form *a, const struct form *b);

uint64_t digest_of(struct span text);

#endif
