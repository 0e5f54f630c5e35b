/* For a word that was missed: would another option have found it? */
#ifndef CLI_WORDSEARCH_HINTS_H
#define CLI_WORDSEARCH_HINTS_H

#include "read/found.h"

/* Preparing a larger board over again is no short search. */
enum { HINT_MAX_CELLS = 1 << 20 };

/* Start with the first two set, and the rest zero. */
struct hints {
    const struct letter_board *letters;
    gridcheck_board_options options; /* those in force */
    gridcheck_board *loosest;        /* with every option that could help; kept between words */
    char text[80];
};

/* The options to name, or NULL if none would help, or there is no memory to find out. The text
 * lasts until the next call. */
const char *hints_find(struct hints *hints, const char *word);

/* A short search with every option that could help. */
gridcheck_status hints_find_loosely(struct hints *hints, const char *word);

/* Hints may be asked for again afterwards. */
void hints_free(struct hints *hints);

#endif
