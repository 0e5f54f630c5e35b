/* A line of the page: its text, and what is known of it. Commas, semicolons, tabs, bars and spaces
 * part the cells of a *separated* row, and a line with none of them is a *bare* row. Words may
 * stand beside the first, and a number or a dash before the second.
 *
 *     A,B,C      C A T   DOG      ABC      1 CAT                                                */
#ifndef READ_LETTERS_LINE_H
#define READ_LETTERS_LINE_H

#include "parts.h"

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
    uint8_t plain_step; /* from one cell to the next, if the line is plain (see below); else 0 */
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

/* The position of a place in its text. */
static inline struct position position_in(struct line line, const char *at)
{
    return ruler_to(&(struct ruler){line.text.at, line.position}, at);
}

/* Rules are "+---+", a lone #, a code fence, a tag and "- 12 -". Numbers are "3 4" and "3x4". */
enum line_kind line_kind_of(struct span text);

/* A *plain* line is ASCII letters, bare or with one separator throughout. Its cells are then 1 or 2
 * bytes apart, and need no closer look. For any other line this is 0. */
uint8_t plain_step_of(struct span text);

/* Fills in the line's shape and what is beside its cells. */
void find_cells(struct line *line);

/* The same for a string in a list, which has no label and no words beside it. */
void find_cells_as_they_stand(struct line *line);

/* The first `width` of these parts are the line's cells. */
struct parts cells_of(struct line line);

#endif
