/* For a word that was missed: would another option have found it? */
#ifndef CLI_HINTS_H
#define CLI_HINTS_H

#include "gridcheck.h"
#include "read/words/board.h"

/* Preparing a larger board over again is no short search. */
enum { HINT_MAX_CELLS = 1 << 20, HINT_COUNT = 3 };

struct hints {
    const struct letter_board *letters;
    gridcheck_board_options options;     /* those in force */
    gridcheck_board *boards[HINT_COUNT]; /* each prepared when first needed */
};

/* Returns yes and the options to name, or no, or an error. */
gridcheck_status hints_find(struct hints *hints, const char *word, const char **hint);
void hints_free(struct hints *hints);

#endif
