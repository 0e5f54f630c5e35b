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

bool fail_row_length(struct trouble *trouble, struct position start, size_t cells, size_t wanted)
{
    return fail(trouble, start, "this row has %u cell%s, not %u; mend it%s", (unsigned)cells,
                cells == 1 ? "" : "s", (unsigned)wanted,
                cells < wanted ? ", and write a blank as a dot, not a space" : "");
}

/* As many rows as each has cells, but of another size. Names each --box that would fit them. */
static bool check_size(const struct sudoku_format *format, struct rows rows,
                       struct trouble *trouble)
{
    bool is_square = rows.count != format->side;
    unsigned highest = 0;
    for (size_t i = 0; i < rows.count && is_square; i++) {
        const struct cells fields = rows.at[i].fields;
        is_square = fields.count == rows.count;
        for (size_t k = 0; k < fields.count; k++)
            highest =
                highest > largest_value(&fields.at[k]) ? highest : largest_value(&fields.at[k]);
    }
    if (!is_square || highest > rows.count)
        return true;
    fail(trouble, rows.at->fields.at->position, "this board has rows of %u cells, not %u",
         (unsigned)rows.count, format->side);
    return !advise_boxes(format, rows.count, trouble);
}

static bool check_rows(const struct block *block, struct rows rows, struct trouble *trouble)
{
    const struct sudoku_format *const format = block->format;
    const unsigned side = format->side;
    if (!check_size(format, rows, trouble))
        return false;
    for (size_t i = 0; i < rows.count; i++) {
        const struct cells fields = rows.at[i].fields;
        if (rows.at[i].is_broken && block->fault.position.line == fields.at->position.line)
            return fail(trouble, block->fault.position, "%s", block->fault.message);
        if (rows.at[i].is_broken)
            return fail(trouble, fields.at->position, "this is no row of %u cells; mend it", side);
        const bool fits =
            fields.count >= side && count_cells(cells_after(fields, side)).filled == 0;
        if (!fits || (rows.count == side && fields.count != rows.at->fields.count))
            return fail_row_length(trouble, fields.at->position, fields.count,
                                   fits ? rows.at->fields.count : side);
        const bool may_have_gap = i == 1 || i % format->box_rows == 0 || rows.count != side;
        if (i > 0 && rows.at[i].gap != NO_GAP && !may_have_gap && !is_double_spaced(rows))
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
    if (!check_rows(block, rows, &grid->trouble))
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

/* The block's rows, less its rules, headers and padding. */
struct body {
    struct rows rows;
    bool is_headed;
    bool are_only_labels; /* a header alone, or "Row 1: 1,2,3,4" over "Row 2: 1,2,3,4" and so on */
};

static struct body body_of(struct block *block)
{
    const size_t side = block->format->side;
    const struct rows joined = rows_less_rules(block);
    if (joined.count == 0)
        return (struct body){joined, false, false};
    bool are_only_labels = joined.count == 1 || joined.at->lead == LEAD_NUMBER;
    for (size_t i = 0; i < joined.count; i++)
        are_only_labels &= joined.at[i].is_labels;
    const struct rows rows = without_headers(joined, side);
    return (struct body){without_padding(rows, side), rows.count < joined.count, are_only_labels};
}

static bool has_sure_row(struct rows rows)
{
    bool has = false;
    for (size_t i = 0; i < rows.count; i++)
        has |= rows.at[i].is_sure;
    return has;
}

size_t rows_left_over(struct block *block)
{
    const struct body body = body_of(block);
    const size_t side = block->format->side;
    if (body.are_only_labels || !has_sure_row(body.rows) || body.rows.count % side == 0)
        return 0;
    const bool has_header = body.rows.at->is_labels && body.rows.count > side;
    return (body.rows.count - (has_header ? 1 : 0)) % side;
}

/* Over a band of rows such as "Row 1: 53..7....", and then no more, is a board that was cut short.
 * But a note may quote rows of the latest board, or list the symbols that a row must have. */
static bool is_cut_numbered_board(const struct block *block, struct rows rows)
{
    const struct output *const output = block->records->output;
    const size_t side = block->format->side;
    if (output->job.last || side == 4 || rows.count <= block->format->box_rows)
        return false;
    for (const struct row *row = rows.at; row < rows.at + rows.count; row++) {
        uint8_t values[GRIDCHECK_MAX_SIDE] = {0};
        if (row->lead != LEAD_NUMBER || row->fields.count != side || row->is_labels)
            continue;
        for (size_t i = 0; i < side; i++)
            values[i] = row->fields.at[i].value;
        if (!is_recent_unit(output, values, ~0U) && !has_each_symbol(row->fields))
            return true;
    }
    return false;
}

/* Rows that are too few may have damaged lines above them, which are then the cause. */
static bool is_under_broken_rows(const struct block *block, struct rows rows)
{
    const size_t all = block->above.count + rows.count;
    const bool is_top = rows.at->fields.at->position.line <= block->above.last_line + 2;
    if (block->above.count == 0 || !is_top)
        return false;
    return all == block->format->side || (all < block->format->side && block->above.count > 1);
}

static void add_rows(struct block *block, struct rows rows, const struct body *body)
{
    const size_t side = block->format->side;
    const bool is_even = rows.count % side == 0;
    const bool is_sure = is_even || has_sure_row(rows) || is_cut_numbered_board(block, rows);
    const size_t step = is_even ? side : rows.count;
    for (struct row *first = rows.at; first < rows.at + rows.count; first += step) {
        struct entry grid;
        if (!is_sure || body->are_only_labels ||
            !make_grid(block, (struct rows){first, step}, body->is_headed, &grid)) {
            for (size_t i = 0; i < step; i++)
                strays_add_run(block->strays, first[i].fields);
            continue;
        }
        if (is_under_broken_rows(block, rows)) {
            if (block->above_is_told)
                return;
            grid.trouble = block->above.fault;
            entry_begin(&grid, ENTRY_UNREADABLE, grid.trouble.position, grid.last_line);
        }
        records_add_board(block->records, &grid, false);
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

/* If the rows do not come out even, each paragraph that does is read by itself, so that damage
 * stops at the blank line under it. */
void add_grids(struct block *block)
{
    const struct body body = body_of(block);
    const struct rows rows = body.rows;
    const size_t side = block->format->side;
    size_t done = 0;
    for (size_t start = 0, length = 0; start < rows.count && rows.count % side != 0;
         start += length) {
        length = paragraph_length(rows, start);
        if (length % side != 0)
            continue;
        if (start > done)
            add_rows(block, (struct rows){rows.at + done, start - done}, &body);
        add_rows(block, (struct rows){rows.at + start, length}, &body);
        done = start + length;
    }
    if (done < rows.count)
        add_rows(block, (struct rows){rows.at + done, rows.count - done}, &body);
}
