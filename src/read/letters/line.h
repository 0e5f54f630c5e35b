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

enum line_kind { LINE_TEXT, LINE_NUMBERS, LINE_RULE, LINE_HEADING };

/* What a heading is for. OTHER_KEY is a key in brackets with no such name. */
enum purpose { UNNAMED, FOR_WORDS, FOR_BOARD, FOR_ANSWER, OTHER_KEY };

struct line {
    struct span text;
    struct position position;
    enum line_kind kind;
    enum purpose under; /* a heading is under itself */
    uint32_t beside;    /* the offset of DOG in "C A T   DOG", or 0 */
    uint8_t plain_step; /* from one cell to the next, if the line is plain (see row.h); else 0 */
    bool apart;         /* a blank line comes before it */
    bool quoted;        /* it was a string in a list */
    bool is_joined;     /* from the single cells of a list */

    /* Its *shape*. The rows of a board agree in this, or their columns would not line up. */
    uint32_t width;    /* in cells; 0 if it cannot be a row */
    uint32_t indent;   /* empty fields in front: 1 in ",A,B" */
    uint32_t wide_gap; /* cells before a hole or after a label: 2 in "C A   T", 1 in "1 CAT" */
    uint8_t depth;     /* of brackets */
    bool separated;
};

static inline bool same_shape(struct line a, struct line b)
{
    if (a.width != b.width || a.separated != b.separated || a.depth != b.depth)
        return false;
    return a.indent == b.indent && a.wide_gap == b.wide_gap;
}

/* "CAT", which may be a row or a word. */
static inline bool is_bare(struct line line)
{
    return line.kind == LINE_TEXT && line.width > 0 && !line.separated;
}

/* A line that is all zeros stands for none. */
static inline bool is_line(struct line line)
{
    return line.position.line > 0;
}

/* ---- Of several warnings only the first is kept. Until then the warning's line is 0. ---- */

#define MAY_BE_WORD "is skipped, but may be a word; if it is not, start it with #"
#define MAY_BE_ROW "is taken for a word or a note, but may be a row; put words under \"Words:\""

/* The message comes after the line's text. */
static inline void warn(struct trouble *warning, struct line line, const char *message)
{
    if (warning->position.line == 0)
        fail(warning, (struct position){line.position.line, 0}, "'%s' %s",
             excerpt_of(trim(line.text)).text, message);
}

#endif
