/* Passes over the words of a list that start with something which the board does not have. */
#include "sweep.h"

#include "absent.h"

#include <stdlib.h>

enum { LONGEST_PREFIX = 32 };

struct shared_prefix {
    uint32_t jump;        /* how far on the next word is that shares less than this one does */
    uint8_t length;       /* of what it shares; 0 unless both words are plain */
    uint8_t plain_length; /* of the word, up to LONGEST_PREFIX; 0 unless it is plain */
};

/* ---- The list ---- */

static uint8_t shared_length(const char *a, const char *b, uint8_t most)
{
    uint8_t length = 0;
    while (length < most && a[length] == b[length])
        length++;
    return length;
}

/* The first word from `i` on that shares fewer letters than this with the one before it. */
static size_t first_sharing_fewer(const struct prefixes *prefixes, size_t i, size_t length)
{
    while (i < prefixes->count && prefixes->of_word[i].length >= length)
        i += prefixes->of_word[i].jump;
    return i;
}

bool prefixes_set(struct prefixes *prefixes, const struct kept_words *words)
{
    prefixes_free(prefixes);
    struct shared_prefix *const all = calloc(words->count + 1, sizeof *all);
    if (!all)
        return false;
    *prefixes = (struct prefixes){all, words->count};
    for (size_t i = 0; i < words->count; i++) {
        const struct span word = kept_word(words, i).text;
        if (!is_plain_word(word))
            continue;
        all[i].plain_length =
            (uint8_t)(span_bytes(word) < LONGEST_PREFIX ? span_bytes(word) : LONGEST_PREFIX);
        if (i > 0)
            all[i].length =
                shared_length(word.at, kept_word_text(words, i - 1), all[i - 1].plain_length);
    }
    for (size_t i = words->count; i-- > 0;) {
        const size_t jump =
            all[i].length > 0 ? first_sharing_fewer(prefixes, i + 1, all[i].length) - i : 1;
        all[i].jump = jump <= UINT32_MAX ? (uint32_t)jump : 1;
    }
    return true;
}

void prefixes_free(struct prefixes *prefixes)
{
    free(prefixes->of_word);
    *prefixes = (struct prefixes){NULL, 0};
}

/* ---- The board ---- */

enum { NOT_ASKED, ABSENT, MAY_BE_PRESENT };

/* Half of a Qu tile has no path of its own, though its word may have. */
static bool may_cut_tile(const struct sweep *sweep, const char *text, size_t length)
{
    return sweep->has_qu_tiles && ((text[0] | 0x20) == 'u' || (text[length - 1] | 0x20) == 'q');
}

static bool is_absent(const struct sweep *sweep, const char *text, size_t length)
{
    if (may_cut_tile(sweep, text, length))
        return false;
    char part[LONGEST_PREFIX + 1];
    memcpy(part, text, length);
    part[length] = '\0';
    return gridcheck_board_find(sweep->board, part, sweep->options, NULL) == GRIDCHECK_NO;
}

static bool is_known_absent(const struct sweep *sweep, uint8_t *answer, const char *text,
                            size_t length)
{
    if (*answer == NOT_ASKED)
        *answer = is_absent(sweep, text, length) ? ABSENT : MAY_BE_PRESENT;
    return *answer == ABSENT;
}

/* Is the letter absent, or the pair that it ends? That is asked of the library only once. */
static bool has_absent_end(struct sweep *sweep, const char *word, size_t length)
{
    const char *const last = word + length - 1;
    if (is_known_absent(sweep, &sweep->letters[*last - 'A'], last, 1))
        return true;
    return length > 1 &&
           is_known_absent(sweep, &sweep->pairs[last[-1] - 'A'][*last - 'A'], last - 1, 2);
}

/* The length of a prefix of word `i` that is absent, or 0. The shortest is asked about first, since
 * it rules out the most. A search costs more than all else here, so it is spent only on a prefix
 * that the next word shares. */
static size_t find_absent_prefix(struct sweep *sweep, size_t i)
{
    const struct shared_prefix *const own = &sweep->prefixes->of_word[i];
    const char *const word = kept_word_text(sweep->words, i);
    if (sweep->present > own->length)
        sweep->present = own->length;
    for (; sweep->present < own->plain_length; sweep->present++) {
        const size_t length = sweep->present + 1;
        if (has_absent_end(sweep, word, length))
            return length;
        const bool is_worth_search = length > 2 && length <= own[1].length;
        if (is_worth_search && is_absent(sweep, word, length))
            return length;
    }
    return 0;
}

bool sweep_next(struct sweep *sweep, size_t *word)
{
    while (sweep->next < sweep->prefixes->count) {
        const size_t absent = find_absent_prefix(sweep, sweep->next);
        if (absent == 0) {
            *word = sweep->next++;
            return true;
        }
        sweep->next = first_sharing_fewer(sweep->prefixes, sweep->next + 1, absent);
    }
    return false;
}
