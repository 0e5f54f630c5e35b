/* Takes the steps from a page to its board: block, rows, labels, size, gaps and cells. */
#include "board.h"

#include "blocks.h"
#include "copier.h"
#include "row.h"
#include "size.h"

#include <stdlib.h>

bool is_labels(const struct page_board *board, struct line line)
{
    return board->top.separated && board->top.width > board->width &&
           labels_in(line) >= board->width;
}

/* ---- Gaps ---- */

/* The parts into which blank lines and rules cut the rows. */
struct parts {
    size_t count, rows;
    size_t rows_of_first, rows_of_second;
    struct position second_start;
};

static struct parts parts_of(const struct block_rows *rows, struct range range)
{
    struct parts parts = {.count = 1};
    size_t above = range.first;
    for (size_t i = range.first; i <= range.last; i = next_row(rows, i, DOWN)) {
        const struct line line = line_at(rows->page, i);
        if (i > above && (i > above + 1 || line.apart))
            parts.count++;
        if (parts.count == 1)
            parts.rows_of_first++;
        if (parts.count == 2 && parts.rows_of_second++ == 0)
            parts.second_start = line.position;
        parts.rows++;
        above = i;
    }
    return parts;
}

/* A gap is trouble if the rows above it could be a whole board. But a square may be cut into bands
 * for the eye. */
static bool may_be_several_boards(const struct page_board *board, const struct parts *parts)
{
    if (parts->count == 1 || parts->rows_of_first == 1 || board->has_size)
        return false;
    if (parts->rows_of_first >= board->width)
        return true;
    const bool are_bands = board->height == board->width ||
                           (parts->rows_of_first == 2 && board->height < board->width);
    return parts->rows_of_first == parts->rows_of_second && !are_bands;
}

/* ---- Cells ---- */

static struct position position_of(struct line line, struct span cell)
{
    struct ruler ruler = {line.text.at, line.position};
    return line.is_joined ? line.position : ruler_to(&ruler, cell.at);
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
    struct fields cells = cells_of(line);
    for (size_t n = 0; n < frame.end_column && next_field(&cells); n++) {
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

/* The cells stand one after another in the text, with a byte for each row free before them. Moves
 * each row up, and ends it with a NUL. */
static void cut_into_rows(struct letter_board *letters, const char *end)
{
    char *to = letters->text;
    const char *from = to + letters->row_count;
    const bool is_ascii = (size_t)(end - from) == letters->row_count * letters->column_count;
    for (size_t row = 0; row < letters->row_count; row++) {
        const char *after = is_ascii ? from + letters->column_count : from;
        for (size_t n = 0; !is_ascii && n < letters->column_count; n++)
            utf8_next(&after);
        const size_t bytes = (size_t)(after - from);
        letters->rows[row] = memmove(to, from, bytes);
        to[bytes] = '\0';
        to += bytes + 1;
        from = after;
    }
}

static bool copy_cells(struct page_board *board, const struct block_rows *rows, struct frame frame,
                       struct letter_board *letters, struct trouble *trouble)
{
    *letters = (struct letter_board){.text = malloc(board->page->used + board->height),
                                     .rows = malloc(board->height * sizeof *letters->rows),
                                     .row_count = board->height,
                                     .column_count = board->width};
    if (!letters->text || !letters->rows)
        return fail_memory(trouble);
    struct copier copier = {.end = letters->text + board->height};
    for (size_t i = frame.rows.first; i <= frame.rows.last; i = next_row(rows, i, DOWN)) {
        if (!copy_row(&copier, line_at(board->page, i), frame, trouble))
            return false;
    }
    cut_into_rows(letters, copier.end);
    letters->qu_tiles = copier.has_qu;
    board->alphabet = copied_alphabet(&copier);
    return true;
}

bool find_board(struct page *page, struct page_board *board, struct letter_board *letters,
                struct trouble *warning, struct trouble *trouble)
{
    struct range block = {0, 0};
    struct block_rows rows;
    struct frame frame;
    struct board_size size;
    if (!find_best_block(page, &block))
        return fail(trouble, NOWHERE, "no board found; write rows of single letters");
    if (!find_rows(&rows, page, block, trouble) || !find_frame(&rows, &frame, trouble))
        return false;
    if (!find_size(&rows, frame, &size, warning, trouble))
        return false;
    frame.rows = size.rows;

    const struct parts parts = parts_of(&rows, size.rows);
    *board = (struct page_board){.page = page,
                                 .rows = size.rows,
                                 .top = line_at(page, size.rows.first),
                                 .height = size.height,
                                 .width = size.width,
                                 .has_size = size.is_stated,
                                 .is_double_spaced = parts.count == parts.rows};
    if (may_be_several_boards(board, &parts))
        return fail(trouble, parts.second_start,
                    "a gap before this row, so there may be several boards; keep one in a file");
    return copy_cells(board, &rows, frame, letters, trouble);
}
