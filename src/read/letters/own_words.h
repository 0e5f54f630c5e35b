/* The words that a puzzle's own file lists. They are under the headings for words. With no such
 * heading they are beside and below the board, or else above it.
 *
 * Each line of a paragraph there is an entry, but for a note at either end. A paragraph of prose is
 * a note. To lose a word in silence is the worst fault, and to invent one the next, so what is in
 * doubt gets a warning. */
#ifndef READ_LETTERS_OWN_WORDS_H
#define READ_LETTERS_OWN_WORDS_H

#include "board.h"
#include "kept_words.h"

void find_own_words(const struct page_board *board, const struct word_rules *rules,
                    struct kept_words *words, struct trouble *warning);

#endif
