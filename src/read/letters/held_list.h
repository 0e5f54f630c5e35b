/* A word list that is read once, and serves many boards.
 *
 * How a line such as "#1" or "CAT DOG ELK" is read depends on the board. So unless every line is a
 * bare word, the text is kept too, and is gone through again for a board that has other rules. Each
 * board then has the words that it would have alone. */
#ifndef READ_LETTERS_HELD_LIST_H
#define READ_LETTERS_HELD_LIST_H

#include "alphabet.h"
#include "kept_words.h"
#include "read/lines.h"

struct held_list {
    struct lines file; /* its buffer has all the text, or is NULL once that is not needed */
    struct kept_words words;
    struct word_rules rules; /* by which they were found; until then, zeros that fit no board */
};

/* Takes over `lines`, and reads them to the end. Free the list even if this fails; it is then
 * empty. */
bool held_list_read(struct held_list *list, struct lines lines, struct trouble *trouble);
void held_list_free(struct held_list *list);

/* Are the words as they would be by these rules? */
bool held_list_fits(const struct held_list *list, const struct word_rules *rules);

/* Makes them so. After trouble, the list has the words above it. */
bool held_list_fit(struct held_list *list, const struct word_rules *rules, struct trouble *warning,
                   struct trouble *trouble);

#endif
