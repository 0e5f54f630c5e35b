/* A file as a stream of pieces: whole lines, until a bracket starts a list, and then the parts of
 * that list, however it is spread over lines.
 *
 *     board = {"rows": ["AB", "CD"]};
 *     BESIDE OPEN VALUE OPEN ITEM ITEM CLOSE CLOSE BESIDE
 */
#ifndef READ_PIECES_H
#define READ_PIECES_H

#include "lines.h"

enum { MAX_NESTING = 16 };

enum piece_kind {
    PIECE_LINE,   /* a line with no list */
    PIECE_BESIDE, /* text before or after a list, on its line */
    PIECE_OPEN,
    PIECE_ITEM,  /* of a list; a string is given with no quotes or escapes */
    PIECE_VALUE, /* the same, as a key or a value of an object */
    PIECE_CLOSE,
    PIECE_BROKEN, /* a malformed list, now abandoned along with the rest of its line */
    PIECE_FAILED, /* the file cannot be read further */
    PIECE_END
};

struct piece {
    enum piece_kind kind;
    struct span text;   /* lasts until the next piece */
    struct ruler ruler; /* at the start of the text */
    bool quoted;
    unsigned depth; /* of the list that it is in, opens or closes; from 1 */
};

struct pieces {
    struct lines lines;
    struct trouble trouble; /* of the last broken or failed piece */
    struct span rest;       /* of the current line */
    struct ruler ruler;
    bool expect_item; /* an opening bracket or a comma came last */
    bool list_is_next;
    unsigned depth;
    struct nest {
        char closer;
        bool is_object;
        struct position opened;
    } nests[MAX_NESTING + 1]; /* by depth */
};

struct piece pieces_next(struct pieces *pieces);

#endif
