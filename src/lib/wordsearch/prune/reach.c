/* The reach bound: are there enough cells of each letter near enough?
 *
 * The letter k steps along an arm needs a free cell of its own, of a known colour, at most k steps
 * from the head. So flood outward one step at a time, counting the cells reached, and hand one to
 * each letter in turn. For a true path there is always one left. This bound ignores whether the
 * cells handed out are next to each other. */
#include "pruning.h"

static uint32_t *count_for(const struct search *s, uint32_t letter, uint32_t colour)
{
    return &s->pruning->usage[letter].within_reach[colour];
}

static uint32_t *count_for_cell(const struct search *s, uint32_t cell)
{
    return count_for(s, letter_at(s->board, cell), colour_at(s->board, cell));
}

/* Queues the unseen free neighbours of `cell`, and returns the queue's new length. */
static uint32_t flood_from(struct search *s, uint32_t cell, uint32_t queued)
{
    const struct ways *const ways = ways_from(s->board, cell);
    s->steps++;
    for (unsigned way = 0; way < ways->count; way++) {
        const uint32_t next = cell + ways->step[way];
        if (!was_seen(s->pruning, next) && is_free(s, next)) {
            stamp(s->pruning, next);
            ++*count_for_cell(s, next);
            s->pruning->queue[queued++].cell = next;
        }
    }
    return queued;
}

/* Takes a cell for each arm's letter at this distance. Returns false if one has none. */
static bool hand_out(struct search *s, const struct arm *arms, unsigned count, uint32_t distance)
{
    s->steps++;
    for (const struct arm *arm = arms; arm < arms + count; arm++) {
        if (distance > arm->left)
            continue;
        const uint32_t colour = colour_after(s->board, colour_at(s->board, arm->head), distance);
        uint32_t *const cells = count_for(s, arm_letter(arm, distance), colour);
        if (*cells == 0)
            return false;
        --*cells;
    }
    return true;
}

static bool runs_short(struct search *s, const struct arm *arms, unsigned count)
{
    struct pruning *const pruning = s->pruning;
    const uint64_t give_up_at = gridcheck_private_begin_pass(s);
    const struct arm *const other = &arms[count - 1];
    const uint32_t longest = arms->left > other->left ? arms->left : other->left;
    uint32_t queued = flood_from(s, other->head, flood_from(s, arms->head, 0));
    uint32_t done = 0;

    bool doomed = false;
    bool gave_up = false;
    for (uint32_t distance = 1; distance <= longest && !doomed && !gave_up; distance++) {
        doomed = !hand_out(s, arms, count, distance);
        for (const uint32_t rim = queued; done < rim && !gave_up; done++) {
            const uint32_t cell = pruning->queue[done].cell;
            const uint32_t letter = letter_at(s->board, cell);
            gave_up = s->steps >= give_up_at || queued + 8 > pruning->queue_room;
            if (!gave_up && (arm_passes(s, arms, letter) || arm_passes(s, other, letter)))
                queued = flood_from(s, cell, queued);
        }
    }
    for (uint32_t i = 0; i < queued; i++)
        *count_for_cell(s, pruning->queue[i].cell) = 0;
    return doomed;
}

/* Alone, an arm cannot count on cells near the other's head. Together, they cannot share one. */
bool gridcheck_private_out_of_reach(struct search *s, const struct arm *arms, unsigned count)
{
    if (runs_short(s, &arms[0], 1))
        return true;
    return count == 2 && (runs_short(s, &arms[1], 1) || runs_short(s, arms, 2));
}
