/* All that only makes the DFS quicker. None of it changes an answer.
 *
 *     sieve.c                    drops starts that cannot begin a path
 *     restarts.c                 runs the DFS in slices, from one start after another
 *     order.c                    chooses which neighbour to try first
 *     back_up.c                  at a dead end, asks the bounds how far back the mistake was
 *     blocks.c, reach.c, walk.c  the bounds
 *     pruning.c                  the memory that they share
 */
#ifndef GRIDCHECK_PRUNE_H
#define GRIDCHECK_PRUNE_H

#include "lib/wordsearch/search.h"

/* The DFS's two calls out, made only when `s->pruning` is set. */

/* Which of the `untried` ways from `head` to take next. */
unsigned gridcheck_private_choose_way(struct search *s, uint32_t head, unsigned untried);

/* Leaves a dead end. Backs up one letter, or further if the shorter path cannot be finished. */
void gridcheck_private_back_up(struct search *s);

/* For find.c. */

enum { SIEVE_BATCH = 512 };

/* Of a batch of starts from index `first`, keeps the indexes of those worth a search. */
uint32_t gridcheck_private_sieve(struct search *s, uint32_t first, uint32_t kept[SIEVE_BATCH]);

/* The pruned search, from the start with index `first` on. GRIDCHECK_YES means that it finished. */
gridcheck_status gridcheck_private_search_pruned(struct search *s, uint32_t first,
                                                 uint64_t max_steps, bool eager);

#endif
