#include "block.h"

bool is_double_spaced(struct rows rows)
{
    size_t touching = 0;
    for (size_t i = 1; i < rows.count; i++)
        touching += rows.at[i].gap == NO_GAP;
    return touching <= (rows.count > 4 ? 1U : 0U);
}

/* "_________" nine times, and nothing else. */
static bool is_empty_board(struct rows rows, size_t side)
{
    unsigned mark = rows.count == side ? RULE_MARKS : 0;
    for (size_t i = 0; i < rows.count; i++)
        mark &= rows.at[i].rule_mark;
    return mark != 0;
}

/* "---------" is a row beside "53--7----", and so is ",,,,,,,," beside "5,3,,,7,,,,". But the
 * empty field in "|1|2||3|4|" is no blank, as that row is whole without it. */
struct rows rows_less_rules(struct block *block)
{
    const struct rows all = {block->rows, block->count};
    unsigned blanks = is_empty_board(all, block->format->side) ? RULE_MARKS : 0;
    for (const struct row *row = all.at; row < all.at + all.count; row++) {
        const bool needs_empty_fields =
            row->counts.filled < block->format->side && row->counts.filled < row->fields.count;
        if (row->rule_mark == 0)
            blanks |= row->counts.marks | (needs_empty_fields ? EMPTY_FIELD : 0);
    }
    struct rows kept = {block->kept_rows, 0};
    for (const struct row *row = all.at; row < all.at + all.count; row++) {
        if (row->rule_mark == 0 || (row->rule_mark & blanks))
            kept.at[kept.count++] = *row;
    }
    return kept;
}

/* Labels go if every board has them as one row too many. So does Markdown's empty header. */
static struct rows without_headers(struct rows rows, size_t side)
{
    bool are_labelled = rows.count % (side + 1) == 0;
    for (size_t i = 0; i < rows.count; i += side + 1)
        are_labelled &= rows.at[i].is_labels;
    if (are_labelled) {
        rows.count -= rows.count / (side + 1);
        for (size_t i = 0; i < rows.count; i++)
            rows.at[i] = rows.at[i + i / side + 1];
    } else if (rows.count > 2 && rows.at[1].gap > rows.at[2].gap && rows.at->counts.filled == 0) {
        rows = (struct rows){rows.at + 1, rows.count - 1};
    }
    return rows;
}

/* A spreadsheet leaves ",,,,,,,," above, between and below boards, and that is also a row of
 * blanks. It is padding if the boards are whole without it, and none then ends in such a row. */
static struct rows without_padding(struct rows rows, size_t side)
{
    size_t kept = 0;
    bool is_in_doubt = is_empty_board(rows, side);
    for (size_t i = 0; i < rows.count; i++) {
        is_in_doubt |= rows.at[i].rule_mark != 0 && kept % side == side - 1;
        kept += kept % side != 0 || rows.at[i].rule_mark == 0;
    }
    if (kept % side == 0 && !is_in_doubt) {
        for (size_t i = 0, to = 0; i < rows.count; i++) {
            if (to % side != 0 || rows.at[i].rule_mark == 0)
                rows.at[to++] = rows.at[i];
        }
        return (struct rows){rows.at, kept};
    }
    /* Else it can only be below them, if their top is sure. No file starts with padding. */
    const size_t whole = rows.count - rows.count % side;
    bool is_padded =
        whole > 0 && (rows.at->rule_mark == 0 || rows.at->fields.at->position.line == 1);
    for (size_t i = whole; i < rows.count; i++)
        is_padded &= rows.at[i].counts.filled == 0;
    return is_padded ? (struct rows){rows.at, whole} : rows;
}

/* Under a header, drops a first column that counts up. Then, if every row is whole without its
 * empty fields, as "|1|2||3|4|" is, drops those. */
