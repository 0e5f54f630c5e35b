/* The bounds' workspace, and when to use them. */
#include "bounds.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ROOM = 1 << 20 }; /* keeps the largest board's search within its memory */

struct bounds *gridcheck_bounds_new(const struct search *s)
{
    struct bounds *const bounds = calloc(1, sizeof *bounds);
    if (!bounds)
        return NULL;
    const struct word *const word = &s->word;
    const uint32_t size = s->board->size;
    bounds->queue_room = 2 * (size < MOST_ROOM ? size : MOST_ROOM) + 8;
    bounds->stack_room = (word->length < MOST_ROOM ? word->length : MOST_ROOM) + 1;
    bounds->usage = calloc(s->board->letter_limit, sizeof *bounds->usage);
    bounds->stamps = calloc(size, sizeof *bounds->stamps);
    bounds->queue = calloc(bounds->queue_room, sizeof *bounds->queue);
    bounds->stack = calloc(bounds->stack_room, sizeof *bounds->stack);
    if (!bounds->usage || !bounds->stamps || !bounds->queue || !bounds->stack) {
        gridcheck_bounds_free(bounds);
        return NULL;
    }
    for (uint32_t at = 0; at < word->length; at++) {
        struct usage *const usage = &bounds->usage[word->letters[at]];
        usage->in_word = true;
        if (at > 0 && at < word->length - 1) {
            usage->first_inner = usage->first_inner ? usage->first_inner : at;
            usage->last_inner = at;
        }
    }
    return bounds;
}

void gridcheck_bounds_free(struct bounds *bounds)
{
    if (!bounds)
        return;
    free(bounds->usage);
    free(bounds->stamps);
    free(bounds->queue);
    free(bounds->stack);
    free(bounds);
}

uint64_t gridcheck_begin_pass(struct search *s)
{
    struct bounds *const bounds = s->bounds;
    if (bounds->last_stamp > INT32_MAX) {
        memset(bounds->stamps, 0, s->board->size * sizeof *bounds->stamps);
        bounds->last_stamp = 0;
    }
    bounds->old_stamps = bounds->last_stamp;
    const uint64_t give_up_at = s->steps + bounds->allowance;
    return give_up_at < s->pause_at ? give_up_at : s->pause_at;
}

uint32_t gridcheck_exits(struct search *s, uint32_t cell)
{
    const struct ways *const ways = ways_from(s->board, cell);
    uint32_t exits = 0;
    s->steps++;
    for (unsigned way = 0; way < ways->count; way++) {
        const uint32_t next = cell + ways->step[way];
        exits += is_free(s, next) && s->bounds->usage[letter_at(s->board, next)].in_word;
    }
    return exits;
}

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
 * so gallop back to a depth that may still be sound, and bisect between the two. */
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
    return s->steps - s->bounds->spent;
}

void gridcheck_rest_bounds(struct search *s)
{
    const uint64_t until = dfs_steps(s) + 128;
    for (unsigned i = 0; i < BOUND_COUNT; i++) {
        if (s->bounds->rest_until[i] < until)
            s->bounds->rest_until[i] = until;
    }
}

/* Each bound is rationed by itself, so one that does not suit the board cannot starve one that
 * does. After a try it rests while the DFS does as much work, or far less if the try paid. */
void gridcheck_back_up(struct search *s)
{
    static bound_function *const functions[BOUND_COUNT] = {
        gridcheck_blocks_too_short, gridcheck_cannot_walk, gridcheck_out_of_reach};
    struct bounds *const bounds = s->bounds;
    uint32_t doomed = s->depth;
    for (unsigned i = 0; i < BOUND_COUNT; i++) {
        if (dfs_steps(s) < bounds->rest_until[i] && !bounds->eager)
            continue;
        const uint64_t before = s->steps;
        const uint32_t depth = first_doomed_depth(s, functions[i], doomed);
        const uint64_t cost = s->steps - before;
        bounds->spent += cost;
        bounds->rest_until[i] = dfs_steps(s) + (depth < doomed ? cost / 32 : cost);
        doomed = depth;
    }
    set_depth(s, doomed - 1);
}
