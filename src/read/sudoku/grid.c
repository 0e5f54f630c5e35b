#include "grid.h"

#include "read/labels.h"
#include "sizes.h"

static bool has_labels(const struct sudoku_format *format, struct grid grid)
{
    const int32_t first = grid.rows[0]->row.label;
    bool count_up = grid.header && starts_a_count(first);
    for (size_t i = 0; i < grid.count && count_up; i++) {
        const struct sudoku_row *const row = &grid.rows[i]->row;
        count_up = row->label == first + (int32_t)i && row_has_width(row, format, true);
    }
    return count_up;
}

static void explain_width(struct trouble *trouble, const struct sudoku_format *format,
                          const struct sudoku_row *row, struct size_hint hint)
{
    fail(trouble, row->positions[0], "this row has %lu cell%s, not %u; mend it%s",
         (unsigned long)row->width, row->width == 1 ? "" : "s", format->side, hint.text);
}

/* Returns false, and says why, if a row is damaged. */
static bool check_rows(struct trouble *trouble, const struct sudoku_format *format,
                       struct grid grid, bool labelled)
{
    for (size_t i = 0; i < grid.count; i++) {
        const struct sudoku_row *const row = &grid.rows[i]->row;
        if (row_is_whole(row, format, labelled))
            continue;
        if (row_has_width(row, format, labelled))
            return fail_cell(trouble, format, row->odd_field.text, row->odd_at);
        if (!labelled && row->label != NO_LABEL && i + 1 < grid.count && !grid.header &&
            row_has_width(row, format, true) && grid.rows[i + 1]->row.label == row->label + 1)
            return fail(trouble, row->positions[0],
                        "these rows have labels, but no header counts the columns; remove them");
        /* A row among others of its board cannot be a board by itself. */
        const bool alone = grid.count == 1 || grid.rows[i > 0 ? 0 : 1]->row.width == row->width;
        const bool is_one_field = row->longest > 2;
        explain_width(trouble, format, row,
                      size_hint(format, 0,
                                !alone         ? 0
                                : is_one_field ? row->longest
                                               : row->width,
                                is_one_field ? row->longest_needs : row->side_needed));
        return false;
    }
    return true;
}

/* "5,3,,,7,,,," ends in an empty cell, or has lost its last cell. It has lost it if other rows have
 * a separator after their last cell, or if they write their blanks and no other cell is empty. */
static bool check_last_cells(struct trouble *trouble, const struct sudoku_format *format,
                             struct grid grid, size_t width)
{
    unsigned spellings = 0;
    size_t rows_with_empty = 0;
    bool end_in_separator = false;
    for (size_t i = 0; i < grid.count; i++) {
        spellings |= grid.rows[i]->spellings;
        rows_with_empty += (grid.rows[i]->spellings & SPELLED_EMPTY) != 0;
        end_in_separator |= grid.rows[i]->row.width > width && !grid.rows[i]->row.framed;
    }
    const bool blanks_are_written = (spellings & SPELLED_BLANK) != SPELLED_EMPTY &&
                                    rows_with_empty == 1 && width == format->side;
    for (size_t i = 0; i < grid.count && (end_in_separator || blanks_are_written); i++) {
        const struct sudoku_row *const row = &grid.rows[i]->row;
        if (row->width == width && row->cells[width - 1].spelling == SPELLED_EMPTY &&
            !row->framed && !row->has_items)
            return fail(trouble, row->positions[width - 1],
                        "this row's last cell is missing; write it as the other rows do");
    }
    return true;
}

static void add_entry(struct entries *entries, struct grid grid, struct entry *entry, bool labelled)
{
    const struct grid_row *const first = labelled ? grid.header : grid.rows[0];
    const struct grid_row *const last = grid.rows[grid.count - 1];
    size_t cells = 0;
    for (size_t i = 0; i < grid.count; i++)
        cells += grid.rows[i]->row.width - grid.rows[i]->row.illegal;
    /* In free text, one list such as [1, 2, ..., 9] is a remark, not the start of a board. */
    if (grid.count == 1 && last->row.in_list)
        cells = 0;
    entry->start = grid.rows[0]->row.positions[labelled];
    entry->is_grid = first->extent.from != last->extent.from;
    entry->has_puzzle = false;
    entries_add(entries, entry,
                (struct origin){FROM_GRID, {first->extent.from, last->extent.to}, cells});
}

bool grid_add_board(struct entries *entries, struct grid grid)
{
    const struct sudoku_format *const format = entries->format;
    const bool labelled = has_labels(format, grid);
    struct entry entry;
    bool readable = check_rows(&entry.trouble, format, grid, labelled) &&
                    check_last_cells(&entry.trouble, format, grid, format->side + labelled);
    unsigned spellings = 0;
    for (size_t i = 0, cell = 0; i < grid.count && readable; i++) {
        const struct sudoku_row *const row = &grid.rows[i]->row;
        for (size_t column = labelled; column < format->side + labelled; column++, cell++) {
            entry.cells[cell] = row->cells[column].value;
            entry.positions[cell] = row->positions[column];
            spellings |= row->cells[column].spelling;
        }
    }
    entry.start = grid.rows[0]->row.positions[labelled];
    readable = readable && check_zeros(format, &entry, spellings);
    entry.kind = readable ? ENTRY_BOARD : ENTRY_UNREADABLE;
    add_entry(entries, grid, &entry, labelled);
    return readable;
}

bool fail_touching(struct trouble *trouble, struct grid grid)
{
    return fail(trouble, grid.rows[0]->row.positions[0],
                "these rows touch an unreadable board, so they may belong to two; mend that one");
}

void grid_refuse(struct entries *entries, struct grid grid, const struct trouble *why)
{
    const size_t side = entries->format->side;
    struct entry entry;
    entry.kind = ENTRY_UNREADABLE;
    const bool starts_with_header = grid.count > 1 && grid.rows[0]->row.is_header;
    const struct grid body = {grid.rows[0], grid.rows + 1, grid.count - 1};
    const bool labelled = starts_with_header && has_labels(entries->format, body);
    if (check_rows(&entry.trouble, entries->format, starts_with_header ? body : grid, labelled))
        entry.trouble = *why;
    /* Each board's worth of rows counts as a board, so that later answers meet their own puzzles.
     */
    for (size_t first = 0; first < grid.count;) {
        const size_t left = grid.count - first;
        const struct grid part = {NULL, grid.rows + first, left > side + side / 2 ? side : left};
        if (first > 0)
            fail_touching(&entry.trouble, part);
        add_entry(entries, part, &entry, false);
        first += part.count;
    }
}

void grid_refuse_size(struct entries *entries, struct grid grid)
{
    const struct sudoku_row *const first = &grid.rows[0]->row;
    unsigned needed = 0;
    for (size_t i = 0; i < grid.count; i++)
        needed = grid.rows[i]->row.side_needed > needed ? grid.rows[i]->row.side_needed : needed;
    struct entry entry;
    entry.kind = ENTRY_UNREADABLE;
    explain_width(&entry.trouble, entries->format, first,
                  size_hint(entries->format, first->width, first->width, needed));
    add_entry(entries, grid, &entry, false);
}