static void trim_rows(struct rows rows, size_t side, bool is_headed)
{
    struct cell labels[GRIDCHECK_MAX_SIDE];
    size_t starts[GRIDCHECK_MAX_SIDE] = {0};
    for (size_t i = 0; i < side && is_headed; i++) {
        is_headed = rows.at[i].fields.count > side && rows.at[i].counts.filled > 0;
        while (is_headed && (labels[i] = rows.at[i].fields.at[starts[i]++]).mark == EMPTY_FIELD)
            continue;
    }
    const bool has_labels = is_headed && counts_up((struct cells){labels, side}, side);
    bool are_whole = true;
    for (size_t i = 0; i < side; i++) {
        rows.at[i].fields = cells_after(rows.at[i].fields, has_labels ? starts[i] : 0);
        are_whole &= rows.at[i].counts.filled == side + has_labels;
    }
    for (size_t i = 0; i < side && are_whole; i++)
        rows.at[i].fields = filled_cells(rows.at[i].fields, false);
}

static bool check_rows(const struct sudoku_format *format, struct rows rows,
                       struct trouble *trouble)
{
    const unsigned side = format->side;
    for (size_t i = 0; i < rows.count; i++) {
        const struct cells fields = rows.at[i].fields;
        const bool fits =
            fields.count >= side && count_cells(cells_after(fields, side)).filled == 0;
        if (!fits || (rows.count == side && fields.count != rows.at->fields.count))
            return fail(trouble, fields.at->position, "this row has %u cells, not %u; mend it",
                        (unsigned)fields.count, fits ? (unsigned)rows.at->fields.count : side);
        const bool may_have_gap = i == 1 || i % format->box_rows == 0 || rows.count != side;
        if (rows.at[i].gap != NO_GAP && !may_have_gap && !is_double_spaced(rows))
            return fail(trouble, fields.at->position,
                        "a gap parts this row from its band, so it may be another board's");
    }
    if (rows.count == side)
        return true;
    return fail(trouble, rows.at->fields.at->position,
                "a board needs %u rows, not %u; mend these, or the line that ends them", side,
                (unsigned)rows.count);
}

/* Makes a board, or an unreadable one, of any number of rows. Returns false if they are numbered,
 * as "Column 1: 5 6 1" is, and only list the columns or boxes of the board above. */
static bool make_grid(const struct block *block, struct rows rows, bool is_headed,
                      struct entry *grid)
{
    const size_t side = block->format->side;
    const struct row *const last = &rows.at[rows.count - 1];
    entry_begin(grid, ENTRY_UNREADABLE, rows.at->fields.at->position,
                last->fields.at[last->fields.count - 1].position.line);
    if (rows.count == side)
        trim_rows(rows, side, is_headed);
    if (!check_rows(block->format, rows, &grid->trouble))
        return true;
    struct cell cells[MAX_BOARD_CELLS];
    for (size_t i = 0; i < side; i++)
        memcpy(cells + i * side, rows.at[i].fields.at, side * sizeof *cells);
    make_board(block->format, cells, grid);

    const unsigned kinds = side == 4 ? ~0U : ~(1U << GRIDCHECK_ROW); /* at 4x4, its rows too */
    bool is_new = last->lead != LEAD_NUMBER || grid->kind != ENTRY_BOARD;
    for (size_t i = 0; i < side && !is_new; i++)
        is_new = !is_recent_unit(block->records->output, grid->cells + i * side, kinds);
    return is_new;
}

void add_grids(struct block *block)
{
    const size_t side = block->format->side;
    const struct rows joined = rows_less_rules(block);
    if (joined.count == 0)
        return;
    /* A header with no rows under it, or "Row 1: 1,2,3,4" over "Row 2: 1,2,3,4" and so on. */
    bool are_only_labels = joined.count == 1 || joined.at->lead == LEAD_NUMBER;
    for (size_t i = 0; i < joined.count; i++)
        are_only_labels &= joined.at[i].is_labels;
    const struct rows body = without_headers(joined, side);
    const struct rows rows = without_padding(body, side);
    bool is_sure = rows.count % side == 0;
    for (size_t i = 0; i < rows.count; i++)
        is_sure |= rows.at[i].is_sure;

    const size_t step = rows.count % side == 0 ? side : rows.count;
    for (struct row *first = rows.at; first < rows.at + rows.count; first += step) {
        struct entry grid;
        if (is_sure && !are_only_labels &&
            make_grid(block, (struct rows){first, step}, body.count < joined.count, &grid)) {
            records_add_board(block->records, &grid, false);
            continue;
        }
        for (size_t i = 0; i < step; i++)
            strays_add_run(block->strays, first[i].fields);
    }
}
