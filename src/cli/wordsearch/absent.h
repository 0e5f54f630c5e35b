/* The fast path through a sorted word list as it streams by. A word's path begins with a path for
 * each of its prefixes, so once a prefix is absent, so is every word that starts with it. That
 * holds only on a board where each cell is one letter. */
#ifndef CLI_WORDSEARCH_ABSENT_H
#define CLI_WORDSEARCH_ABSENT_H

#include "gridcheck.h"
#include "read/span.h"

/* Starts from zero. */
struct absent_prefix {
    size_t length;
    char text[32];
};

/* An accent could change the letter before it, --loose may drop punctuation, and a bad byte must
 * be reported. So only words of ASCII letters take this path. */
static inline bool is_plain_word(struct span word)
{
    while (!is_empty(word) && is_ascii_letter((unsigned char)*word.at))
        word.at++;
    return is_empty(word);
}

/* A word that was not found is absent as far as the first letter that the board lacks. */
static inline void absent_prefix_learn(struct absent_prefix *prefix, struct span word,
                                       const gridcheck_match *match)
{
    const bool lacks_ascii = match->on_board == 0 && match->lacking < 0x80;
    const char *const lacking =
        lacks_ascii ? memchr(word.at, (int)match->lacking, span_bytes(word)) : NULL;
    const size_t length = lacking ? (size_t)(lacking + 1 - word.at) : span_bytes(word);
    prefix->length = length <= sizeof prefix->text && is_plain_word(word) ? length : 0;
    memcpy(prefix->text, word.at, prefix->length);
}

/* True only if the library would not find this word either. */
static inline bool absent_prefix_covers(const struct absent_prefix *prefix, struct span word)
{
    if (prefix->length == 0 || span_bytes(word) < prefix->length)
        return false;
    return memcmp(word.at, prefix->text, prefix->length) == 0 && is_plain_word(word);
}

#endif
