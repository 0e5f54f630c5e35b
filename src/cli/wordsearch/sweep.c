/* Passes over the words of a list that start with something which the board does not have. */
#include "sweep.h"

#include <stdlib.h>

struct shared_prefix {
    uint32_t jump;        /* how far on the next word is that shares less than this one does */
    uint8_t length;       /* of what it shares; 0 unless both words are plain */
    uint8_t plain_length; /* of the word, up to LONGEST_PREFIX; 0 unless it is plain */
};

/* ---- The list ---- */

/* An accent could change the letter before it, --loose may drop punctuation, and a bad byte must
 * be reported. So only a *plain* word, of ASCII letters, is ever passed over. */
static uint8_t plain_length(struct span word)
{
    for (const char *at = word.at; at < word.end; at++) {
        if (!is_ascii_letter((unsigned char)*at))
            return 0;
    }
    return (uint8_t)(span_bytes(word) < LONGEST_PREFIX ? span_bytes(word) : LONGEST_PREFIX);
}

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
        all[i].plain_length = plain_length(word);
        if (i > 0 && all[i].plain_length > 0)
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

/* Finds a prefix of the word that is absent, if it can. The shortest is asked about first, since it
 * rules out the most. A search costs more than all else here, so it is spent only on the first
 * `worth` letters, which the next word is known to share. */
static void find_absent_prefix(struct sweep *sweep, const char *word, struct shared_prefix own,
                               size_t worth)
{
    if (sweep->present > own.length)
        sweep->present = own.length;
    for (sweep->absent = sweep->present + 1; sweep->absent <= own.plain_length; sweep->absent++) {
        const size_t length = sweep->absent;
        if (has_absent_end(sweep, word, length))
            return;
        if (length > worth)
            continue;
        if (length > 2 && is_absent(sweep, word, length))
            return;
        sweep->present = length;
    }
    sweep->absent = 0;
}

size_t sweep_list(struct sweep *sweep, const struct kept_words *words,
                  const struct prefixes *prefixes, size_t i)
{
    for (; i < prefixes->count; i = first_sharing_fewer(prefixes, i + 1, sweep->absent)) {
        const struct shared_prefix *const own = &prefixes->of_word[i];
        find_absent_prefix(sweep, kept_word_text(words, i), *own, own[1].length);
        if (sweep->absent == 0)
            break;
    }
    return i;
}

bool sweep_word(struct sweep *sweep, struct span word)
{
    struct shared_prefix own = {.plain_length = plain_length(word)};
    own.length = shared_length(word.at, sweep->latest, own.plain_length);
    if (sweep->absent > 0 && own.length >= sweep->absent)
        return true;
    memcpy(sweep->latest, word.at, own.plain_length);
    sweep->latest[own.plain_length] = '\0';
    find_absent_prefix(sweep, word.at, own, 2);
    return sweep->absent > 0;
}

void sweep_note_miss(struct sweep *sweep)
{
    const size_t length = strlen(sweep->latest);
    if (length > 0 && length < LONGEST_PREFIX && !may_cut_tile(sweep, sweep->latest, length))
        sweep->absent = length;
}
