/* The backtracking search. Its stack is `path` and `untried`, so no word is too long for it. */
#include "bounds.h"

#include <string.h>

/* The cell from which the path steps to `position`. */
static uint32_t cell_before(const struct search *s, uint32_t position)
{
    return s->path[position > s->word.anchor ? position - 1 : position + 1];
}

/* Puts the next letter on `cell`, and lists the ways to the letter after it. */
static inline void advance(struct search *s, uint32_t cell)
{
    s->steps++;
    s->path[position_at(s, s->depth++)] = cell;
    bitset_flip(s->taken, cell);
    if (s->depth == s->word.length)
        return;

    const uint32_t position = position_at(s, s->depth);
    const uint32_t letter = s->word.letters[position];
    const uint32_t head = cell_before(s, position);
    const struct ways *const ways = ways_from(s->board, head);
    unsigned open = 0;
    for (unsigned way = 0; way < ways->count; way++)
        open |= (unsigned)(letter_at(s->board, head + ways->step[way]) == letter) << way;
    for (unsigned left = open; left != 0; left &= left - 1) {
        if (!is_free(s, head + ways->step[lowest_bit_index(left)]))
            open ^= lowest_bit(left);
    }
    s->untried[position] = (uint8_t)open;
}

/* The way that the current style likes best. Order never changes the answer, only the wait. */
static unsigned best_way(struct search *s, uint32_t head, unsigned untried)
{
    const struct ways *const ways = ways_from(s->board, head);
    unsigned best = 0;
    int32_t best_score = INT32_MAX;
    for (; untried != 0; untried &= untried - 1) {
        const unsigned way = lowest_bit_index(untried);
        const uint32_t step = ways->step[way];
        const int32_t exits = s->style.hug ? (int32_t)gridcheck_exits(s, head + step) : 0;
        const uint32_t luck =
            s->style.steady ? (step ^ s->habit) * s->habit : random_bits(&s->random);
        const int32_t score = s->style.hug * exits * 256 + (int32_t)(luck >> 24);
        if (score < best_score) {
            best = way;
            best_score = score;
        }
    }
    return best;
}

static uint32_t take_next_cell(struct search *s, uint32_t position)
{
    const uint32_t head = cell_before(s, position);
    const unsigned untried = s->untried[position];
    const unsigned way =
        s->bounds && several_bits(untried) ? best_way(s, head, untried) : lowest_bit_index(untried);
    s->untried[position] = (uint8_t)(untried ^ 1U << way);
    return head + ways_from(s->board, head)->step[way];
}

enum outcome gridcheck_dfs(struct search *s, uint32_t start)
{
    advance(s, start);
    while (s->depth > 0) {
        if (s->depth == s->word.length) {
            if (gridcheck_record_place(s))
                return SATISFIED;
            set_depth(s, s->depth - 1);
        } else if (s->steps >= s->pause_at) {
            set_depth(s, 0);
            return PAUSED;
        } else if (s->untried[position_at(s, s->depth)] != 0) {
            advance(s, take_next_cell(s, position_at(s, s->depth)));
        } else if (s->bounds) {
            gridcheck_back_up(s);
        } else {
            set_depth(s, s->depth - 1);
        }
    }
    return EXHAUSTED;
}

bool gridcheck_record_place(struct search *s)
{
    if (s->places == 0) {
        memmove(s->first_path, s->path, s->word.length * sizeof *s->path);
        return ++s->places == s->places_wanted;
    }
    /* Two paths of one length are the same place if one takes all the cells of the other. */
    for (uint32_t at = 0; at < s->word.length; at++, s->steps++) {
        if (is_free(s, s->first_path[at]))
            return ++s->places == s->places_wanted;
    }
    return false;
}
