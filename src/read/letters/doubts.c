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
        return side == 0 || !top.is_list_of_cells ||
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

/* "C-A-T" or "(C)(A)(T)": no two letters touch, and every row has the same marks between them. */
static bool has_marks_between_cells(const struct letter_board *letters)
{
    size_t cells = 0;
    for (size_t row = 0; row < letters->row_count; row++) {
        const char *top = letters->rows[0];
        bool follows_cell = false;
        for (const char *at = letters->rows[row]; *at != '\0';) {
            const uint32_t above = utf8_next(&top);
            const bool is_cell = is_in(above, LETTERS DIGITS);
            const bool is_same = utf8_next(&at) == above;
            if (is_cell ? follows_cell : !is_same)
                return false;
            follows_cell = is_cell;
            cells += is_cell;
        }
    }
    return cells > letters->row_count;
}

/* Marks in a lone row probably part its rows, and digits atop a lone column are its size. */
static bool is_one_line_with_marks(const struct page_board *board,
                                   const struct letter_board *letters)
{
    const struct line top = board->top;
    const bool is_lone_cell = top.is_list_of_cells && !top.is_nested && top.width == 1;
    if (top.kind == LINE_ITEM) /* [C][A][T] */
        return is_lone_cell && board->height > 1;
    if (board->height > 1 && board->width > 1)
        return false;
    bool has_letters = false;
    bool has_marks = top.beside > 0 || top.kind == LINE_NUMBERS;
    for (size_t row = 0; row < board->height; row++) {
        has_letters |= has_any(span_of(letters->rows[row]), LETTERS);
        has_marks |= has_any(span_of(letters->rows[row]), ALL_BUT LETTERS DIGITS);
    }
    return has_letters && has_marks;
}

/* Is the row a word or a date, written in a way that no other row is? */
static bool is_like_title(const struct letter_board *letters, size_t row)
{
    const struct span text = span_of(letters->rows[row]);
    const bool is_name =
        is_capitalised(text) && count_in(text, CAPITALS) == 1 && is_all(text, LETTERS);
    bool has_own_capitals = is_name || is_all(text, CAPITALS);
    bool has_own_small_letters = is_name || is_all(text, SMALL_LETTERS);
    bool has_own_digits = starts_in(text, DIGITS) && !has_any(text, LETTERS);
    for (size_t i = 0; i < letters->row_count; i++) {
        const struct span other = span_of(i == row ? "" : letters->rows[i]);
        has_own_capitals = has_own_capitals && !has_any(other, CAPITALS);
        has_own_small_letters = has_own_small_letters && !has_any(other, SMALL_LETTERS);
        has_own_digits = has_own_digits && is_all(other, LETTERS);
    }
    const bool has_both_cases = letters->has_capitals && letters->has_small_letters;
    return has_both_cases ? has_own_capitals || has_own_small_letters : has_own_digits;
}

static bool check_for_title(const struct page_board *board, const struct letter_board *letters,
                            struct trouble *trouble)
{
    enum { SHORTEST_TITLE = 4 };
    const bool has_both_cases = board->alphabet.has_capitals && board->alphabet.has_small_letters;
    if (!is_bare(board->top) || !(has_both_cases || has_digits(&board->alphabet)))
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
    const bool is_list = board->top.kind == LINE_ITEM; /* and so the board as it stands */
    if (is_one_line_with_marks(board, letters) || (!is_list && has_marks_between_cells(letters)))
        return fail(trouble, board->top.position,
                    "the marks here may part the cells or the rows, or be cells; write each row on "
                    "a line, with only its cells, or "
                    "list each cell in quotes: [[\"A\", \"-\", \"B\"]]");
    return check_for_flat_square(board, trouble) && check_for_title(board, letters, trouble);
}
