/* A *heading* ends in : or =, or is named for words, and covers one paragraph. It is for words, for
 * the board, for an answer or for nothing.
 *
 *     Words to find: CAT      grid =      ## Solution                                          */
#ifndef READ_LETTERS_HEADINGS_H
#define READ_LETTERS_HEADINGS_H

#include "wording.h"

/* Where a line stands that may be a heading. */
struct heading_setting {
    bool has_board; /* false in a word list */
    bool is_at_top; /* of a paragraph, or right under a rule or a separated row */
    bool is_among_words;
};

/* Cuts any heading off the front of a line outside brackets. Returns false if there is none. */
bool cut_heading(struct line *line, struct heading_setting setting, struct line *heading);

#endif
