/* Streams a word list: a word or phrase on each line, or several parted as in a CSV file. */
#ifndef READ_WORDS_WORD_LIST_H
#define READ_WORDS_WORD_LIST_H

#include "../fields.h"
#include "../lines.h"

struct word_list {
    struct lines lines;
    struct fields fields; /* what is left of the line */
    struct ruler ruler;   /* at or before the last word */
    bool has_words;
};

/* Does not take over `file`. Free `lines` when done. */
struct word_list word_list_of(FILE *file);

/* The word ends in a NUL, and lasts until the next call. A list with no word is trouble. */
enum reading word_list_next(struct word_list *list, struct span *word, struct trouble *trouble);

#endif
