#include "block.h"

bool is_row(struct cells cells, size_t side)
{
    if (cells.count < side || cells.count > MOST_FIELDS_A_CELL * side)
        return false;
    while (cells.count > 1 && cells.at->mark == EMPTY_FIELD)
        cells = cells_after(cells, 1);
    const struct cell_counts rest = count_cells(cells_after(cells, 1));
    return rest.filled <= side && (rest.good == rest.filled || counts_up(cells, side));
}

void block_end(struct block *block)
{
    if (block->count > 0)
        add_grids(block);
    block->count = block->cell_count = 0;
    block->last_line = block->fault.position.line = 0;
    block->rows_above_note = 0;
    block->last_lead = NO_LEAD;
}

void block_end_at_note(struct block *block)
{
    const bool is_free = block->records->output->job.last;
    const size_t left_over = is_free || block->gap == GAP_BLANK_LINE ? 0 : rows_left_over(block);
    block_end(block);
    block->rows_above_note = left_over;
}

bool block_has_dots(const struct block *block)
{
    return block->count > 0 && (block->rows[block->count - 1].counts.marks & DOT);
}

void block_end_since(struct block *block, struct position start)
{
    if (block->count > 1 && !is_before(block->rows[block->count - 2].fields.at->position, start))
        block_end(block);
}

void block_end_beside_board(struct block *block, uint64_t line)
{
    for (struct row *row = block->rows; row < block->rows + block->count; row++)
        row->is_sure &= row->fields.at->position.line != line;
    block_end(block);
}

static bool starts_on(const struct block *block, uint64_t line)
{
    return block->count > 0 && block->cells->position.line == line;
}

bool block_is_damaged_line(const struct block *block, uint64_t line)
{
    const struct row *const row = block->rows;
    if (!starts_on(block, line) || !row->is_sure || row->rule_mark != 0)
        return false;
    return !is_row(row->fields, block->format->side);
}

void block_forget_line(struct block *block, uint64_t line)
{
    if (!starts_on(block, line))
        return;
    block->count = 0;
    block_end(block);
}

static bool may_be_header(const struct row *row)
{
    return row->counts.filled == 0 || row->is_labels;
}

/* A long block is cut where its boards are whole, whether or not each has a header. Under
 * --line-buffered a board cannot wait at all, unless its first row may be a header. */
static bool must_end(struct block *block)
{
    const size_t side = block->format->side;
    if (block->count == MOST_ROWS ||
        block->cell_count + MOST_FIELDS_A_CELL * side > MOST_BLOCK_CELLS)
        return true;
    if (block->count >= MOST_ROWS / 3)
        return rows_less_rules(block).count % (side * (side + 1)) == 0;
    return block->records->output->job.by_line && rows_less_rules(block).count == side &&
           !may_be_header(block->rows);
}

static void append_row(struct block *block, struct row row)
{
    struct cell *const cells = block->cells + block->cell_count;
    row.fields.at = memmove(cells, row.fields.at, row.fields.count * sizeof *cells);
    block->rows[block->count++] = row;
    block->cell_count += row.fields.count;
    block->last_line = cells[row.fields.count - 1].position.line;
    block->last_lead = row.lead;
}

void block_add_row(struct block *block, struct cells cells, enum lead lead, bool has_own_line)
{
    /* The row in the note "Row 1 is 5 3 4 6 7 8 9 1 2" is not the top of the board below it. */
    const bool is_under_note =
        block->last_lead == LEAD_WORDS && block->last_line != cells.at->position.line;
    const bool follows = block->count > 0 && lead == NO_LEAD && !is_under_note;
    if (block->count > 0 && !follows && !(lead == LEAD_NUMBER && block->last_lead == LEAD_NUMBER))
        block_end(block);
    if (block->count == 0) {
        const uint64_t line = cells.at->position.line;
        const struct broken_rows *const above = strays_broken_above(block->strays, line);
        block->above.count = 0;
        if (above)
            block->above = *above;
        block->above_is_told = strays_go_on_at(block->strays, line);
    }

    const struct cell_counts counts = count_cells(cells);
    const unsigned mark = counts.filled > 0 ? counts.marks : EMPTY_FIELD;
    const bool may_be_rule = (mark & (mark - 1)) == 0 && block->records->opener != '[';
    append_row(block, (struct row){cells, counts, lead, block->gap, has_own_line || follows,
                                   counts_up(cells, block->format->side),
                                   may_be_rule ? mark & (RULE_MARKS | EMPTY_FIELD) : 0, false});
    block->gap = NO_GAP;
    if (must_end(block))
        block_end(block);
}

