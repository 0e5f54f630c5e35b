/* Measures the board in a frame, and compares other lines with it. */
#include "page_board.h"

#include "size.h"
#include "wording.h"

/* ---- The size above it ---- */

struct stated_size {
    struct numbers numbers; /* none if the file states no size */
    struct line line;       /* where they start */
};

/* Does the number on line `i` count the words between it and the board, or its size? */
static bool counts_words_below(struct page *page, size_t i, size_t top)
{
    size_t words = 0;
    while (i + words + 1 < top && line_at(page, i + words + 1).kind == LINE_TEXT)
        words++;
    const struct numbers numbers = numbers_in(line_at(page, i));
    return numbers.count == 1 && words > 1 && numbers.first == words;
}

/* The first numbers above the board, unless a whole size stands right on top of it. */
static struct stated_size find_stated_size(struct page *page, size_t top, size_t width)
{
    struct stated_size stated = {.numbers = {0, 0, 0}};
    for (size_t i = 0; i < top; i++) {
        const struct line line = line_at(page, i);
        const struct numbers numbers = numbers_in(line);
        if (numbers.count == 0 || labels_in(line) >= width || counts_words_below(page, i, top))
            continue;
        if (stated.numbers.count == 0 || (numbers.count > 1 && i + 1 == top))
            stated = (struct stated_size){numbers, line};
        else if (stated.numbers.count == 1) /* its two numbers are on two lines */
            stated.numbers = (struct numbers){2, stated.numbers.first, numbers.first};
    }
    return stated;
}

/* The block has run on into a list of words, whose first are as long as its rows. */
static void cut_to_height(const struct frame *frame, struct page_board *board, size_t height)
{
    board->rows.last = board->rows.first;
    for (board->height = 1; board->height < height; board->height++)
        board->rows.last = next_row(frame, board->rows.last, DOWN);
}

static bool is_flat_board_of(const struct page_board *board, struct numbers stated)
{
    const size_t cells = board->height * board->width;
    const bool is_flat = board->height == 1 || board->width == 1;
    return is_flat && stated.first <= cells && stated.first * stated.second == cells;
}

/* Fails if the stated size cannot be the board's. */
static bool obey_size(const struct frame *frame, struct page_board *board, struct trouble *trouble)
{
    const size_t width = board->width;
    const struct stated_size stated = find_stated_size(board->page, board->rows.first, width);
    const struct numbers nearest = size_above(board->page, board->rows.first);
    const bool nearest_counts_rows = nearest.count == 1 && nearest.first == board->height;
    board->has_size = stated.numbers.count > 0;
    if (!board->has_size || is_size(nearest, board->height, width) || nearest_counts_rows)
        return true;

    const bool nearest_is_lower =
        nearest.count == 2 && nearest.second == width && nearest.first < board->height;
    const struct numbers numbers = nearest_is_lower ? nearest : stated.numbers;
    const bool words_follow = bare_words_touch(board->page, board->rows.last + 1);
    if (numbers.first > 0 && numbers.first < board->height && words_follow)
        cut_to_height(frame, board, (size_t)numbers.first);
    const bool counts_rows = numbers_in(stated.line).count == 1 && numbers.first == board->height;
    if (is_size(numbers, board->height, width) || counts_rows)
        return true;
    if (!is_flat_board_of(board, numbers))
        return fail_size(trouble, stated.line.position, board);
    board->height = (size_t)numbers.first;
    board->width = (size_t)numbers.second;
    return true;
}

/* ---- Typed rows ---- */

/* The sections into which blank lines and rules cut the rows. */
struct sections {
    size_t count, rows;
    size_t rows_of_first, rows_of_second;
    struct line second_start;
};

static struct sections sections_of(const struct frame *frame, struct range range)
{
    struct sections sections = {.count = 1};
    size_t above = range.first;
    for (size_t i = range.first; i <= range.last; i = next_row(frame, i, DOWN)) {
        const struct line line = line_at(frame->page, i);
        if (i > above && (i > above + 1 || line.apart))
            sections.count++;
        if (sections.count == 1)
            sections.rows_of_first++;
        if (sections.count == 2 && sections.rows_of_second++ == 0)
            sections.second_start = line;
        sections.rows++;
        above = i;
    }
    return sections;
}

