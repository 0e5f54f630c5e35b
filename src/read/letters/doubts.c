/* Refuses one row that may be a square, marks that may be separators, and a row like a title. */
#include "doubts.h"

#include "prose.h"

/* 0 unless the number is a square of 9 or more. */
static size_t side_of_square(size_t cells)
{
    size_t side = 3;
    while (side * side < cells)
        side++;
    return side * side == cells ? side : 0;
}

/* Sixteen cells on one line, or fifteen and a Qu. But [["A", "B"]] says that it is one row. */
static bool check_for_flat_square(const struct page_board *board, struct trouble *trouble)
{
    const struct line top = board->top;
    if (lines_in(board->rows) > 1 || top.is_nested)
        return true;
    const size_t cells = board->height * board->width;
    const size_t side = side_of_square(cells);
    if (top.kind == LINE_ITEM)
        return side == 0 || !top.is_joined ||
               fail(trouble, top.position,
                    "these %zu cells may be a square; put each row in a list of its own", cells);
    if (side > 0)
        return fail(trouble, top.position,
                    "this row may be a square; put its size above it: \"%zu %zu\" or \"1 %zu\"",
                    side, side, cells);
    if (!top.separated && find_text(top.text, "Qu") && side_of_square(cells - 1) > 0)
        return fail(trouble, top.position,
                    "this row may be a square with a Qu; part its cells with spaces, and put its "
                    "size above it");
    return true;
}

/* "C-A-T" has one mark in every second column. So may a narrow board with holes: "A#B". */
static bool has_unknown_separator(const struct letter_board *letters)
{
    if (letters->column_count < 3)
        return false;
    const char *second = letters->rows[0];
    utf8_next(&second);
    const uint32_t mark = utf8_peek(second);
    if (!is_punctuation(mark) || (is_one_of(mark, ".#*_") && letters->column_count < 5))
        return false;
    for (size_t row = 0; row < letters->row_count; row++) {
        const char *at = letters->rows[row];
        for (size_t column = 0; column < letters->column_count; column++) {
            if ((utf8_next(&at) == mark) != (column % 2 == 1))
                return false;
        }
    }
    return true;
}

/* Is the row a word, written in a way that no other row is? */
static bool is_like_title(const struct letter_board *letters, size_t row)
{
    const struct span text = span_of(letters->rows[row]);
    if (!is_all(text, LETTERS))
        return false;
    const size_t capitals = count_in(text, CAPITALS);
    const bool is_name = capitals == 1 && is_capitalised(text);
    bool has_own_capitals = is_name || capitals == letters->column_count;
    bool has_own_small_letters = is_name || is_all(text, SMALL_LETTERS);
    for (size_t i = 0; i < letters->row_count; i++) {
        const struct span other = span_of(i == row ? "" : letters->rows[i]);
        has_own_capitals &= count_in(other, CAPITALS) == 0;
        has_own_small_letters &= count_in(other, SMALL_LETTERS) == 0;
    }
    return has_own_capitals || has_own_small_letters;
}

static bool check_for_title(const struct page_board *board, const struct letter_board *letters,
                            struct trouble *trouble)
{
    enum { SHORTEST_TITLE = 4 };
    const bool has_both_cases = board->alphabet.has_capitals && board->alphabet.has_small_letters;
    if (!is_bare(board->top) || !has_both_cases)
        return true;
    if (board->height == 1 || board->width < SHORTEST_TITLE)
        return true;
    const bool is_first = is_like_title(letters, 0);
    if (!is_first && !is_like_title(letters, board->height - 1))
        return true;
    return fail(trouble,
                is_first ? board->top.position : line_at(board->page, board->rows.last).position,
                "this may be a row or a note; part a note from the board with a blank line, or put "
                "the size above the board: \"%zu %zu\"",
                board->height, board->width);
}

bool check_for_doubts(const struct page_board *board, const struct letter_board *letters,
                      struct trouble *trouble)
{
    if (board->has_size)
        return true;
    if (!board->top.is_joined && has_unknown_separator(letters))
        return fail(trouble, board->top.position,
                    "these marks may part the cells, or be cells; write spaces in their place, or "
                    "list each cell in quotes: [[\"A\", \"-\", \"B\"]]");
    return check_for_flat_square(board, trouble) && check_for_title(board, letters, trouble);
}
