/* The files of --words. One board streams each; many boards share one copy in memory. */
#ifndef CLI_WORDSEARCH_WORD_LISTS_H
#define CLI_WORDSEARCH_WORD_LISTS_H

#include "finder.h"

/* Looks for each word as it is read. */
void stream_word_list(struct finder *f, const char *path);

/* It starts as zeros, which is none. */
struct word_lists {
    struct shared_list *all;
    size_t count;
};

/* Reads all the files, and tells of any trouble. */
void word_lists_read(struct word_lists *lists, struct run *run);
void word_lists_free(struct word_lists *lists);

void look_for_lists(struct finder *f, struct word_lists *lists);

#endif
