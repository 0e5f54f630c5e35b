/* Makes boards of rows, or says why they are none. */
#include "grids.h"

#include "format.h"

struct grid_maker {
    const struct sudoku_format *format;
    const struct body *body;
    const struct damage *damage;
    struct boards_found *found;
    struct unused_cells *unused;
};

/* ---- Fields that are no cells ---- */

/* The row has a filled field. */
static size_t first_filled(const struct row *row)
{
    size_t i = 0;
    while (row->fields.at[i].mark == EMPTY_FIELD)
        i++;
    return i;
}

static bool has_column_of_labels(struct rows rows, size_t side)
{
    struct cell labels[GRIDCHECK_MAX_SIDE];
    for (size_t i = 0; i < side; i++) {
        const struct row *const row = &rows.at[i];
        if (row->fields.count <= side || row->counts.filled == 0)
            return false;
        labels[i] = row->fields.at[first_filled(row)];
    }
    return counts_up((struct cells){labels, side}, side);
}

/* Drops the labels. Then, if every row is whole without its empty fields, as "|1|2||3|4|" is, drops
 * those. */
static void trim_rows(struct rows rows, size_t side, bool is_headed)
{
    const bool has_labels = is_headed && has_column_of_labels(rows, side);
    bool are_whole = true;
    for (struct row *row = rows.at; row < rows.at + side; row++) {
        if (has_labels)
            row->fields = cells_after(row->fields, first_filled(row) + 1);
        are_whole &= row->counts.filled == (has_labels ? side + 1 : side);
    }
    for (size_t i = 0; i < side && are_whole; i++)
        rows.at[i].fields = keep_cells(rows.at[i].fields, is_filled);
}

/* ---- Why rows are no board ---- */

/* As many rows as each has cells, and no symbol too high for that. */
static bool is_square(struct rows rows)
{
    for (const struct row *row = rows.at; row < rows.at + rows.count; row++) {
        if (row->fields.count != rows.count)
            return false;
        for (size_t i = 0; i < rows.count; i++) {
            if (largest_value(&row->fields.at[i]) > rows.count)
                return false;
        }
    }
    return true;
}

/* Fails if some other --box would fit the rows. */
static bool check_size(const struct sudoku_format *format, struct rows rows,
                       struct trouble *trouble)
{
    if (rows.count == format->side || !is_square(rows))
        return true;
    fail(trouble, row_start(rows.at), "this board has rows of %u cells, not %u",
         (unsigned)rows.count, format->side);
    return !advise_boxes(format, rows.count, trouble);
}

static bool fail_broken_row(const struct grid_maker *maker, const struct row *row,
                            struct trouble *trouble)
{
    *trouble = maker->damage->fault;
    if (trouble->position.line == row_start(row).line)
        return false;
    fail(trouble, row_start(row), "this is no row of %u cells", maker->format->side);
    return advise(trouble, "mend it");
}

/* A row may be padded with empty fields, if all the rows of its board are padded alike. */
static bool check_length(struct rows rows, const struct row *row, size_t side,
                         struct trouble *trouble)
{
    const struct cells fields = row->fields;
    if (fields.count < side || count_cells(cells_after(fields, side)).filled > 0)
        return fail_row_length(trouble, row_start(row), fields.count, side);
    if (rows.count == side && fields.count != rows.at->fields.count)
        return fail_row_length(trouble, row_start(row), fields.count, rows.at->fields.count);
    return true;
}

static bool has_gap_inside_band(const struct sudoku_format *format, struct rows rows, size_t i)
{
    const bool may_have_gap = i == 1 || i % format->box_rows == 0 || rows.count != format->side;
    return rows.at[i].gap != NO_GAP && !may_have_gap && !is_double_spaced(rows);
}

static bool check_rows(const struct grid_maker *maker, struct rows rows, struct trouble *trouble)
{
    const struct sudoku_format *const format = maker->format;
    if (!check_size(format, rows, trouble))
        return false;
    for (size_t i = 0; i < rows.count; i++) {
        const struct row *const row = &rows.at[i];
        if (row->is_broken)
            return fail_broken_row(maker, row, trouble);
        if (!check_length(rows, row, format->side, trouble))
            return false;
        if (has_gap_inside_band(format, rows, i))
            return fail(trouble, row_start(row),
                        "a gap parts this row from its band, so it may be another board's");
    }
    if (rows.count == format->side)
        return true;
    fail(trouble, row_start(rows.at), "a board needs %u rows, not %u", format->side,
         (unsigned)rows.count);
    return advise(trouble, "mend these, or the line that ends them");
}

/* ---- One board ---- */

/* Makes a board, or an unreadable one, of any number of rows. */
static void make_grid(const struct grid_maker *maker, struct rows rows, struct entry *grid)
{
    const size_t side = maker->format->side;
    entry_begin(grid, ENTRY_UNREADABLE, row_start(rows.at),
                row_last_line(&rows.at[rows.count - 1]));
    if (rows.count == side)
        trim_rows(rows, side, maker->body->is_headed);
    if (!check_rows(maker, rows, &grid->trouble))
        return;
    struct cell cells[MAX_BOARD_CELLS];
    for (size_t i = 0; i < side; i++)
        memcpy(cells + i * side, rows.at[i].fields.at, side * sizeof *cells);
    make_board(maker->format, cells, grid);
}

