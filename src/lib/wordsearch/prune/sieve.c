/* Drops hopeless starts before the DFS sees them. A true path's anchor has the right colour, and
 * the two letters on each side of it lie one and two steps away.
 *
 * No branch here depends on the board. That is the point: the DFS would reject the same starts,
 * but its mispredicted branches would then take most of the time spent on a dictionary. */
#include "prune.h"

/* Keeps the starts with a neighbour of `letter` that is itself beside `next_letter`. */
static uint32_t sieve_arm(const struct search *s, uint32_t letter, uint32_t next_letter,
                          uint32_t *restrict kept, uint32_t count)
{
    const gridcheck_board *const board = s->board;
    const uint32_t *const starts = starts_of(s);
    uint32_t left = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t cell = starts[kept[i]];
        const struct ways *const ways = ways_from(board, cell);
        uint32_t two_away = 0;
        for (unsigned way = 0; way < ways->count; way++) {
            const uint32_t next = cell + ways->step[way];
            two_away |= board->cells[next].beside * (letter_at(board, next) == letter);
        }
        kept[left] = kept[i];
        left += (two_away & letter_bit(next_letter)) != 0;
    }
    return left;
}

uint32_t gridcheck_private_sieve(struct search *s, uint32_t first, uint32_t kept[SIEVE_BATCH])
{
    const uint32_t *const anchor = &s->word.letters[s->word.anchor];
    const uint32_t before = s->word.anchor;
    const uint32_t after = s->word.length - 1 - before;
    const uint32_t wanted =
        (before > 0 ? letter_bit(anchor[-1]) : 0) | (after > 0 ? letter_bit(anchor[1]) : 0);
    const uint32_t end =
        start_count(s) - first < SIEVE_BATCH ? start_count(s) : first + SIEVE_BATCH;
    const uint32_t *const starts = starts_of(s);
    const struct board_cell *const cells = s->board->cells;
    s->steps += end - first;

    uint32_t count = 0;
    for (uint32_t i = first; i < end; i++) {
        kept[count] = i;
        count += (cells[starts[i]].beside & wanted) == wanted;
    }
    if (s->word.anchor_colours != 3) {
        const uint32_t all = count;
        count = 0;
        for (uint32_t i = 0; i < all; i++) {
            kept[count] = kept[i];
            count += s->word.anchor_colours >> colour_at(s->board, starts[kept[i]]) & 1;
        }
    }
    if (after > 1)
        count = sieve_arm(s, anchor[1], anchor[2], kept, count);
    if (before > 1)
        count = sieve_arm(s, anchor[-1], anchor[-2], kept, count);
    return count;
}
