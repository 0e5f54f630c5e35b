/* The fast path through a dictionary, on board after board, when only the words found are wanted.
 *
 * Any part of a word's path is a path. So once a prefix is absent, so is every word that starts
 * with it, and in a sorted list those follow each other:
 *
 *     word        shared      If ABA is absent, the sweep goes from ABACUS straight to the
 *     ABACUS      2           next word that shares fewer than 3 letters with the one before it.
 *     ABAFT       3
 *     ABANDON     3
 *     ABBEY       2
 *
 * The list may be in any order; sorting only makes the jumps longer. */
#ifndef CLI_WORDSEARCH_SWEEP_H
#define CLI_WORDSEARCH_SWEEP_H

#include "gridcheck.h"
#include "read/words/kept_words.h"

/* What each word of a list shares with the one before it. It starts as zeros. */
struct prefixes {
    struct shared_prefix *of_word;
    size_t count;
};

/* Returns false if out of memory. */
bool prefixes_set(struct prefixes *prefixes, const struct kept_words *words);
void prefixes_free(struct prefixes *prefixes);

enum { LETTERS_FROM_A = 'z' - 'A' + 1 };

/* Start with the first five set, and the rest zero. */
struct sweep {
    const struct kept_words *words;
    const struct prefixes *prefixes;
    const gridcheck_board *board;
    const gridcheck_find_options *options;
    bool has_qu_tiles;

    size_t next;
    size_t present; /* so many letters of the latest word are not known to be absent */

    /* What the library has said of each letter, and of each two in a row. */
    uint8_t letters[LETTERS_FROM_A], pairs[LETTERS_FROM_A][LETTERS_FROM_A];
};

/* Gives the next word that may be on the board. Returns false at the end of the list. */
bool sweep_next(struct sweep *sweep, size_t *word);

#endif
