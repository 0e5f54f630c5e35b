/* The characters of a board. They say how to read its words, and the other text around it. */
#ifndef READ_LETTERS_ALPHABET_H
#define READ_LETTERS_ALPHABET_H

#include <stdbool.h>
#include <string.h>

struct alphabet {
    bool has[128];    /* of ASCII; where it has a # or a digit, a word may start so */
    bool has_symbols; /* beyond ASCII */
    bool has_capitals, has_small_letters;
};

static inline bool has_digits(const struct alphabet *alphabet)
{
    return memchr(alphabet->has + '0', true, 10) != NULL;
}

struct word_rules {
    struct alphabet alphabet;
    size_t longest; /* a word that could be on the board, in cells */
};

#endif
