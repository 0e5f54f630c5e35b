/* When to call on the bounds, and how far to back up when one finds the path doomed. */
#include "pruning.h"

static unsigned unfinished_arms(const struct search *s, struct arm arms[2])
{
    const struct word *const word = &s->word;
    const uint32_t forward = word->length - word->anchor;
    const uint32_t last = s->depth < forward ? word->anchor + s->depth - 1 : word->length - 1;
    const uint32_t first = last + 1 - s->depth;
    unsigned count = 0;
    if (last < word->length - 1)
        arms[count++] =
            (struct arm){s->path[last], &word->letters[last], 1, word->length - 1 - last};
    if (first > 0)
        arms[count++] = (struct arm){s->path[first], &word->letters[first], -1, first};
    return count;
}

typedef bool bound_function(struct search *s, const struct arm *arms, unsigned count);

static bool doomed_at(struct search *s, bound_function *bound, uint32_t depth)
{
    set_depth(s, depth);
    struct arm arms[2];
    const unsigned count = unfinished_arms(s, arms);
    return bound(s, arms, count);
}

/* The wrong turn is often far above the dead end. Every path through a doomed one is doomed too,
 * so go back in doubling leaps to a depth that may still be sound, and bisect between the two. */
static uint32_t first_doomed_depth(struct search *s, bound_function *bound, uint32_t doomed)
{
    uint32_t sound = 0;
    for (uint32_t leap = 1; doomed - sound > 1 && s->steps < s->pause_at; leap *= 2) {
        const uint32_t half = (doomed - sound) / 2;
        leap = leap < half ? leap : half;
        if (doomed_at(s, bound, doomed - leap))
            doomed -= leap;
        else
            sound = doomed - leap;
    }
    return doomed;
}

static uint64_t dfs_steps(const struct search *s)
{
    return s->steps - s->pruning->spent;
}

void gridcheck_private_rest_bounds(struct search *s)
{
    const uint64_t until = dfs_steps(s) + 128;
    for (unsigned i = 0; i < BOUND_COUNT; i++) {
        if (s->pruning->rest_until[i] < until)
            s->pruning->rest_until[i] = until;
    }
}

/* After a try, a bound rests until the DFS has done as much work as the try cost, or far less if
 * it pruned anything. Each rests by itself, so one that does not suit the board holds up no other.
 */
void gridcheck_private_back_up(struct search *s)
{
    static bound_function *const functions[BOUND_COUNT] = {gridcheck_private_blocks_too_short,
                                                           gridcheck_private_cannot_walk,
                                                           gridcheck_private_out_of_reach};
    struct pruning *const pruning = s->pruning;
    uint32_t doomed = s->depth;
    for (unsigned i = 0; i < BOUND_COUNT; i++) {
        if (dfs_steps(s) < pruning->rest_until[i] && !pruning->eager)
            continue;
        const uint64_t before = s->steps;
        const uint32_t depth = first_doomed_depth(s, functions[i], doomed);
        const uint64_t cost = s->steps - before;
        pruning->spent += cost;
        pruning->rest_until[i] = dfs_steps(s) + (depth < doomed ? cost / 32 : cost);
        doomed = depth;
    }
    set_depth(s, doomed - 1);
}
