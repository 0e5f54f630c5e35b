/* Gives a line of a letter board's file its one kind. This sees no other line, and no state. */
#ifndef READ_LETTERS_CLASSIFY_H
#define READ_LETTERS_CLASSIFY_H

#include "read/fields.h"

/* Rows of one board have the same shape. */
struct row_shape {
    size_t width;       /* in cells, and a label counts as one */
    size_t tabs_before; /* where tabs part the cells, since these may be empty cells */
    char separator;
    bool label_apart; /* as in "1 | A B C" or "1 ABC" */
};

enum letter_line_kind {
    LETTERS_GAP,
    LETTERS_RULE,        /* or a fence */
    LETTERS_RULE_OR_ROW, /* only rule marks: a row if the other rows use them too */
    LETTERS_ROW,         /* a bare word is one too */
    LETTERS_TEXT
};

/*     12   A B C D    CAT, DOG
 *     ^    ^          ^
 *     label cells     beside
 */
struct letter_line {
    enum letter_line_kind kind;
    struct span text; /* trimmed */
    struct row_shape shape;
    struct span label; /* empty, unless it could not be a cell */
    struct fields cells;
    struct span beside;
};

struct letter_line classify_letter_line(struct span text);

static inline bool same_row_shape(struct row_shape a, struct row_shape b)
{
    return a.width == b.width && a.separator == b.separator && a.tabs_before == b.tabs_before &&
           a.label_apart == b.label_apart;
}

static inline bool is_bare(struct row_shape shape)
{
    return shape.separator == NO_SEPARATOR;
}

/* A row with no label and no words, so that nothing but a row could be meant. */
static inline bool is_plain_row(const struct letter_line *line)
{
    return line->kind == LETTERS_ROW && is_empty(line->label) && is_empty(line->beside);
}

/* Only numbers, as in "12", "4 5" or "4x5". `text` is trimmed. */
bool is_numbers(struct span text);

/* If the line is a header that counts the columns, how many it counts; else 0. */
size_t columns_counted(struct span text);

#endif
