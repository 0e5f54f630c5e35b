/* One letter board, prepared once, and asked about one word after another. */
#ifndef CLI_FINDER_H
#define CLI_FINDER_H

#include "hints.h"
#include "read/letters/reader.h"
#include "run.h"

/* Start with `run` set, and the rest zero. It may serve many boards in turn. */
struct finder {
    struct run *run;
    gridcheck_match match;
    uint64_t boards;             /* so far */
    uint64_t board_of_bad_words; /* the first on which a word for all boards was refused, or 0 */

    /* Of the board under way. */
    const struct board_label *label; /* NULL if the run has only one */
    const struct letter_board *letters;
    gridcheck_board *board;
    struct hints hints;
    unsigned listed_misses;
    struct canvas canvas;
    uint64_t words_told;
};

/* May free the text of a large board. End the board even if this fails. */
gridcheck_status finder_start_board(struct finder *f, struct letter_board *letters,
                                    const struct board_label *label);
void finder_end_board(struct finder *f);
void finder_free(struct finder *f);

/* A word, and where it was given. */
struct asked_word {
    struct span text; /* a NUL follows it */
    const struct origin *origin;
    struct position position;
};

/* Reports and counts the verdict, or tells the trouble, and returns it. */
gridcheck_status look_for(struct finder *f, const struct asked_word *word);

/* The same for word `i` of some that were read from `origin`. */
void look_for_kept(struct finder *f, const struct kept_words *words, size_t i,
                   const struct origin *origin);

/* For after the board's last word. */
void finder_sum_up(const struct finder *f);

#endif
