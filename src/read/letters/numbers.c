/* Reads counts and sizes. */
#include "numbers.h"

struct numbers numbers_in(struct line line)
{
    struct numbers numbers = {0, 0, 0};
    const bool may_be_for_board = line.under == UNNAMED || line.under == FOR_BOARD;
    if (line.kind != LINE_NUMBERS || !may_be_for_board)
        return numbers;
    for (struct span rest = line.text; numbers.count < 2; numbers.count++) {
        rest = trim_front(rest, ALL_BUT DIGITS);
        if (is_empty(rest))
            break;
        take_number(&rest, numbers.count == 0 ? &numbers.first : &numbers.second);
    }
    return numbers;
}

struct numbers size_above(struct page *page, size_t i)
{
    const struct numbers near = numbers_in(line_at(page, i - 1));
    if (near.count != 1)
        return near;
    const struct numbers far = numbers_in(line_at(page, i - 2));
    return far.count == 1 ? (struct numbers){2, far.first, near.first} : near;
}

bool is_size(struct numbers numbers, uint64_t high, uint64_t wide)
{
    if (numbers.first == high && numbers.second == wide)
        return true;
    return numbers.first == wide && numbers.second == high;
}
