/* The backtracking search: put a letter on a cell, step to a free neighbour that holds the next
 * letter, and at a dead end back up and try another neighbour.
 *
 * It does not start from the word's first letter, but from the *anchor*: the position in the word
 * that the fewest cells could take, which leaves the fewest starts to try. From there the path
 * grows two *arms*, first to the word's end and then back to its beginning. An arm's last cell is
 * its *head*, and the *depth* is how many letters are placed.
 *
 *     position   0   1   2   3   4   5
 *     letter     A <-B <-C-> C-> E-> D      the anchor is position 2
 *     placed at  5   4   0   1   2   3      position_at(depth) reads this row backward
 *
 * `path` has the cell of each position, and `taken` is the set of those cells. A *way* is one of a
 * cell's steps that stay on the board, and `untried` has a bit for each way to a position that is
 * left to try. So the stack is `path` and `untried`, not the call stack, and no word is too long.
 *
 * On a hard board, prune/ helps in two places: in choosing a way, and in backing up. */
#include "prune/prune.h"
#include "search.h"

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
    unsigned open = 0; /* first the ways to that letter, then less those to a cell that is taken */
    for (unsigned way = 0; way < ways->count; way++)
        open |= (unsigned)(letter_at(s->board, head + ways->step[way]) == letter) << way;
    for (unsigned left = open; left != 0; left &= left - 1) {
        if (!is_free(s, head + ways->step[lowest_bit_index(left)]))
            open ^= lowest_bit(left);
    }
    s->untried[position] = (uint8_t)open;
}

static uint32_t take_next_cell(struct search *s, uint32_t position)
{
    const uint32_t head = cell_before(s, position);
    const unsigned untried = s->untried[position];
    const unsigned way = s->pruning && several_bits(untried)
                             ? gridcheck_private_choose_way(s, head, untried)
                             : lowest_bit_index(untried);
    s->untried[position] = (uint8_t)(untried ^ 1U << way);
    return head + ways_from(s->board, head)->step[way];
}

enum outcome gridcheck_private_dfs(struct search *s, uint32_t start)
{
    advance(s, start);
    while (s->depth > 0) {
        if (s->depth == s->word.length) {
            if (gridcheck_private_record_place(s))
                return SATISFIED;
            set_depth(s, s->depth - 1);
        } else if (s->steps >= s->pause_at) {
            set_depth(s, 0);
            return PAUSED;
        } else if (s->untried[position_at(s, s->depth)] != 0) {
            advance(s, take_next_cell(s, position_at(s, s->depth)));
        } else if (s->pruning) {
            gridcheck_private_back_up(s);
        } else {
            set_depth(s, s->depth - 1);
        }
    }
    return EXHAUSTED;
}

bool gridcheck_private_record_place(struct search *s)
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
