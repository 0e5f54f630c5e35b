/* The characters of a board. They say how much the text around it is like a row. */
#ifndef READ_LETTERS_ALPHABET_H
#define READ_LETTERS_ALPHABET_H

#include <stdbool.h>
#include <string.h>

struct alphabet {
    bool has[128]; /* of ASCII */
    bool has_capitals, has_small_letters;
};

static inline bool has_digits(const struct alphabet *alphabet)
{
    return memchr(alphabet->has + '0', true, 10) != NULL;
}

#endif
