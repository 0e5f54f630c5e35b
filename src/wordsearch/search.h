/* One search for one word.
 *
 * The path starts at the word's anchor and grows two *arms*: first to the word's end, then back to
 * its beginning. The *depth* is how many letters are placed, and an arm's last cell is its *head*.
 *
 *     position   0 1 2 3 4 5
 *     letter     A B C C E D      the anchor is position 2
 *     placed as  5 4 0 1 2 3
 */
#ifndef GRIDCHECK_SEARCH_H
#define GRIDCHECK_SEARCH_H

#include "../bits.h"
#include "word.h"

/* How the pruned search orders a head's neighbours. */
struct style {
    int32_t hug; /* 1: the fewest exits first; -1: the most; 0: no matter */
    bool steady; /* break ties the same way each time, not at random */
};

struct search {
    const gridcheck_board *board;
    struct word word;

    uint32_t depth;
    uint32_t *path;   /* by position */
    uint8_t *untried; /* by position: a bit for each way there that is left to try */
    uint8_t *taken;   /* the set of cells on the path */

    unsigned places;
    unsigned places_wanted; /* 1, or 2 to tell whether there is only one */
    uint32_t *first_path;   /* the same as `path` if one place is wanted */

    uint64_t steps;
    uint64_t pause_at;

    struct bounds *bounds; /* NULL in the plain search */
    struct style style;
    uint32_t random;
    uint32_t habit; /* hashed with a step, it ranks the directions for a steady style */
};

enum outcome { EXHAUSTED, SATISFIED, PAUSED };

/* The position of the letter that is placed when `depth` others are. */
static inline uint32_t position_at(const struct search *s, uint32_t depth)
{
    const uint32_t forward = s->word.anchor + depth;
    return forward < s->word.length ? forward : s->word.length - 1 - depth;
}

static inline bool is_free(const struct search *s, uint32_t cell)
{
    return !bitset_has(s->taken, cell);
}

/* Backs up, or returns to a depth backed up from: `path` keeps its cells until overwritten. */
static inline void set_depth(struct search *s, uint32_t depth)
{
    while (s->depth > depth)
        bitset_flip(s->taken, s->path[position_at(s, --s->depth)]);
    while (s->depth < depth)
        bitset_flip(s->taken, s->path[position_at(s, s->depth++)]);
}

/* The *starts* are the cells that hold the anchor's letter. */
static inline uint32_t start_count(const struct search *s)
{
    return supply_of(s->board, s->word.letters[s->word.anchor]);
}

static inline const uint32_t *starts_of(const struct search *s)
{
    return s->board->starts + s->board->letters[s->word.letters[s->word.anchor]].first;
}

enum { SIEVE_BATCH = 512 };

/* Of a batch of starts from index `first`, keeps the indexes of those worth a search. */
uint32_t gridcheck_sieve(struct search *s, uint32_t first, uint32_t kept[SIEVE_BATCH]);

/* Each tries every path whose anchor is on `start`, until `pause_at`. */
enum outcome gridcheck_dfs(struct search *s, uint32_t start);
enum outcome gridcheck_straight(struct search *s, uint32_t start);

/* Counts the full path as a place, unless it is the first place again. True if that is enough. */
bool gridcheck_record_place(struct search *s);

/* The pruned search, from the start with index `first` on. GRIDCHECK_YES means that it finished. */
gridcheck_status gridcheck_search_pruned(struct search *s, uint32_t first, uint64_t max_steps,
                                         bool eager);

/* gridcheck_board_find. Tests set `eager` to use every bound from the first step. */
gridcheck_status gridcheck_find(const gridcheck_board *board, const char *text,
                                const gridcheck_find_options *options, gridcheck_match *match,
                                bool eager);

#endif
