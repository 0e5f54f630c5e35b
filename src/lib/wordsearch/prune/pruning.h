/* The state of a pruned search, shared by the files of this folder.
 *
 * A *bound* is a way to prove that a partial path is *doomed*: that it cannot be finished. Each
 * drops a different rule of the puzzle, and shows that even the easier puzzle has no answer.
 * A bound that runs out of steps or room says "not doomed", which is always safe.
 */
#ifndef GRIDCHECK_PRUNING_H
#define GRIDCHECK_PRUNING_H

#include "prune.h"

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

/* How the search orders a head's neighbours. A cell's *exits* are its free neighbours that hold a
 * letter of the word. */
struct order {
    enum { MOST_EXITS_FIRST = -1, EXITS_IGNORED = 0, FEWEST_EXITS_FIRST = 1 } exits;
    bool fixed_ties; /* a tie goes to the same direction each time, not to a random one */
};

struct pruning {
    struct usage *usage; /* by letter */

    struct order order;
    uint32_t tie_key; /* hashed with a step, it ranks the directions for `fixed_ties` */
    uint32_t random;

    /* A cell was seen in this pass if its stamp is over `old_stamps`. That saves clearing them. */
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
    bool eager;                       /* for tests: the bounds never rest */
};

/* Returns NULL if out of memory. */
struct pruning *gridcheck_private_pruning_new(const struct search *s);
void gridcheck_private_pruning_free(struct pruning *pruning);

/* Forgets the stamps, and returns the step at which the bound now starting must give up. */
uint64_t gridcheck_private_begin_pass(struct search *s);

/* How many exits `cell` has. */
uint32_t gridcheck_private_exits(struct search *s, uint32_t cell);

/* Holds the bounds back from a new start for a while: most starts die sooner without them. */
void gridcheck_private_rest_bounds(struct search *s);

/* The bounds, given the one or two unfinished arms. Each returns true for doomed. */
bool gridcheck_private_blocks_too_short(struct search *s, const struct arm *arms, unsigned count);
bool gridcheck_private_cannot_walk(struct search *s, const struct arm *arms, unsigned count);
bool gridcheck_private_out_of_reach(struct search *s, const struct arm *arms, unsigned count);

/* The block bound for the empty path: true if no path as long as the word fits anywhere. */
bool gridcheck_private_board_too_short(struct search *s);

static inline uint32_t arm_letter(const struct arm *arm, uint32_t steps)
{
    return arm->word[(ptrdiff_t)steps * arm->direction];
}

/* Might the arm go on from a cell of this letter, and not only end there? */
static inline bool arm_passes(const struct search *s, const struct arm *arm, uint32_t letter)
{
    const struct usage *const usage = &s->pruning->usage[letter];
    if (usage->last_inner == 0)
        return false;
    const uint32_t head = (uint32_t)(arm->word - s->word.letters);
    return arm->direction > 0 ? usage->last_inner > head : usage->first_inner < head;
}

static inline bool was_seen(const struct pruning *pruning, uint32_t cell)
{
    return pruning->stamps[cell] > pruning->old_stamps;
}

static inline void stamp(struct pruning *pruning, uint32_t cell)
{
    pruning->stamps[cell] = ++pruning->last_stamp;
}

#endif
