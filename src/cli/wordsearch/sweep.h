/* The fast path through a dictionary, when only the words found are wanted.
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
 * The list may be in any order; sorting only makes the jumps longer. A list that streams by has no
 * jumps, and each of its words is held against the one before. */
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

enum { LETTERS_FROM_A = 'z' - 'A' + 1, LONGEST_PREFIX = 32 };

/* Start with the first three set, and the rest zero. */
struct sweep {
    const gridcheck_board *board;
    const gridcheck_find_options *options;
    bool has_qu_tiles;

    size_t present;                  /* so many letters of the latest word are not absent, */
    size_t absent;                   /* and so many are, unless this is 0 */
    char latest[LONGEST_PREFIX + 1]; /* if the list streams by */
    /* What the library has said of each letter, and of each two in a row. */
    uint8_t letters[LETTERS_FROM_A], pairs[LETTERS_FROM_A][LETTERS_FROM_A];
};

/* The first word from `i` on that may be on the board, or the count of the words. All those before
 * `i` must have been swept. */
size_t sweep_list(struct sweep *sweep, const struct kept_words *words,
                  const struct prefixes *prefixes, size_t i);

/* Is the next word of a list that streams by sure not to be on the board? */
bool sweep_word(struct sweep *sweep, struct span word);

/* If not, this says that the library has not found it either. */
void sweep_note_miss(struct sweep *sweep);

#endif
