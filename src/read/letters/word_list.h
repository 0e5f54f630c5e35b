/* Streams a word list: a word or a phrase on each line, several as in a CSV file, or JSON. */
#ifndef READ_LETTERS_WORD_LIST_H
#define READ_LETTERS_WORD_LIST_H

#include "alphabet.h"
#include "kept_words.h"
#include "read/lines.h"

/* Start with the first three set. `take` gets each word before more is read, until it returns
 * false. The word lasts only for the call. Unless the lines are in memory, a NUL follows it. */
struct word_list {
    const struct word_rules *rules;
    bool (*take)(void *context, struct span word, struct position position);
    void *context;
    struct trouble warning; /* if its line is not 0 */
    bool has_used_rules;    /* as it has not if every line is one bare word */
};

/* Frees `lines`. A list with no word is trouble. */
bool word_list_read(struct word_list *list, struct lines lines, struct trouble *trouble);

/* The same for a text in memory, whose words are added to `words`. It sets `take` and `context`. */
bool word_list_keep(struct word_list *list, struct span text, struct kept_words *words,
                    struct trouble *trouble);

#endif
