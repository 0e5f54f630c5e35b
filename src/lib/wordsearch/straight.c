/* The search along straight lines. It needs no backtracking: a line cannot cross itself. */
#include "search.h"

static bool stays_on_board(const gridcheck_board *board, uint32_t cell, struct direction to,
                           int64_t steps)
{
    const int64_t row = cell / board->columns + steps * to.down;
    const int64_t column = cell % board->columns + steps * to.right;
    const bool has_row = row >= 0 && row < board->rows;
    return has_row && column >= 0 && column < board->columns;
}

/* Lays the whole word through `start`, and says whether the board agrees. */
static bool spells(struct search *s, uint32_t start, struct direction to)
{
    const struct word *const word = &s->word;
    if (!stays_on_board(s->board, start, to, -(int64_t)word->anchor) ||
        !stays_on_board(s->board, start, to, word->length - 1 - word->anchor))
        return false;

    const uint32_t step = step_toward(s->board, to);
    uint32_t cell = start - word->anchor * step;
    for (uint32_t at = 0; at < word->length; at++, cell += step) {
        s->steps++;
        if (letter_at(s->board, cell) != word->letters[at])
            return false;
        s->path[at] = cell;
    }
    return true;
}

enum outcome gridcheck_private_straight(struct search *s, uint32_t start)
{
    const unsigned allowed = s->board->options.directions;
    for (size_t i = 0; i < sizeof directions / sizeof *directions; i++) {
        if (s->steps >= s->pause_at)
            return PAUSED;
        if ((allowed != 0 && !(allowed & directions[i].name)) || !spells(s, start, directions[i]))
            continue;
        set_depth(s, s->word.length);
        if (gridcheck_private_record_place(s))
            return SATISFIED;
        set_depth(s, 0);
    }
    return EXHAUSTED;
}
