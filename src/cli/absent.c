#include "absent.h"

/* Elsewhere, an accent could change the letter before it, and a bad byte must be reported. */
static bool is_ascii(struct span text)
{
    unsigned bits = 0;
    while (!is_empty(text))
        bits |= (unsigned char)*text.at++;
    return bits < 0x80;
}

/* Under --loose, "Q-" and "-" are absent where "Q-U" and "-A" may not be. */
static bool has_punctuation(struct span text)
{
    while (!is_empty(text) && !is_punctuation((unsigned char)*text.at))
        text.at++;
    return !is_empty(text);
}

void absent_prefix_learn(struct absent_prefix *prefix, struct span word,
                         const gridcheck_match *match)
{
    prefix->length = 0;
    if (!is_ascii(word) || has_punctuation(word))
        return;
    /* The word is absent as far as the first letter that the board lacks. But a U in the word may
     * be part of a Qu tile, and so not the one that is lacking. */
    const uint32_t lacking = match->on_board == 0 ? match->lacking : 0;
    if (lacking > 0 && lacking < 0x80 && (lacking | 0x20) != 'u') {
        const char *const at = memchr(word.at, (int)lacking, span_bytes(word));
        word.end = at ? at + 1 : word.end;
    }
    const bool half_a_tile = (trim(word).end[-1] | 0x20) == 'q'; /* Q is absent where Qu is not */
    if (!half_a_tile && span_bytes(word) <= sizeof prefix->text) {
        prefix->length = span_bytes(word);
        memcpy(prefix->text, word.at, prefix->length);
    }
}

bool absent_prefix_covers(const struct absent_prefix *prefix, struct span word)
{
    return prefix->length > 0 && span_bytes(word) >= prefix->length &&
           memcmp(word.at, prefix->text, prefix->length) == 0 && is_ascii(word);
}
