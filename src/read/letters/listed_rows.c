/* Ranks the lists of a page, and copies the rows of the best. */
#include "listed_rows.h"

#include "copier.h"
#include "likeness.h"
#include "row.h"

struct row_list {
    struct range lines;
    struct line first;
    bool has_rows;    /* more than one */
    bool is_even;     /* they are all as wide */
    bool has_letters; /* and not only numbers */
    uint64_t cells;
};

/* Finds the first list that starts at line `from` or later. */
static bool find_list(struct page *page, size_t from, struct row_list *list)
{
    while (from < page->count && line_at(page, from).kind != LINE_ITEM)
        from++;
    *list = (struct row_list){{from, from}, line_at(page, from), .is_even = true};
    for (size_t i = from;; i++) {
        const struct line row = line_at(page, i);
        if (row.kind != LINE_ITEM || (row.apart && i > from))
            return i > from;
        list->lines.last = i;
        list->has_rows = i > from;
        list->is_even &= row.width == list->first.width;
        list->has_letters |= !is_empty(trim_front(row.text, ALL_BUT LETTERS));
        list->cells += row.width;
    }
}

static struct rank rank_of(struct page *page, const struct row_list *list)
{
    const struct line first = list->first;
    const bool is_grid = list->has_rows && first.separated;
    if (list->cells == 0 || (first.under == FOR_RESULTS && !first.separated))
        return NEVER_THE_BOARD;
    if (first.under == FOR_WORDS && !is_grid) {
        const bool is_introduced = is_sentence_heading(line_at(page, list->lines.first - 1));
        return list->has_rows && is_introduced ? LAST_RESORT : NEVER_THE_BOARD;
    }
    unsigned merits = first.under == FOR_BOARD ? IS_LIST_NAMED_BOARD : 0;
    if (list->has_letters)
        merits |= first.separated ? HAS_SEPARATED_LETTERS | HAS_LETTERS : HAS_LETTERS;
    if (list->has_rows && (list->is_even || first.separated))
        merits |= HAS_SEVERAL_ROWS;
    if (first.under == UNNAMED || first.under == OTHER_KEY)
        merits |= IS_NOT_NAMED_OTHERWISE;
    return (struct rank){merits, list->cells};
}

struct rank find_best_list(struct page *page, struct range *best)
{
    struct rank highest = NEVER_THE_BOARD;
    struct row_list list;
    for (size_t from = 0; find_list(page, from, &list); from = list.lines.last + 1) {
        const struct rank rank = rank_of(page, &list);
        if (is_better(rank, highest)) {
            highest = rank;
            *best = list.lines;
        }
    }
    return highest;
}

/* ---- The board ---- */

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

static bool copy_row(struct copier *copier, struct line row, struct trouble *trouble)
{
    struct parts cells = parts_of(row.text, row.separated ? SEPARATORS : NULL);
    for (size_t n = 0; n < row.width; n++) {
        if (row.is_joined)
            cells.text = span_of(n == 0 ? row.text.at : cells.text.end + 1);
        else
            next_part(&cells);
        if (!copy_cell(copier, cells.text))
            return fail_cell(trouble, row.position, cells.text);
    }
    return true;
}

bool take_listed_rows(struct page *page, struct range list, bool is_field, struct page_board *board,
                      struct letter_board *letters, struct trouble *trouble)
{
    const struct line top = line_at(page, list.first);
    *board = (struct page_board){page, list, top, lines_in(list), .width = top.width};
    const bool is_list_of_short_rows = is_field && top.is_joined && !top.is_nested;
    if (is_list_of_short_rows && board->height == 1) { /* ["A", "B"] */
        board->height = top.width;
        board->width = 1;
    }
    for (size_t i = list.first; i <= list.last; i++) {
        if (!check_row(board, line_at(page, i), is_field, trouble))
            return false;
    }
    struct copier copier;
    if (!copier_start(&copier, letters, board->height, board->width, page->used))
        return fail_memory(trouble);
    for (size_t i = list.first; i <= list.last; i++) {
        if (!copy_row(&copier, line_at(page, i), trouble))
            return false;
    }
    board->alphabet = copier_finish(&copier, letters);
    return true;
}

/* ---- Other lists ---- */

/* Strings are words if the board is written in cells, or has a name or a size. */
static bool may_be_second_board(const struct page_board *board, const struct row_list *list)
{
    const struct line first = list->first;
    const bool is_value = first.width == 0 && !list->has_rows;
    if (!list->has_letters || (is_named_otherwise(board, first) && !is_value))
        return false;
    if (!is_value && (first.separated || first.under == FOR_BOARD))
        return true;
    const bool is_named = board->top.under == FOR_BOARD && first.under != FOR_BOARD;
    if (board->top.separated || board->has_size || is_named)
        return false;
    const uint64_t cells = (uint64_t)board->height * board->width;
    const bool is_like_cells = is_all(first.text, LETTERS) && !is_in_other_case(board, first.text);
    if (is_value) /* "letters": "CATDOGELK" */
        return first.under != FOR_WORDS && is_like_cells && count_characters(first.text) > cells;
    if (board->top.kind != LINE_ITEM)
        return board->height == 1 || (list->is_even && list->cells >= cells);
    const bool may_be_damaged_board =
        list->lines.first < board->rows.first && !is_in_other_case(board, first.text);
    return list->has_rows && (list->is_even || may_be_damaged_board);
}

bool check_other_lists(const struct page_board *board, struct trouble *trouble)
{
    struct row_list list;
    for (size_t from = 0; find_list(board->page, from, &list); from = list.lines.last + 1) {
        if (list.lines.first != board->rows.first && may_be_second_board(board, &list))
            return fail(trouble, list.first.position,
                        "this may be rows, so there may be several boards; keep one in a file, or "
                        "name the lists \"board\" and \"words\"");
    }
    return true;
}
