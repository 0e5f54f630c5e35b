/* The words that a puzzle's file lists for itself. */
#ifndef READ_LETTERS_OWN_WORDS_H
#define READ_LETTERS_OWN_WORDS_H

#include "board.h"
#include "words.h"

/* Keeps the words under the first heading for them that comes before line `before`. Fails only for
 * want of memory, as does the next. */
bool find_headed_words(struct kept_words *words, const struct page *page,
                       const struct placed_board *board, const struct word_rules *rules,
                       uint64_t before, struct trouble *trouble);

/* Keeps the words beside and below the board, or else above it, if they are a list. */
bool find_unheaded_words(struct kept_words *words, const struct page *page,
                         const struct placed_board *board, const struct word_rules *rules,
                         struct trouble *trouble);

#endif
