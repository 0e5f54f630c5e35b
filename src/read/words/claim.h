/* What an answer *claims* of a word. Its grammar is exact, and spaces may stand between any parts:
 *
 *     claim = true | yes | false | no | [] | path | [path] | (path)      in any letter case
 *     path  = cell, cell, ...                   with a comma, an arrow or nothing between two
 *     cell  = r1c2 | "r1c2" | (0, 1) | [0, 1]   all of a path in one of the two ways          */
#ifndef READ_WORDS_CLAIM_H
#define READ_WORDS_CLAIM_H

#include "read/span.h"

#define OFF_BOARD UINT32_MAX

enum { UNKNOWN_ORIGIN = -1 };

/* How rows and columns become the library's cells. */
struct cell_numbering {
    size_t rows, columns;
    int origin; /* of a pair: 0, 1 or UNKNOWN_ORIGIN */
};

/* Starts from zero, and may be used again. The owner frees `cells`. */
struct claim {
    enum { CLAIMS_PRESENT, CLAIMS_ABSENT, CLAIMS_PATH } kind;
    uint32_t *cells; /* of a path; any may be OFF_BOARD */
    size_t count, room;
};

/* A NUL follows the text. Places count from its start. */
bool claim_read(struct claim *claim, struct span text, struct cell_numbering numbering,
                struct trouble *trouble);

/* If the path is two cells on one line, adds those between them. Returns false if out of memory. */
bool claim_join_ends(struct claim *claim, size_t columns);

#endif
