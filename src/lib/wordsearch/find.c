/* Finds a word in three stages, each slower than the last: count its letters, search plainly for
 * a while, then search with bounds. Everyday words never reach the third. */
#include "prune/prune.h"
#include "search.h"

#include <stdlib.h>

#define DEFAULT_MAX_STEPS 100000000U

/* Tries the starts in order until `pause_at`, and leaves `*next` at the first unfinished one. */
static enum outcome search_plainly(struct search *s, uint32_t *next)
{
    const bool straight = s->board->options.moves == GRIDCHECK_STRAIGHT;
    for (uint32_t first = 0; first < start_count(s); first += SIEVE_BATCH) {
        *next = first;
        if (s->steps >= s->pause_at)
            return PAUSED;
        uint32_t kept[SIEVE_BATCH];
        const uint32_t count = gridcheck_private_sieve(s, first, kept);
        for (uint32_t i = 0; i < count; i++) {
            *next = kept[i];
            const uint32_t cell = starts_of(s)[kept[i]];
            const enum outcome outcome =
                straight ? gridcheck_private_straight(s, cell) : gridcheck_private_dfs(s, cell);
            if (outcome != EXHAUSTED)
                return outcome;
        }
    }
    return EXHAUSTED;
}

/* GRIDCHECK_YES means that the search finished, whatever it found. */
static gridcheck_status run(struct search *s, uint64_t max_steps, bool eager)
{
    const bool straight = s->board->options.moves == GRIDCHECK_STRAIGHT;
    if (max_steps == 0) /* a straight search is not exponential, so it needs no budget */
        max_steps = straight ? GRIDCHECK_NO_LIMIT : DEFAULT_MAX_STEPS;
    const uint64_t plain_steps = eager ? 0 : UINT64_C(3) * (s->board->size + s->word.length) + 256;
    const bool only_plain = straight || max_steps <= plain_steps;
    s->pause_at = only_plain ? max_steps : plain_steps;

    uint32_t next = 0;
    if (search_plainly(s, &next) != PAUSED)
        return GRIDCHECK_YES;
    return only_plain ? GRIDCHECK_UNDECIDED
                      : gridcheck_private_search_pruned(s, next, max_steps, eager);
}

/* One block holds every array, because a dictionary makes many short searches. The caller's
 * buffers serve as the paths where there are any, because a long word's are large. */
static void *allocate(struct search *s, const gridcheck_match *match)
{
    const size_t length = s->word.length;
    const bool two_paths = s->places_wanted == 2;
    const size_t own_cells = length * (size_t)(!match->path + (two_paths && !match->other_path));
    uint32_t *const block =
        calloc(own_cells * sizeof *block + length + bitset_bytes(s->board->size), 1);
    if (!block)
        return NULL;
    s->path = s->first_path = match->path ? match->path : block;
    if (two_paths)
        s->path = match->other_path ? match->other_path : block + (own_cells - length);
    s->untried = (uint8_t *)(block + own_cells);
    s->taken = s->untried + length;
    return block;
}

static gridcheck_status search_word(struct search *s, const gridcheck_find_options *options,
                                    gridcheck_match *match, bool eager)
{
    if ((match->path || match->other_path) && match->capacity < s->word.length)
        return GRIDCHECK_BAD_ARGUMENT;
    s->places_wanted = options && options->unique && !s->word.one_place ? 2 : 1;
    void *const block = allocate(s, match);
    if (!block)
        return GRIDCHECK_NO_MEMORY;

    const gridcheck_status status = run(s, options ? options->max_steps : 0, eager);
    free(block);
    match->places = s->places;
    match->length = s->places > 0 ? s->word.length : 0;
    return status == GRIDCHECK_YES && s->places != 1 ? GRIDCHECK_NO : status;
}

static gridcheck_status find_spelling(const gridcheck_board *board, struct spelling spelling,
                                      const gridcheck_find_options *options, gridcheck_match *match,
                                      bool eager)
{
    struct word word;
    gridcheck_status status = gridcheck_private_word_read(&word, board, spelling, match);
    if (status == GRIDCHECK_YES) {
        struct search search = {.board = board, .word = word};
        status = search_word(&search, options, match, eager);
    }
    free(word.letters);
    return status;
}

gridcheck_status gridcheck_private_find(const gridcheck_board *board, const char *text,
                                        const gridcheck_find_options *options,
                                        gridcheck_match *match, bool eager)
{
    gridcheck_match unwanted = {0};
    match = match ? match : &unwanted;
    const gridcheck_match fresh = {
        .path = match->path, .other_path = match->other_path, .capacity = match->capacity};
    *match = fresh;
    if (!board || !text)
        return GRIDCHECK_BAD_ARGUMENT;

    struct spelling spellings[MOST_SPELLINGS];
    const size_t count = list_spellings(board, text, spellings);
    gridcheck_status status = GRIDCHECK_NO;
    for (size_t i = 0; i < count && status == GRIDCHECK_NO && match->places == 0; i++) {
        *match = fresh;
        status = find_spelling(board, spellings[i], options, match, eager);
    }
    return status;
}

gridcheck_status gridcheck_board_find(const gridcheck_board *board, const char *word,
                                      const gridcheck_find_options *options, gridcheck_match *match)
{
    return gridcheck_private_find(board, word, options, match, false);
}

gridcheck_status gridcheck_wordsearch(const char *const rows[], size_t row_count, const char *word)
{
    gridcheck_board *board = NULL;
    gridcheck_status status = gridcheck_board_new(rows, row_count, NULL, &board);
    if (status == GRIDCHECK_YES)
        status = gridcheck_board_find(board, word, NULL, NULL);
    gridcheck_board_free(board);
    return status;
}
