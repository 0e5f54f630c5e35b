/* Takes the steps from a block to its board: rows, labels, size, gaps and cells. */
#include "typed_rows.h"

#include "copier.h"
#include "row.h"
#include "size.h"

/* ---- Gaps ---- */

/* The sections into which blank lines and rules cut the rows. */
struct sections {
    size_t count, rows;
    size_t rows_of_first, rows_of_second;
    struct position second_start;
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
            sections.second_start = line.position;
        sections.rows++;
        above = i;
    }
    return sections;
}

/* A gap is trouble if the rows above it could be a whole board. But a square may be cut into bands
 * for the eye. */
static bool may_be_several_boards(const struct page_board *board, const struct sections *sections)
{
    if (sections->count == 1 || sections->rows_of_first == 1 || board->has_size)
        return false;
    if (sections->rows_of_first >= board->width)
        return true;
    const bool are_bands = board->height == board->width ||
                           (sections->rows_of_first == 2 && board->height < board->width);
    return sections->rows_of_first == sections->rows_of_second && !are_bands;
}

/* ---- Cells ---- */

static struct position position_of(struct line line, struct span cell)
{
    struct ruler ruler = {line.text.at, line.position};
    return ruler_to(&ruler, cell.at);
}

static bool copy_row(struct copier *copier, struct line line, struct frame frame,
                     struct trouble *trouble)
{
    if (line.plain_step > 0 && !copier->has_qu) {
        copy_plain_cells(copier, line.text.at + frame.first_column * line.plain_step,
                         frame.end_column - frame.first_column, line.plain_step);
        return true;
    }
    const bool is_only_row = frame.rows.first == frame.rows.last;
    struct parts cells = cells_of(line);
    for (size_t n = 0; n < frame.end_column && next_part(&cells); n++) {
        if (n < frame.first_column)
            continue;
        if (is_only_row && starts_with(cells.text, "/"))
            return fail(trouble, position_of(line, cells.text),
                        "the rows between the slashes are unequal; mend them");
        if (!copy_cell(copier, cells.text))
            return fail_cell(trouble, position_of(line, cells.text), cells.text);
    }
    return true;
}

static bool copy_cells(struct page_board *board, const struct block_rows *rows, struct frame frame,
                       struct letter_board *letters, struct trouble *trouble)
{
    struct copier copier;
    if (!copier_start(&copier, letters, board->height, board->width, board->page->used))
        return fail_memory(trouble);
    for (size_t i = frame.rows.first; i <= frame.rows.last; i = next_row(rows, i, DOWN)) {
        if (!copy_row(&copier, line_at(board->page, i), frame, trouble))
            return false;
    }
    board->alphabet = copier_finish(&copier, letters);
    return true;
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
        return fail(trouble, sections.second_start,
                    "a gap before this row, so there may be several boards; keep one in a file");
    return copy_cells(board, &rows, frame, letters, trouble);
}
