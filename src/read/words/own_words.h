/* The words that a puzzle's own file lists. They are under the headings for words. With no such
 * heading they are beside and below the board, or else above it. Anything elsewhere that is written
 * like them is trouble. */
#ifndef READ_WORDS_OWN_WORDS_H
#define READ_WORDS_OWN_WORDS_H

#include "kept_words.h"
#include "read/letters/page_board.h"

/* Leaves `words` empty if there is no list. */
bool find_own_words(const struct page_board *board, struct kept_words *words,
                    struct trouble *trouble);

#endif
