/* A file as a stream of pieces: whole lines, until a bracket starts a list, and then the parts of
 * that list, however it is spread over lines.
 *
 *     board = {"rows": ["AB", "CD"], "id": 7};
 *     BESIDE OPEN KEY OPEN ITEM ITEM CLOSE KEY VALUE CLOSE BESIDE LINE_END
 */
#ifndef READ_PIECES_H
#define READ_PIECES_H

#include "lines.h"

enum { MAX_NESTING = 16 };

enum piece_kind {
    PIECE_LINE,   /* a whole line with no list */
    PIECE_BESIDE, /* text before or after a list, on its line */
    PIECE_OPEN,
    PIECE_ITEM, /* of a list; a string comes without its quotes, but with its escapes */
    PIECE_KEY,  /* the same, in an object */
    PIECE_VALUE,
    PIECE_CLOSE,
    PIECE_LINE_END, /* of a line that was not given whole */
    PIECE_BROKEN,   /* a malformed list, now abandoned; the text is the rest of its line */
    PIECE_FAILED,   /* the file cannot be read further */
    PIECE_END
};

struct piece {
    enum piece_kind kind;
    struct span text;   /* lasts until the next piece */
    struct ruler ruler; /* at the start of the text */
    bool quoted;
    unsigned depth; /* of the list that it is in, opens or closes; from 1 */
};

/* Start with `lines` and `csv` set, and the rest zero. */
struct pieces {
    struct lines lines;
    bool csv; /* a quoted field of a line may hold brackets and line breaks */

    uint64_t open_quotes;   /* how many lines have ended inside such a field */
    struct trouble trouble; /* of the last broken or failed piece */
    enum { BETWEEN_LINES, IN_LINE, BEFORE_LIST } phase;
    struct span rest; /* of the current line */
    struct ruler ruler;
    bool expect_item; /* an opening bracket or a comma came last */
    unsigned depth;
    struct nest {
        char closer;
        bool is_object;
        struct position opened;
    } nests[MAX_NESTING + 1]; /* by depth */
};

struct piece pieces_next(struct pieces *pieces);

/* For a caller that takes lines from `pieces->lines` itself. If `line` starts with a list, or with
 * "name =" and a list, returns true, and the next pieces are those of the line. */
bool pieces_start_list(struct pieces *pieces, struct span line);

/* Is the list at `depth` an object, or inside one? */
bool pieces_in_object(const struct pieces *pieces, unsigned depth);

#endif
