/* Runs the pruned search in slices. One bad turn early on can take the whole budget, so a start
 * that outlasts its slice is set aside, and another is tried with a longer slice and in another
 * order. The word is absent only when every start has been searched to the end. */
#include "pruning.h"

#include <stdlib.h>

struct schedule {
    uint32_t start_count;
    uint8_t *open; /* the set of starts not yet searched to the end */
    uint32_t open_count;
    uint64_t slice;
};

static void open_starts(struct search *s, struct schedule *schedule, uint32_t first)
{
    for (; first < schedule->start_count; first += SIEVE_BATCH) {
        uint32_t kept[SIEVE_BATCH];
        const uint32_t count = gridcheck_private_sieve(s, first, kept);
        for (uint32_t i = 0; i < count; i++)
            bitset_flip(schedule->open, kept[i]);
        schedule->open_count += count;
    }
}

static uint32_t next_open(const struct schedule *schedule, uint32_t i)
{
    do
        i = i + 1 < schedule->start_count ? i + 1 : 0;
    while (!bitset_has(schedule->open, i));
    return i;
}

/* A random start, or if the order is by fewest exits, the start with the fewest: a cell with one
 * exit can only be an end of the path. */
static uint32_t choose_start(struct search *s, const struct schedule *schedule)
{
    uint32_t i = next_open(schedule, random_bits(&s->pruning->random) % schedule->start_count);
    uint32_t best = i;
    uint32_t fewest = UINT32_MAX;
    const bool by_exits = s->pruning->order.exits == FEWEST_EXITS_FIRST;
    for (uint32_t seen = 0; by_exits && seen < schedule->open_count; seen++) {
        const uint32_t exits = gridcheck_private_exits(s, starts_of(s)[i]);
        if (exits < fewest) {
            best = i;
            fewest = exits;
        }
        i = next_open(schedule, i);
    }
    return best;
}

/* Searches from one open start after another, until one of them outlasts the slice. */
static enum outcome run_round(struct search *s, struct schedule *schedule, uint64_t max_steps)
{
    for (uint32_t i = choose_start(s, schedule); s->steps < max_steps; i = next_open(schedule, i)) {
        s->pause_at =
            schedule->slice < max_steps - s->steps ? s->steps + schedule->slice : max_steps;
        gridcheck_private_rest_bounds(s);
        const enum outcome outcome = gridcheck_private_dfs(s, starts_of(s)[i]);
        if (outcome != EXHAUSTED || --schedule->open_count == 0)
            return outcome;
        bitset_flip(schedule->open, i);
    }
    return PAUSED;
}

static bool run_rounds(struct search *s, struct schedule *schedule, uint64_t max_steps)
{
    /* Taking the fewest exits first follows the walls and keeps the free cells in one piece, which
     * suits a word that needs nearly all of them. Fixed ties fill an open area row by row. A word
     * of mixed letters does better away from the walls, where it has more choices. */
    static const struct order orders[] = {{FEWEST_EXITS_FIRST, true},
                                          {MOST_EXITS_FIRST, true},
                                          {FEWEST_EXITS_FIRST, false},
                                          {EXITS_IGNORED, false}};

    s->pause_at = max_steps;
    if (schedule->open_count == 0 || gridcheck_private_board_too_short(s))
        return true;

    /* The constants were chosen by measuring hard boards. None bears on the answer. */
    const bool eager = s->pruning->eager;
    schedule->slice = eager ? 1 : UINT64_C(256) * s->word.length + schedule->start_count;
    for (size_t round = 0; s->steps < max_steps; round++) {
        s->pruning->order = orders[round % (sizeof orders / sizeof *orders)];
        s->pruning->tie_key = random_bits(&s->pruning->random) * 0x9E3779B1U | 1;
        s->pruning->allowance = eager ? schedule->slice : schedule->slice / 64;
        if (run_round(s, schedule, max_steps) != PAUSED)
            return true;
        schedule->slice += eager ? 3 * schedule->slice : schedule->slice / 16;
    }
    return false;
}

gridcheck_status gridcheck_private_search_pruned(struct search *s, uint32_t first,
                                                 uint64_t max_steps, bool eager)
{
    struct schedule schedule = {.start_count = start_count(s)};
    schedule.open = calloc(bitset_bytes(schedule.start_count), 1);
    s->pruning = gridcheck_private_pruning_new(s);

    gridcheck_status status = GRIDCHECK_NO_MEMORY;
    if (schedule.open && s->pruning) {
        s->pruning->eager = eager;
        open_starts(s, &schedule, first);
        status = run_rounds(s, &schedule, max_steps) ? GRIDCHECK_YES : GRIDCHECK_UNDECIDED;
    }
    free(schedule.open);
    gridcheck_private_pruning_free(s->pruning);
    return status;
}
