/* What a line looks like, whatever it holds. Lines of one form are *alike*, and should have as
 * many boards as each other. */
#ifndef READ_SUDOKU_FILE_FORM_H
#define READ_SUDOKU_FILE_FORM_H

#include "read/span.h"

enum line_form_kind {
    PLAIN_LINE,    /* which is like no other */
    TABLE_ROW,     /* 7,53..7,hard */
    TAGGED_LINE,   /* <puzzle>53..7</puzzle> */
    NUMBERED_LINE, /* #7 53..7 */
    OBJECT_LINE,   /* {'puzzle': '53..7'} */
    LIST_LINE      /* [[5,3,0], and so on; or null or [] in its place */
};

struct form {
    enum line_form_kind kind;
    uint64_t tag;           /* a digest of its name */
    uint32_t separators;    /* of a table's row */
    uint32_t spaced_commas; /* among those, so that "My set, 2024" is unlike "id,puzzle" */
};

struct form form_of_line(struct span line);
bool are_alike(const struct form *a, const struct form *b);

/* null, None or []. */
bool is_empty_value(struct span line);

static inline uint64_t digest_with(uint64_t digest, uint64_t more)
{
    enum { LARGE_PRIME = 1000003 };
    return (digest + more) * LARGE_PRIME;
}

uint64_t digest_of(struct span text);

#endif
