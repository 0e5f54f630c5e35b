/* The walk bound: can the rest of the arm be spelled at all, if cells may be used again?
 *
 * It follows every such walk at once, as the set of free cells where the next letter could lie.
 * Only a step straight back is barred. A true path is one of these walks, so if they all die out
 * there is none. */
#include "pruning.h"

#include <string.h>

#define SEVERAL UINT32_MAX /* as `from`: walks come from more than one cell, so none is barred */

/* Extends the walks that end at `at` by one letter. The new set is queued from `base` on. */
static void extend(struct search *s, struct visit at, uint32_t letter, uint32_t base)
{
    struct pruning *const pruning = s->pruning;
    const struct ways *const ways = ways_from(s->board, at.cell);
    s->steps++;
    for (unsigned way = 0; way < ways->count; way++) {
        const uint32_t next = at.cell + ways->step[way];
        if (letter_at(s->board, next) != letter || next == at.from || !is_free(s, next))
            continue;
        const bool again = was_seen(pruning, next);
        if (!again)
            stamp(pruning, next);
        const uint32_t rank = pruning->stamps[next] - pruning->old_stamps - 1;
        pruning->queue[base + rank] = (struct visit){next, again ? SEVERAL : at.cell};
    }
}

static bool dies_out(struct search *s, const struct arm *arm)
{
    struct pruning *const pruning = s->pruning;
    const uint64_t give_up_at = gridcheck_private_begin_pass(s);
    uint32_t ends = 1;
    pruning->queue[0] = (struct visit){arm->head, SEVERAL};
    for (uint32_t steps = 1; steps <= arm->left && ends > 0; steps++) {
        gridcheck_private_begin_pass(s);
        for (uint32_t i = 0; i < ends; i++) {
            const uint32_t queued = ends + pruning->last_stamp - pruning->old_stamps;
            if (s->steps >= give_up_at || queued + 8 > pruning->queue_room)
                return false;
            extend(s, pruning->queue[i], arm_letter(arm, steps), ends);
        }
        const uint32_t new_ends = pruning->last_stamp - pruning->old_stamps;
        memmove(pruning->queue, pruning->queue + ends, new_ends * sizeof *pruning->queue);
        ends = new_ends;
    }
    return ends == 0;
}

bool gridcheck_private_cannot_walk(struct search *s, const struct arm *arms, unsigned count)
{
    return dies_out(s, &arms[0]) || (count == 2 && dies_out(s, &arms[1]));
}
