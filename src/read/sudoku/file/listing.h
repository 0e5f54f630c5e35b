/* The one rule for a text that lists boards: a line, or an item of a list, that lacks a board which
 * its neighbours have is unreadable. A table's header needs none, however often it comes.
 *
 *     id,puzzle          <p>53..7...</p>          ['53..7...',
 *     1,timed out        <level>3</level>          'timed out',
 *     2,53..7...         <p>timed out</p>          None]                                        */
#ifndef READ_SUDOKU_FILE_LISTING_H
#define READ_SUDOKU_FILE_LISTING_H

#include "output.h"
#include "read/sudoku/scanner.h"

/* What a line looks like, whatever it holds. Lines of one form are *alike*, and should have as
 * many boards as each other. */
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

/* A line that starts outside all brackets, with those that it goes on in. */
struct listed_line {
    struct position start;
    struct form form;
    uint64_t digest; /* of its text, if it may be a header */
    bool starts_with_digit, is_empty_value, is_mostly_cells;
    bool has_brackets;       /* or quotes, so that a grid may be a part of it */
    struct counts counts;    /* its own, once it has ended */
    bool has_one_line_board; /* or one in a quoted field */
    bool is_one_line;
};

/* The items of one list. */
struct listed_items {
    bool have_board;
    struct lacking_records waiting;

    bool is_open; /* an item is, */
    struct level item;
    uint64_t boards, words_at_start;
};

/* Start with the first two set, and the rest zero. */
struct listing {
    struct scanner *scanner;
    struct file_output *output;
    struct listed_line line;
    struct listed_line model; /* the first of the latest lines that have as many boards; or zeros */

    /* The lines with no board since then. */
    struct form above, waiting_form;
    uint64_t header; /* its digest */
    struct lacking_records waiting;

    struct listed_items lists[MAX_DEPTH + 1]; /* by depth */
};

void listing_start_line(struct listing *listing, struct span line);
void listing_end_line(struct listing *listing, uint64_t last_line);

/* Takes each board before the output does. */
void listing_add_board(struct listing *listing, const struct entry *board);

/* Takes each text, and each bracket or quote once the nesting has followed it. */
void listing_add_text(struct listing *listing, const struct token *token);
void listing_open_level(struct listing *listing);
void listing_close_level(struct listing *listing, uint64_t line);

/* Has the line the form of those with boards above it? */
bool is_like_model(const struct listing *listing, struct span line);

/* Forgets the lines above, since a grid stands under them. */
void listing_end(struct listing *listing);

#endif
