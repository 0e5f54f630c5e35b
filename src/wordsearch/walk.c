/* The walk bound: can the rest of the arm be spelled at all, if cells may be used again?
 *
 * It follows every such walk at once, as the set of free cells where the next letter could lie.
 * Only a step straight back is barred. A true path is one of these walks, so if they all die out
 * there is none. */
#include "bounds.h"

#include <string.h>

#define SEVERAL UINT32_MAX /* as `from`: walks come from more than one cell, so none is barred */

/* Extends the walks that end at `at` by one letter. The new set is queued from `base` on. */
static void extend(struct search *s, struct visit at, uint32_t letter, uint32_t base)
{
    struct bounds *const bounds = s->bounds;
    const struct ways *const ways = ways_from(s->board, at.cell);
    s->steps++;
    for (unsigned way = 0; way < ways->count; way++) {
        const uint32_t next = at.cell + ways->step[way];
        if (letter_at(s->board, next) != letter || next == at.from || !is_free(s, next))
            continue;
        const bool again = was_seen(bounds, next);
        if (!again)
            stamp(bounds, next);
        const uint32_t rank = bounds->stamps[next] - bounds->old_stamps - 1;
        bounds->queue[base + rank] = (struct visit){next, again ? SEVERAL : at.cell};
    }
}

static bool dies_out(struct search *s, const struct arm *arm)
{
    struct bounds *const bounds = s->bounds;
    const uint64_t give_up_at = gridcheck_begin_pass(s);
    uint32_t ends = 1;
    bounds->queue[0] = (struct visit){arm->head, SEVERAL};
    for (uint32_t steps = 1; steps <= arm->left && ends > 0; steps++) {
        gridcheck_begin_pass(s);
        for (uint32_t i = 0; i < ends; i++) {
            const uint32_t queued = ends + bounds->last_stamp - bounds->old_stamps;
            if (s->steps >= give_up_at || queued + 8 > bounds->queue_room)
                return false;
            extend(s, bounds->queue[i], arm_letter(arm, steps), ends);
        }
        const uint32_t new_ends = bounds->last_stamp - bounds->old_stamps;
        memmove(bounds->queue, bounds->queue + ends, new_ends * sizeof *bounds->queue);
        ends = new_ends;
    }
    return ends == 0;
}

bool gridcheck_cannot_walk(struct search *s, const struct arm *arms, unsigned count)
{
    return dies_out(s, &arms[0]) || (count == 2 && dies_out(s, &arms[1]));
}
