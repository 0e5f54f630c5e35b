/* Streams a word list: a word or phrase on each line, several parted as in a CSV file, or JSON. */
#ifndef READ_LETTERS_WORD_LIST_H
#define READ_LETTERS_WORD_LIST_H

#include "words.h"

struct word_list {
    const struct word_rules *rules;
    struct pieces pieces;
    struct list_names names;
    struct fields words;     /* what is left of the line */
    struct ruler ruler;      /* at or before the last word */
    struct kept_words clean; /* the last word, if it could not be given where it lay */
    bool has_lines, has_words;
};

/* `lines` is new, and is freed with the list; its file and `rules` are not. */
struct word_list word_list_of(struct lines lines, const struct word_rules *rules);
void word_list_free(struct word_list *list);

/* The word ends in a NUL, and lasts until the next call. A list with no word is trouble. */
enum reading word_list_next(struct word_list *list, struct span *word, struct trouble *trouble);

/* Where the last word stands. */
struct position word_list_position(const struct word_list *list);

#endif
