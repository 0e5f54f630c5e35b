/* The memory of a pruned search. */
#include "pruning.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ROOM = 1 << 20 }; /* keeps the largest board's search within its memory */

struct pruning *gridcheck_private_pruning_new(const struct search *s)
{
    struct pruning *const pruning = calloc(1, sizeof *pruning);
    if (!pruning)
        return NULL;
    pruning->random = 1;
    const struct word *const word = &s->word;
    const uint32_t size = s->board->size;
    pruning->queue_room = 2 * (size < MOST_ROOM ? size : MOST_ROOM) + 8;
    pruning->stack_room = (word->length < MOST_ROOM ? word->length : MOST_ROOM) + 1;
    pruning->usage = calloc(s->board->letter_limit, sizeof *pruning->usage);
    pruning->stamps = calloc(size, sizeof *pruning->stamps);
    pruning->queue = calloc(pruning->queue_room, sizeof *pruning->queue);
    pruning->stack = calloc(pruning->stack_room, sizeof *pruning->stack);
    const bool has_tables = pruning->usage && pruning->stamps;
    if (!has_tables || !pruning->queue || !pruning->stack) {
        gridcheck_private_pruning_free(pruning);
        return NULL;
    }
    for (uint32_t at = 0; at < word->length; at++) {
        struct usage *const usage = &pruning->usage[word->letters[at]];
        usage->in_word = true;
        if (at > 0 && at < word->length - 1) {
            usage->first_inner = usage->first_inner ? usage->first_inner : at;
            usage->last_inner = at;
        }
    }
    return pruning;
}

void gridcheck_private_pruning_free(struct pruning *pruning)
{
    if (!pruning)
        return;
    free(pruning->usage);
    free(pruning->stamps);
    free(pruning->queue);
    free(pruning->stack);
    free(pruning);
}

uint64_t gridcheck_private_begin_pass(struct search *s)
{
    struct pruning *const pruning = s->pruning;
    if (pruning->last_stamp > INT32_MAX) {
        memset(pruning->stamps, 0, s->board->size * sizeof *pruning->stamps);
        pruning->last_stamp = 0;
    }
    pruning->old_stamps = pruning->last_stamp;
    const uint64_t give_up_at = s->steps + pruning->allowance;
    return give_up_at < s->pause_at ? give_up_at : s->pause_at;
}
