/* A *heading* ends in : or =, or is named for words, and covers one paragraph. It is for words, for
 * the board, for an answer or for nothing.
 *
 *     Words to find: CAT      grid =      ## Solution                                          */
#ifndef READ_LETTERS_HEADINGS_H
#define READ_LETTERS_HEADINGS_H

#include "line.h"

/* The *parts* of "wordsToFind:" are words, to and find. */
struct name {
    enum purpose purpose;
    bool ends_in_word, has_words; /* those very parts */
    bool is_only_answer;          /* every part is a name for one */
    bool is_for_results;          /* "answers" or "expected"; a "solution" may be a board */
};

struct name name_of(struct span text);

/* Is empty at the end of the text. */
struct span take_name_part(struct span *text);

/* Where a line stands that may be a heading. */
struct heading_setting {
    bool has_board; /* false in a word list */
    bool is_at_top; /* of a paragraph, or right under a rule or a separated row */
    bool is_among_words;
};

/* Cuts any heading off the front of a line outside brackets. Returns false if there is none. */
bool cut_heading(struct line *line, struct heading_setting setting, struct line *heading);

#endif
