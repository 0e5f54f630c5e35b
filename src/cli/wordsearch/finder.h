/* One letter board, prepared once, and asked about one word after another. */
#ifndef CLI_WORDSEARCH_FINDER_H
#define CLI_WORDSEARCH_FINDER_H

#include "cli/run.h"
#include "hints.h"
#include "read/words/kept_words.h"

/* Start with the first two set, and the rest zero. It may serve many boards in turn. */
struct finder {
    struct run *run;
    bool has_many_boards; /* so each result names its own */
    gridcheck_match match;
    uint64_t boards;             /* so far */
    uint64_t board_of_bad_words; /* the first on which a word for all boards was refused, or 0 */

    /* Of the board under way. */
    const struct origin *origin;
    const struct letter_board *letters;
    gridcheck_board *board;
    struct hints hints;
    unsigned listed_misses;
    struct canvas canvas;
    uint64_t words_told;
};

/* End the board even if this fails. */
gridcheck_status finder_start_board(struct finder *f, const struct letter_board *letters,
                                    const struct origin *origin);

/* Comes before any word. With `ignores_case`, those that follow are matched as under -i. */
gridcheck_status finder_prepare(struct finder *f, bool ignores_case);

/* Once the board is prepared, only pictures and hints need its text. */
bool finder_needs_letters(const struct finder *f);

void finder_end_board(struct finder *f);
void finder_free(struct finder *f);

/* Has the word a letter in a case that the board has not, so that only -i could find it? */
bool is_in_other_case_than_board(const struct finder *f, struct span word);
bool are_in_other_case(const struct finder *f, const struct kept_words *words);

enum word_source { OWN_WORD, OPERAND, LISTED_WORD /* by --words */ };

/* A word, and where it was given. */
struct asked_word {
    struct span text; /* a NUL follows it */
    enum word_source source;
    const struct origin *origin;
    struct position position;
};

/* Reports and counts the verdict, or tells the trouble, and returns it. */
gridcheck_status look_for(struct finder *f, const struct asked_word *word);

/* The same for word `i` of some that were read from `origin`. */
void look_for_kept(struct finder *f, const struct kept_words *words, size_t i,
                   enum word_source source, const struct origin *origin);

/* For after the board's last word. */
void finder_sum_up(const struct finder *f);

#endif
