/* Takes the steps from a block to its board: rows, labels, size, gaps and cells. */
#include "typed_rows.h"

#include "copier.h"
#include "size.h"

/* The sections into which blank lines and rules cut the rows. */
struct sections {
    size_t count, rows;
    size_t rows_of_first, rows_of_second;
    struct line second_start;
};

static struct sections sections_of(const struct block_rows *rows, struct range range)
{
    struct sections sections = {.count = 1};
    size_t above = range.first;
    for (size_t i = range.first; i <= range.last; i = next_row(rows, i, DOWN)) {
        const struct line line = line_at(rows->page, i);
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

bool take_typed_rows(struct page *page, struct range block, struct page_board *board,
                     struct letter_board *letters, struct trouble *trouble)
{
    struct block_rows rows;
    struct frame frame;
    struct board_size size;
    if (!find_rows(&rows, page, block, trouble) || !find_frame(&rows, &frame, trouble))
        return false;
    if (!find_size(&rows, frame, &size, trouble))
        return false;
    frame.rows = size.rows;

    const struct sections sections = sections_of(&rows, size.rows);
    *board = (struct page_board){.page = page,
                                 .rows = size.rows,
                                 .top = line_at(page, size.rows.first),
                                 .height = size.height,
                                 .width = size.width,
                                 .has_size = size.is_stated,
                                 .is_double_spaced = sections.count == sections.rows};
    if (may_be_several_boards(board, &sections))
        return fail(trouble, sections.second_start.position,
                    "a gap before this row, so there may be several boards, or a title; keep only "
                    "one board, with no gap");
    if (may_be_side_by_side(board))
        return fail(
            trouble, board->top.position,
            "a gap in each row, so there may be several boards; keep only one board, with no gap");
    return copy_board(board, &rows, frame, letters, trouble);
}
