/* Streams a word list: a word or a phrase on each line, several as in a CSV file, or JSON. */
#ifndef READ_WORDS_WORD_LIST_H
#define READ_WORDS_WORD_LIST_H

#include "kept_words.h"
#include "read/lines.h"

/* `take` gets each word, until it returns false. The word lasts only for the call. Unless the lines
 * are in memory, a NUL follows it. */
struct word_taker {
    bool (*take)(void *context, struct found_word word);
    void *context;
};

/* Frees `lines`. A list with no word is trouble. */
bool word_list_read(struct lines lines, struct word_taker taker, struct trouble *trouble);

/* The same, with all the words added to `words`. */
bool word_list_keep(struct lines lines, struct kept_words *words, struct trouble *trouble);

/* The same for a field of a record. If it `is_list`, each item must be a word. */
bool word_field_keep(struct span text, bool is_list, struct kept_words *words,
                     struct trouble *trouble);

#endif
