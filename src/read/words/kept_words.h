/* Words that have been read, each with its place. */
#ifndef READ_WORDS_KEPT_WORDS_H
#define READ_WORDS_KEPT_WORDS_H

#include "read/span.h"

struct kept_word {
    size_t offset; /* in the text, where it ends in a NUL */
    struct position position;
};

/* Starts from zero. */
struct kept_words {
    struct kept_word *all;
    char *text;
    size_t count, room, used, text_room;
    bool is_out_of_memory;
};

static inline const char *kept_word_text(const struct kept_words *words, size_t i)
{
    return words->text + words->all[i].offset;
}

static inline struct span kept_word(const struct kept_words *words, size_t i)
{
    return span_of(kept_word_text(words, i));
}

/* Keeps the word less its invisible characters. If it `was_quoted`, "" in it is one quote. */
void kept_words_add(struct kept_words *words, struct span word, struct position position,
                    bool was_quoted);

static inline void kept_words_move(struct kept_words *words, size_t i, struct position position)
{
    words->all[i].position = position;
}

void kept_words_clear(struct kept_words *words);
void kept_words_free(struct kept_words *words);

#endif
