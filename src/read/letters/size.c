/* Reads counts and sizes, measures the board, and holds it against the size that the file states.
 */
#include "size.h"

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

/* ---- The board ---- */

struct stated_size {
    struct numbers numbers; /* none if the file states no size */
    struct line line;       /* where they start */
};

/* The first numbers above the board, unless a whole size stands right on top of it. */
static struct stated_size find_stated_size(struct page *page, size_t top, size_t width)
{
    struct stated_size stated = {.numbers = {0, 0, 0}};
    for (size_t i = 0; i < top; i++) {
        const struct line line = line_at(page, i);
        const struct numbers numbers = numbers_in(line);
        if (numbers.count == 0 || labels_in(line) >= width)
            continue;
        if (stated.numbers.count == 0 || (numbers.count > 1 && i + 1 == top))
            stated = (struct stated_size){numbers, line};
        else if (stated.numbers.count == 1) /* its two numbers are on two lines */
            stated.numbers = (struct numbers){2, stated.numbers.first, numbers.first};
    }
    return stated;
}

static size_t count_rows(const struct block_rows *rows, struct range range)
{
    size_t count = 0;
    for (size_t i = range.first; i <= range.last; i = next_row(rows, i, DOWN))
        count++;
    return count;
}

/* The block has run on into a list of words, whose first are as long as its rows. */
static void cut_to_height(const struct block_rows *rows, struct board_size *size, size_t height)
{
    size->rows.last = size->rows.first;
    for (size->height = 1; size->height < height; size->height++)
        size->rows.last = next_row(rows, size->rows.last, DOWN);
}

static bool is_flat_board_of(const struct board_size *size, struct numbers stated)
{
    const size_t cells = size->height * size->width;
    const bool is_flat = size->height == 1 || size->width == 1;
    return is_flat && stated.first <= cells && stated.first * stated.second == cells;
}

bool find_size(const struct block_rows *rows, struct frame frame, struct board_size *size,
               struct trouble *trouble)
{
    const size_t width = frame.end_column - frame.first_column;
    const struct stated_size stated = find_stated_size(rows->page, frame.rows.first, width);
    *size = (struct board_size){frame.rows, count_rows(rows, frame.rows), width,
                                stated.numbers.count > 0};
    const struct numbers nearest = size_above(rows->page, frame.rows.first);
    const bool nearest_counts_rows = nearest.count == 1 && nearest.first == size->height;
    if (!size->is_stated || is_size(nearest, size->height, width) || nearest_counts_rows)
        return true;

    const bool nearest_is_lower =
        nearest.count == 2 && nearest.second == width && nearest.first < size->height;
    const struct numbers numbers = nearest_is_lower ? nearest : stated.numbers;
    const bool words_follow = are_joined(rows->page, frame.rows.last + 1);
    if (numbers.first > 0 && numbers.first < size->height && words_follow)
        cut_to_height(rows, size, (size_t)numbers.first);
    const bool counts_rows = numbers_in(stated.line).count == 1 && numbers.first == size->height;
    if (is_size(numbers, size->height, width) || counts_rows)
        return true;
    if (!is_flat_board_of(size, numbers))
        return fail(trouble, stated.line.position,
                    "this size is not the board's, which is %ux%u; mend one",
                    (unsigned)size->height, (unsigned)width);
    size->height = (size_t)numbers.first;
    size->width = (size_t)numbers.second;
    return true;
}
