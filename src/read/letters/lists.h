/* The one parser of lists in brackets, as JSON, Python, C and numpy print them. It takes a line at
 * a time, and gives each item with the purpose of the name or key that it stands under.
 *
 *     grid = [["A", "B"],      name, start, start, item, item, end,
 *             ['C' 'D']]       start, item, item, end, end
 *     Have fun!                text                                                             */
#ifndef READ_LETTERS_LISTS_H
#define READ_LETTERS_LISTS_H

#include "line.h"
#include "read/grow.h"
#include "read/lines.h"

struct list_token {
    enum { OUTSIDE_TEXT, LIST_NAME, LIST_START, LIST_END, LIST_ITEM } kind;
    struct span text;      /* with its escapes undone; it lasts until the next token */
    struct span with_name; /* as it stands, such as "size": 6 */
    struct position position;
    enum purpose under;
    bool is_quoted;
    bool has_name; /* this item or list is the value of a name or a key */
};

struct open_bracket {
    char closer;
    struct position position;
    enum purpose purpose;
};

/* Starts from zero. */
struct list_parser {
    size_t depth;
    struct open_bracket open[MAX_DEPTH];
    struct span rest; /* of the line */
    struct ruler ruler;
    bool follows_list; /* one has closed on this line */
    bool is_at_value;  /* outside brackets, a list or a string starts here */

    bool has_name;                  /* the next value has, */
    enum purpose named;             /* and this is what for */
    const char *key_start;          /* of the latest on this line, or NULL */
    struct text_copy name;          /* the latest that is for words */
    struct text_copy name_of_words; /* the first that had words under it */
    bool is_out_of_memory;

    char *string;
    size_t string_room;
};

/* The line must last until list_parser_next has reached its end. */
void list_parser_start_line(struct list_parser *parser, struct span line, uint64_t number);
enum reading list_parser_next(struct list_parser *parser, struct list_token *token,
                              struct trouble *trouble);

/* A heading is the name of a list that starts under it. An empty one names nothing. */
void list_parser_set_heading(struct list_parser *parser, struct span heading);

/* Fails if a list is still open. */
bool list_parser_finish(const struct list_parser *parser, struct trouble *trouble);
void list_parser_free(struct list_parser *parser);

#endif
