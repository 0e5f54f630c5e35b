/* Runs the pruned search in slices. One bad turn early on can cost for ever, so a start that
 * outlasts its slice is set aside, and another is tried with a longer slice and other luck. The
 * word is absent only when every start has been searched to the end. */
#include "bounds.h"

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
        const uint32_t count = gridcheck_sieve(s, first, kept);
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

/* When hugging, the start with the fewest exits: a dead end can only be an end of the path. */
static uint32_t choose_start(struct search *s, const struct schedule *schedule)
{
    uint32_t i = next_open(schedule, random_bits(&s->random) % schedule->start_count);
    uint32_t best = i;
    uint32_t fewest = UINT32_MAX;
    for (uint32_t seen = 0; s->style.hug > 0 && seen < schedule->open_count; seen++) {
        const uint32_t exits = gridcheck_exits(s, starts_of(s)[i]);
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
        gridcheck_rest_bounds(s);
        const enum outcome outcome = gridcheck_dfs(s, starts_of(s)[i]);
        if (outcome != EXHAUSTED || --schedule->open_count == 0)
            return outcome;
        bitset_flip(schedule->open, i);
    }
    return PAUSED;
}

static bool run_rounds(struct search *s, struct schedule *schedule, uint64_t max_steps)
{
    /* Hugging keeps the free cells in one piece, for a word that needs nearly all of them, and a
     * steady hand sweeps an open room. A word that must follow the letters does better in the open.
     */
    static const struct style styles[] = {{1, true}, {-1, true}, {1, false}, {0, false}};

    s->pause_at = max_steps;
    if (schedule->open_count == 0 || gridcheck_board_too_short(s))
        return true;

    /* The constants were chosen by measuring hard boards. None bears on the answer. */
    const bool eager = s->bounds->eager;
    schedule->slice = eager ? 1 : UINT64_C(256) * s->word.length + schedule->start_count;
    for (size_t round = 0; s->steps < max_steps; round++) {
        s->style = styles[round % (sizeof styles / sizeof *styles)];
        s->habit = random_bits(&s->random) * 0x9E3779B1U | 1;
        s->bounds->allowance = eager ? schedule->slice : schedule->slice / 64;
        if (run_round(s, schedule, max_steps) != PAUSED)
            return true;
        schedule->slice += eager ? 3 * schedule->slice : schedule->slice / 16;
    }
    return false;
}

gridcheck_status gridcheck_search_pruned(struct search *s, uint32_t first, uint64_t max_steps,
                                         bool eager)
{
    struct schedule schedule = {.start_count = start_count(s)};
    schedule.open = calloc(bitset_bytes(schedule.start_count), 1);
    s->bounds = gridcheck_bounds_new(s);

    gridcheck_status status = GRIDCHECK_NO_MEMORY;
    if (schedule.open && s->bounds) {
        s->bounds->eager = eager;
        open_starts(s, &schedule, first);
        status = run_rounds(s, &schedule, max_steps) ? GRIDCHECK_YES : GRIDCHECK_UNDECIDED;
    }
    free(schedule.open);
    gridcheck_bounds_free(s->bounds);
    return status;
}
