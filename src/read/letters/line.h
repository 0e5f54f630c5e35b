/* A line of the page: its text, and what is known of it. Commas, semicolons, tabs, bars and spaces
 * part the cells of a *separated* row, and a line with none of them is a *bare* row.
 *
 *     A,B,C      ABC                                                                            */
#ifndef READ_LETTERS_LINE_H
#define READ_LETTERS_LINE_H

#include "read/span.h"

#define CSV_SEPARATORS ",;\t"
#define TABLE_SEPARATORS CSV_SEPARATORS BARS
#define SEPARATORS SPACES TABLE_SEPARATORS

enum line_kind { LINE_TEXT, LINE_NUMBERS, LINE_RULE, LINE_HEADING, LINE_ITEM /* of a list */ };

/* What a heading or a key is for. The last three are only for lists. */
enum purpose {
    UNNAMED,
    FOR_WORDS,
    FOR_BOARD,
    FOR_ANSWER,
    FOR_RESULTS,    /* "expected" or "tags", which unlike a "solution" is no board */
    FOR_MORE_WORDS, /* a second key that is named for words, such as "bannedWords" */
    OTHER_KEY
};

struct line {
    struct span text;
    struct position position;
    enum line_kind kind;
    enum purpose under; /* a heading is under itself */
    uint32_t beside;    /* the offset of DOG in "C A T   DOG", or 0 */
    uint8_t plain_step; /* from one cell to the next, if the line is plain (see row.h); else 0 */
    bool apart;         /* a blank line comes before it, or it starts a list */
    bool quoted;
    bool is_list_of_cells; /* and has a NUL between each two */
    bool is_nested;        /* that list is an item of another */

    /* Its *shape*. The rows of a board agree in this, or their columns would not line up. */
    uint32_t width;    /* in cells; 0 if it cannot be a row */
    uint32_t indent;   /* empty parts in front: 1 in ",A,B" */
    uint32_t wide_gap; /* cells before a hole or after a label: 2 in "C A   T", 1 in "1 CAT" */
    bool separated;
};

static inline bool same_shape(struct line a, struct line b)
{
    if (a.width != b.width || a.separated != b.separated ||
        (a.kind == LINE_ITEM) != (b.kind == LINE_ITEM))
        return false;
    return a.indent == b.indent && a.wide_gap == b.wide_gap;
}

/* "CAT", which may be a row or a word. */
static inline bool is_bare(struct line line)
{
    return line.kind == LINE_TEXT && line.width > 0 && !line.separated;
}

static inline bool is_address(struct span text)
{
    return find_text(text, "://") || find_text(text, "www.");
}

#endif