/* A gap is trouble if the rows above it could be a whole board, or are one that could be a title
 * such as "P E T S". But a square may be cut into bands for the eye. */
static bool may_be_several_boards(const struct page_board *board, const struct sections *sections)
{
    if (sections->count == 1 || board->has_size)
        return false;
    if (sections->rows_of_first == 1)
        return sections->rows_of_second > 1 && sections->second_start.apart;
    if (sections->rows_of_first >= board->width)
        return true;
    const bool are_bands = board->height == board->width ||
                           (sections->rows_of_first == 2 && board->height < board->width);
    return sections->rows_of_first == sections->rows_of_second && !are_bands;
}

/* Two boards of one height may stand side by side, with a wider gap between them. */
static bool may_be_side_by_side(const struct page_board *board)
{
    const struct line top = board->top;
    const bool has_two_parts = top.wide_gap > 1 && top.wide_gap + 1 < top.width;
    return has_two_parts && top.wide_gap >= board->height && !board->has_size;
}

bool take_typed_rows(struct page_board *board, const struct frame *frame, struct trouble *trouble)
{
    *board = (struct page_board){frame->page, frame->rows, line_at(frame->page, frame->rows.first),
                                 .width = frame->end_column - frame->first_column};
    for (size_t i = frame->rows.first; i <= frame->rows.last; i = next_row(frame, i, DOWN))
        board->height++;
    if (!obey_size(frame, board, trouble))
        return false;
    const struct sections sections = sections_of(frame, board->rows);
    board->is_double_spaced = sections.count == sections.rows;
    if (may_be_several_boards(board, &sections))
        return fail(trouble, sections.second_start.position,
                    "a gap before this row, so there may be several boards, or a title; keep only "
                    "one board, with no gap");
    return !may_be_side_by_side(board) || fail(trouble, board->top.position,
                                               "a gap in each row, so there may be several boards; "
                                               "keep only one board, with no gap");
}

/* ---- Listed rows ---- */

static bool check_row(const struct page_board *board, struct line row, bool is_field,
                      struct trouble *trouble)
{
    if (row.width == 0)
        return fail(trouble, row.position, "this row is %s; mend or remove it",
                    is_empty(row.text) ? "empty" : "null");
    if (row.width != board->top.width)
        return fail(trouble, row.position, "this row has %u cell%s, but the first has %u; mend it",
                    (unsigned)row.width, row.width == 1 ? "" : "s", (unsigned)board->top.width);
    const bool may_have_hole = row.separated && row.width == 2 && contains(row.text, ' ');
    if (may_have_hole && is_field)
        return fail(trouble, row.position,
                    "this space may be a hole; write a hole as a dot, or drop the space");
    return true;
}

bool take_listed_rows(struct page_board *board, const struct frame *frame, bool is_field,
                      struct trouble *trouble)
{
    const struct line top = line_at(frame->page, frame->rows.first);
    *board = (struct page_board){frame->page, frame->rows, top, lines_in(frame->rows),
                                 .width = top.width};
    const bool is_list_of_short_rows = is_field && top.is_list_of_cells && !top.is_nested;
    if (is_list_of_short_rows && board->height == 1) { /* ["A", "B"] */
        board->height = top.width;
        board->width = 1;
    }
    for (size_t i = frame->rows.first; i <= frame->rows.last; i++) {
        if (!check_row(board, line_at(frame->page, i), is_field, trouble))
            return false;
    }
    return true;
}

/* ---- Other lines ---- */

bool is_in_other_case(const struct page_board *board, struct span text)
{
    if (!board->alphabet.has_small_letters)
        return count_in(text, SMALL_LETTERS) > 1;
    return !board->alphabet.has_capitals && (is_capitalised(text) || count_in(text, CAPITALS) > 1);
}

bool is_labels(const struct page_board *board, struct line line)
{
    return board->top.separated && board->top.width > board->width &&
           labels_in(line) >= board->width;
}

bool is_named_otherwise(const struct page_board *board, struct line line)
{
    const enum purpose own = board->top.under;
    if (line.under == own || own == FOR_WORDS)
        return false;
    if (line.under == UNNAMED || line.under == FOR_BOARD)
        return false;
    return line.under == FOR_WORDS || (own != FOR_ANSWER && own != FOR_RESULTS);
}
