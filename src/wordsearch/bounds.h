/* Bounds: ways to prove that a partial path is *doomed*, so that it cannot be finished.
 *
 * Each relaxes the puzzle in a different way and shows that even the easier puzzle has no answer.
 * A bound that runs out of steps or room says "not doomed", which is always safe.
 */
#ifndef GRIDCHECK_BOUNDS_H
#define GRIDCHECK_BOUNDS_H

#include "search.h"

/* What is left of one arm. */
struct arm {
    uint32_t head;        /* a cell */
    const uint32_t *word; /* at the head's letter */
    int32_t direction;    /* in the word: 1 or -1 */
    uint32_t left;        /* letters to place */
};

/* Where a letter occurs in the word, and scratch for reach.c. */
struct usage {
    bool in_word;
    uint32_t first_inner, last_inner; /* leaving out the word's two ends; 0 if it is only there */
    uint32_t within_reach[2];         /* cells of each colour; 0 between calls */
};

/* A cell in a breadth-first queue. */
struct visit {
    uint32_t cell;
    uint32_t from;
};

/* A cell being explored by blocks.c. Its *part* is itself and its descendants in its parent's
 * block. */
struct block_frame {
    uint32_t cell;
    uint32_t low; /* the earliest stamp that it or a descendant touches */
    uint32_t ways_tried;
    int32_t chain;    /* the most cells that can follow it, away from its parent's block */
    int32_t cells[2]; /* in its part, by colour */
    int32_t leave[2]; /* the best `chain` in its part, by the colour of the cell */
    int32_t best[2];  /* the best two in its part, whatever their colours */
};

enum { BOUND_COUNT = 3 };

struct bounds {
    struct usage *usage; /* by letter */

    /* A cell was seen in this pass if its stamp is over `old_stamps`, so nothing is ever cleared.
     */
    uint32_t *stamps;
    uint32_t old_stamps;
    uint32_t last_stamp;

    struct visit *queue;
    uint32_t queue_room;
    struct block_frame *stack;
    uint32_t stack_room;

    uint64_t allowance;               /* the steps that one pass may take */
    uint64_t spent;                   /* the steps taken by bounds, not by the DFS */
    uint64_t rest_until[BOUND_COUNT]; /* in steps of the DFS */
    bool eager;
};

/* bounds.c */
struct bounds *gridcheck_bounds_new(const struct search *s);
void gridcheck_bounds_free(struct bounds *bounds);

/* Forgets the stamps, and returns the step at which the bound now starting must give up. */
uint64_t gridcheck_begin_pass(struct search *s);

/* How many neighbours of `cell` are free and hold a letter of the word. */
uint32_t gridcheck_exits(struct search *s, uint32_t cell);

/* Leaves a dead end. Backs up one letter, or as far as the bounds can show to be doomed. */
void gridcheck_back_up(struct search *s);

/* Holds the bounds back from a new start for a while: most starts die sooner without them. */
void gridcheck_rest_bounds(struct search *s);

/* The bounds, given the one or two unfinished arms. Each returns true for doomed. */
bool gridcheck_blocks_too_short(struct search *s, const struct arm *arms, unsigned count);
bool gridcheck_cannot_walk(struct search *s, const struct arm *arms, unsigned count);
bool gridcheck_out_of_reach(struct search *s, const struct arm *arms, unsigned count);

/* The block bound for the empty path: true if no path as long as the word fits anywhere. */
bool gridcheck_board_too_short(struct search *s);

static inline uint32_t arm_letter(const struct arm *arm, uint32_t steps)
{
    return arm->word[(ptrdiff_t)steps * arm->direction];
}

/* Might the arm go on from a cell of this letter, and not only end there? */
static inline bool arm_passes(const struct search *s, const struct arm *arm, uint32_t letter)
{
    const struct usage *const usage = &s->bounds->usage[letter];
    if (usage->last_inner == 0)
        return false;
    const uint32_t head = (uint32_t)(arm->word - s->word.letters);
    return arm->direction > 0 ? usage->last_inner > head : usage->first_inner < head;
}

static inline bool was_seen(const struct bounds *bounds, uint32_t cell)
{
    return bounds->stamps[cell] > bounds->old_stamps;
}

static inline void stamp(struct bounds *bounds, uint32_t cell)
{
    bounds->stamps[cell] = ++bounds->last_stamp;
}

#endif