/* "Spalte 1: 5 6 1" and so on only quotes the board above, if two lines are its columns or boxes
 * and not its rows. With blanks, or at 4x4, that happens by chance, so then every line must be a
 * unit of it. */
static bool quotes_latest_board(const struct boards_found *found, struct rows rows,
                                const struct entry *grid)
{
    const size_t side = found->format->side;
    if (grid->kind != ENTRY_BOARD || rows.at[rows.count - 1].prefix != PREFIX_NUMBER)
        return false;
    size_t units = 0;
    size_t other_than_rows = 0;
    size_t full_others = 0;
    for (const uint8_t *row = grid->cells; row < grid->cells + grid->size; row += side) {
        const bool is_unit = is_recent_unit(found, row);
        units += is_unit;
        const bool is_other = is_unit && !is_recent(found, GRIDCHECK_ROW, row);
        other_than_rows += is_other;
        full_others += is_other && !memchr(row, BLANK, side);
    }
    if (side == 4)
        return units == side;
    return full_others >= 2 || (units == side && other_than_rows >= 2);
}

/* ---- Several boards ---- */

/* A note may quote rows of the latest board, or list the symbols that a row must have. */
static bool is_new_numbered_row(const struct boards_found *found, const struct row *row)
{
    const size_t side = found->format->side;
    if (row->prefix != PREFIX_NUMBER || row->fields.count != side || row->is_labels)
        return false;
    return !cells_are_recent_unit(found, row->fields.at) && !has_each_symbol(row->fields);
}

/* Over a band of rows such as "Row 1: 53..7....", and then no more, is a board that was cut
 * short. */
static bool is_cut_numbered_board(const struct boards_found *found, struct rows rows)
{
    const struct sudoku_format *const format = found->format;
    if (found->is_reply || format->side == 4 || rows.count <= format->box_rows)
        return false;
    for (size_t i = 0; i < rows.count; i++) {
        if (is_new_numbered_row(found, &rows.at[i]))
            return true;
    }
    return false;
}

static bool are_meant_as_boards(const struct grid_maker *maker, struct rows rows)
{
    if (maker->body->are_only_labels)
        return false;
    const bool is_even = rows.count % maker->format->side == 0;
    return is_even || has_sure_row(rows) || is_cut_numbered_board(maker->found, rows);
}

/* Rows that are too few may have damaged lines above them, which are then the cause. */
static bool is_under_broken_rows(const struct grid_maker *maker, struct rows rows)
{
    const struct broken_rows *const above = &maker->damage->above;
    const size_t all = above->count + rows.count;
    if (above->count == 0 || !is_next_row(above->last_line, row_start(rows.at).line))
        return false;
    return all == maker->format->side || (all < maker->format->side && above->count > 1);
}

static void leave_unused(const struct grid_maker *maker, struct rows rows)
{
    for (size_t i = 0; i < rows.count; i++)
        unused_add_run(maker->unused, rows.at[i].fields);
}

/* Rows that come out even are so many boards. Any others are one that is unreadable. */
static void add_rows(const struct grid_maker *maker, struct rows all)
{
    if (!are_meant_as_boards(maker, all)) {
        leave_unused(maker, all);
        return;
    }
    const size_t side = maker->format->side;
    const size_t height = all.count % side == 0 ? side : all.count;
    for (struct rows rows = {all.at, height}; rows.at < all.at + all.count; rows.at += height) {
        struct entry grid;
        make_grid(maker, rows, &grid);
        if (quotes_latest_board(maker->found, rows, &grid)) {
            leave_unused(maker, rows);
        } else if (!is_under_broken_rows(maker, all)) {
            found_board(maker->found, &grid);
        } else if (!maker->damage->above_is_told) {
            found_unreadable(maker->found, &maker->damage->above.fault, grid.last_line);
        }
    }
}

/* The rows from `start` up to the next blank line. */
static size_t paragraph_length(struct rows rows, size_t start)
{
    size_t end = start + 1;
    while (end < rows.count && rows.at[end].gap != GAP_BLANK_LINE)
        end++;
    return end - start;
}

/* Each paragraph that comes out even is read by itself, so that damage stops at the blank line
 * under it. */
static void add_uneven_rows(const struct grid_maker *maker, struct rows rows)
{
    size_t done = 0;
    for (size_t start = 0; start < rows.count;) {
        const size_t length = paragraph_length(rows, start);
        if (length % maker->format->side == 0) {
            add_rows(maker, (struct rows){rows.at + done, start - done});
            add_rows(maker, (struct rows){rows.at + start, length});
            done = start + length;
        }
        start += length;
    }
    add_rows(maker, (struct rows){rows.at + done, rows.count - done});
}

void add_grids(const struct body *body, const struct damage *damage, struct boards_found *found,
               struct unused_cells *unused)
{
    const struct grid_maker maker = {found->format, body, damage, found, unused};
    if (body->rows.count % found->format->side == 0)
        add_rows(&maker, body->rows);
    else
        add_uneven_rows(&maker, body->rows);
}
