/* Which neighbour to try first. The order never changes the answer, only how soon it comes. */
#include "pruning.h"

uint32_t gridcheck_private_exits(struct search *s, uint32_t cell)
{
    const struct ways *const ways = ways_from(s->board, cell);
    uint32_t exits = 0;
    s->steps++;
    for (unsigned way = 0; way < ways->count; way++) {
        const uint32_t next = cell + ways->step[way];
        exits += is_free(s, next) && s->pruning->usage[letter_at(s->board, next)].in_word;
    }
    return exits;
}

unsigned gridcheck_private_choose_way(struct search *s, uint32_t head, unsigned untried)
{
    struct pruning *const pruning = s->pruning;
    const struct order order = pruning->order;
    const struct ways *const ways = ways_from(s->board, head);
    unsigned best = 0;
    int32_t best_score = INT32_MAX;
    for (; untried != 0; untried &= untried - 1) {
        const unsigned way = lowest_bit_index(untried);
        const uint32_t step = ways->step[way];
        const int32_t exits =
            order.exits == EXITS_IGNORED ? 0 : (int32_t)gridcheck_private_exits(s, head + step);
        const uint32_t tie_break = order.fixed_ties ? (step ^ pruning->tie_key) * pruning->tie_key
                                                    : random_bits(&pruning->random);
        const int32_t score = order.exits * exits * 256 + (int32_t)(tie_break >> 24);
        if (score < best_score) {
            best = way;
            best_score = score;
        }
    }
    return best;
}
