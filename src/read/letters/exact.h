/* A field that is only a list, as JSON or Python writes it, is read with no guess about titles,
 * labels or sizes. Its items are strings or whole numbers.
 *
 *     ["CAT", "DOG"]      ['C A T', 'D O G']      [["C", "A", "T"], ["D", "O", "G"]]            */
#ifndef READ_LETTERS_EXACT_H
#define READ_LETTERS_EXACT_H

#include "alphabet.h"
#include "kept_words.h"
#include "read/found.h"

/* Is the text such a list, or for a board a list of such lists? */
bool is_exact_board(struct span text);
bool is_exact_word_list(struct span text);

/* Each fails on any other text too. Free `board` even then. */
bool read_exact_board(struct span text, struct letter_board *board, struct alphabet *alphabet,
                      struct trouble *trouble);
bool read_exact_words(struct span text, struct kept_words *words, struct trouble *trouble);

#endif
