/* Follows the lists of a letter board's file, and keeps the one that is most likely the board: the
 * one named so, or else the only one that could be. Its innermost lists or strings are its rows. */
#ifndef READ_LETTERS_LISTS_H
#define READ_LETTERS_LISTS_H

#include "grid.h"
#include "words.h"

/* How strong a list's claim is, from the weakest. */
enum claim {
    CLAIM_NONE,
    CLAIM_ROW_OF_NUMBERS,
    CLAIM_ROW, /* or strings of unequal lengths, which are more likely words */
    CLAIM_ROWS_OF_NUMBERS,
    CLAIM_ROWS,
    CLAIM_NAMED
};

struct candidate {
    enum claim claim;
    struct letter_grid grid;
    bool failed;
    struct trouble trouble; /* why */
    struct position start;
    uint64_t last_line;
    uint64_t bytes;          /* of the file, from its first line to that of its last item */
    size_t rows, rows_alike; /* counted even after it has failed */
    size_t first_width;
    bool has_strings, has_letters;
};

/* Starts from zero, but for `wants_words`. */
struct letter_lists {
    bool wants_words;
    struct list_names names;
    bool name_is_firm; /* it is on the list's own line, not one above it */

    struct candidate current, best;
    struct position rival; /* a list with as strong a claim as the best */
    unsigned depth;        /* of the current one, or 0 if none is open */
    bool is_nested;
    uint64_t from; /* its offset in the file */
    enum meaning meaning;
    struct position row_start;
    size_t row_items;
    size_t rows_before[MAX_NESTING + 1]; /* by depth */
    char *string;                        /* the latest, without its escapes */
    size_t string_room;

    struct kept_words named;   /* the words under the first name for them, */
    unsigned named_depth;      /* until the list at this depth closes */
    bool has_named;            /* it has closed */
    struct kept_words unnamed; /* the strings of the latest list that has no name */
};

/* Takes any piece. Fails for want of memory, or at the limit on a board's size. */
bool letter_lists_take(struct letter_lists *lists, const struct pieces *pieces,
                       const struct piece *piece, struct trouble *trouble);

void letter_lists_free(struct letter_lists *lists);

#endif
