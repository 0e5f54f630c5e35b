/* One letter board, prepared once, and asked about one word after another. */
#ifndef CLI_WORDSEARCH_FINDER_H
#define CLI_WORDSEARCH_FINDER_H

#include "cli/run.h"
#include "hints.h"
#include "read/words/kept_words.h"

/* Of some words, how many have a letter in a case that the board has not. Only -i could find those.
 * Words in doubt are left out. */
struct case_count {
    uint64_t words, in_other_case;
};

/* is_capital or is_small_letter. */
typedef bool case_test(uint32_t letter);

/* `is_out_of_case` may be NULL, if no letter is. */
static inline void case_count_add(struct case_count *count, struct found_word word,
                                  case_test *is_out_of_case)
{
    if (word.is_in_doubt)
        return;
    bool has_such_letter = false;
    while (is_out_of_case && !has_such_letter && !is_empty(word.text))
        has_such_letter = is_out_of_case(utf8_next(&word.text.at));
    count->words++;
    count->in_other_case += has_such_letter;
}

static inline bool are_all_in_other_case(struct case_count count)
{
    return count.words > 0 && count.in_other_case == count.words;
}

struct case_count count_words_with(const struct kept_words *words, case_test *is_out_of_case);

/* Start with the first two set, and the rest zero. It may serve many boards in turn. */
struct finder {
    struct run *run;
    bool has_many_boards; /* so each result names its own */
    gridcheck_match match;
    uint64_t boards;              /* so far */
    uint64_t board_of_bad_words;  /* the first on which a word for all boards was refused, or 0 */
    bool has_board_in_other_case; /* than most of its words */

    /* Of the board under way. */
    const struct origin *origin;
    const struct letter_board *letters;
    gridcheck_board *board;
    struct hints hints;
    unsigned listed_misses;
    struct canvas canvas;
    uint64_t words_told;
    struct case_count cases;
};

/* End the board even if this fails. */
gridcheck_status finder_start_board(struct finder *f, const struct letter_board *letters,
                                    const struct origin *origin);

/* Comes before any word. With `ignores_case`, those that follow are matched as under -i. */
gridcheck_status finder_prepare(struct finder *f, bool ignores_case);

/* Once the board is prepared, only pictures and hints need its text. */
bool finder_needs_letters(const struct finder *f);

void finder_end_board(struct finder *f);

/* For after the run's last board. */
void finder_finish(struct finder *f);

/* The test for the letters that only -i could match on this board, or NULL. */
case_test *letters_out_of_case(const struct finder *f);

/* Only asks the library, and fills in the match. */
gridcheck_status finder_find(struct finder *f, struct span word);

/* For a word that the library has refused. */
bool fail_word(struct trouble *trouble, struct found_word word, gridcheck_status error);

enum word_source { OWN_WORD, OPERAND, LISTED_WORD /* by --words */ };

/* A word, and where it was given. */
struct asked_word {
    struct found_word found; /* a NUL follows its text */
    enum word_source source;
    const struct origin *origin;
};

/* Reports and counts the verdict, or tells the trouble, and returns it. */
gridcheck_status look_for(struct finder *f, const struct asked_word *word);

/* For after the board's last word. */
void finder_sum_up(struct finder *f);

#endif
