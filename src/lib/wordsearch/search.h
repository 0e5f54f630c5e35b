/* One search for one word. dfs.c explains the anchor, the arms and the depth. */
#ifndef GRIDCHECK_SEARCH_H
#define GRIDCHECK_SEARCH_H

#include "lib/bits.h"
#include "spelling.h"

struct word {
    uint32_t *letters; /* by position */
    uint32_t length;
    uint32_t anchor; /* the position to start from: the one that the fewest cells could take */
    uint32_t anchor_colours; /* a bit for each colour that the anchor's cell may have */
    bool one_place; /* it needs every cell of its letters, so all its paths are one place */
};

/* Returns GRIDCHECK_YES if the word is worth a search, and GRIDCHECK_NO if counting rules it out,
 * with the reason in `match`. In every case the caller frees `word->letters`. */
gridcheck_status gridcheck_private_word_read(struct word *word, const gridcheck_board *board,
                                             struct spelling spelling, gridcheck_match *match);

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

    uint64_t steps; /* the work done so far */
    uint64_t pause_at;

    struct pruning *pruning; /* NULL in the plain search; see prune/prune.h */
};

enum outcome {
    EXHAUSTED, /* every path has been tried */
    SATISFIED, /* as many places as were wanted have been found */
    PAUSED     /* the steps reached `pause_at` */
};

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

/* Each tries every path whose anchor is on `start`, until `pause_at`. */
enum outcome gridcheck_private_dfs(struct search *s, uint32_t start);
enum outcome gridcheck_private_straight(struct search *s, uint32_t start);

/* Counts the full path as a place, unless it is the first place again. True if that is enough. */
bool gridcheck_private_record_place(struct search *s);

/* gridcheck_board_find. Tests set `eager` to use every bound from the first step. */
gridcheck_status gridcheck_private_find(const gridcheck_board *board, const char *text,
                                        const gridcheck_find_options *options,
                                        gridcheck_match *match, bool eager);

#endif
