/* Checks that the rows of a list are equal, and has them copied. */
#include "listed_rows.h"

#include "copier.h"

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

bool take_listed_rows(struct page *page, struct range list, bool is_field, struct page_board *board,
                      struct letter_board *letters, struct trouble *trouble)
{
    const struct line top = line_at(page, list.first);
    *board = (struct page_board){page, list, top, lines_in(list), .width = top.width};
    const bool is_list_of_short_rows = is_field && top.is_list_of_cells && !top.is_nested;
    if (is_list_of_short_rows && board->height == 1) { /* ["A", "B"] */
        board->height = top.width;
        board->width = 1;
    }
    for (size_t i = list.first; i <= list.last; i++) {
        if (!check_row(board, line_at(page, i), is_field, trouble))
            return false;
    }
    return copy_board(board, &(struct block_rows){page, .block = list},
                      (struct frame){list, 0, top.width}, letters, trouble);
}