bool block_add_broken_row(struct block *block, struct position start, const struct trouble *fault)
{
    if (rows_left_over(block) == 0)
        return false;
    struct cell cell = {.position = start, .value = NOT_A_CELL, .mark = OTHER_MARK};
    const struct cells cells = {&cell, 1};
    if (block->fault.position.line == 0)
        block->fault = *fault;
    append_row(block, (struct row){cells, count_cells(cells), block->last_lead, block->gap,
                                   .is_sure = true, .is_broken = true});
    block->gap = NO_GAP;
    if (must_end(block))
        block_end(block);
    return true;
}

/* Where bands are parted by blank lines, no paragraph has a whole board. Unless a board has just
 * two bands, and touches the next. */
static bool ends_in_whole_paragraph(const struct block *block, struct rows rows)
{
    const size_t side = block->format->side;
    size_t start = rows.count;
    while (start > 0 && rows.at[--start].gap != GAP_BLANK_LINE)
        continue;
    const bool may_be_two_bands = start % side == side / 2 && side == 2 * block->format->box_rows;
    return rows.count - start == side && !may_be_two_bands;
}

/* A gap ends a board that is whole or lacks one row, unless such gaps are inside it too. */
static bool is_ended_by(struct block *block, enum gap gap)
{
    const size_t side = block->format->side;
    enum gap inside = NO_GAP;
    for (size_t i = 1; i < block->count; i++)
        inside = block->rows[i].gap > inside ? block->rows[i].gap : inside;
    const struct rows rows = rows_less_rules(block);
    if (inside != NO_GAP && gap > inside) /* a blank line under a ruled board */
        return true;
    const size_t with_rows_above = rows.count + block->rows_above_note;
    const bool is_rest_of_board =
        block->rows_above_note > 0 && (with_rows_above == side || with_rows_above == side - 1);
    if (gap == GAP_BLANK_LINE && (is_rest_of_board || ends_in_whole_paragraph(block, rows)))
        return true;
    const size_t body = rows.count > 0 ? rows.count - may_be_header(rows.at) : 0;
    const size_t odd_rows = rows.count % block->format->side;
    if (is_double_spaced((struct rows){block->rows, block->count}))
        return body >= side && !rows.at->is_labels; /* only the end shows if it is a header */
    if (inside != NO_GAP && body > side + 1)        /* boards in bands, which touch each other */
        return odd_rows == 0;
    const bool ends_band = rows.count % block->format->box_rows == 0 && odd_rows != 0;
    return body >= side - 1 && !ends_band;
}

void block_add_gap(struct block *block, enum gap gap)
{
    if (block->count == 0 && gap == GAP_BLANK_LINE)
        block->rows_above_note = 0;
    if (block->count == 0 || gap <= block->gap)
        return;
    /* Where two Markdown tables touch, the gap sets off the last row just as it did the first. */
    const struct row *const rows = block->rows;
    const struct row last = rows[block->count - 1];
    const bool last_starts_table = block->count == block->format->side + may_be_header(rows) + 1 &&
                                   rows[1].gap == gap && last.gap == NO_GAP;
    if (last_starts_table) {
        block->count--;
        block_end(block);
        append_row(block, last);
    } else if (is_ended_by(block, gap)) {
        block_end(block);
    }
    block->gap = gap;
}
