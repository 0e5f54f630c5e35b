/* Words that have been read, each with its place. */
#ifndef READ_WORDS_KEPT_WORDS_H
#define READ_WORDS_KEPT_WORDS_H

#include "read/span.h"

struct found_word {
    struct span text;
    struct position position;
    bool is_in_doubt; /* it may be a title or a note, so a miss is trouble and not a no */
    bool is_quoted;   /* so "" in its text is one quote */
};

struct kept_word {
    size_t offset; /* in the text, where it ends in a NUL */
    struct position position;
    bool is_in_doubt;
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

static inline struct found_word kept_word(const struct kept_words *words, size_t i)
{
    return (struct found_word){span_of(kept_word_text(words, i)), words->all[i].position,
                               .is_in_doubt = words->all[i].is_in_doubt};
}

/* Keeps the word less its invisible characters. */
void kept_words_add(struct kept_words *words, struct found_word found);
void kept_words_clear(struct kept_words *words);
void kept_words_free(struct kept_words *words);

#endif
