/* What a key or a heading says about what follows it. */
#ifndef READ_LETTERS_NAMES_H
#define READ_LETTERS_NAMES_H

#include "read/span.h"

enum meaning { MEANS_NOTHING, MEANS_BOARD, MEANS_WORDS };

/* Of a key, or of the text before a list: "grid", "char board[3][4] =", "Words to find:". */
enum meaning meaning_of(struct span name);

/* Is the line a heading for words, such as "Word bank", or does it hold one, as in
 * "Find these words: CAT, DOG"? If so, `rest` receives what follows that. With no colon it must
 * start a paragraph, since WORDS could be one of the words. */
bool is_words_heading(struct span line, bool starts_paragraph, struct span *rest);

/* Does the text have one of these words? They are in small letters, and end with NULL. */
bool mentions(struct span text, const char *const words[]);

#endif
