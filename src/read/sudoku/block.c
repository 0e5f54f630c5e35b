/* Decides which rows join, and where their block ends. */
#include "block.h"

static size_t side_of(const struct block *block)
{
    return block->found->format->side;
}

static struct rows all_rows(const struct block *block)
{
    return (struct rows){block->room->rows, block->count};
}

/* They last until the next call. */
static struct rows rows_less_rules(const struct block *block)
{
    return without_rules(all_rows(block), side_of(block), block->room->rows_less_rules);
}

static size_t left_over(const struct block *block)
{
    const struct body body = body_of(rows_less_rules(block), side_of(block));
    return rows_left_over(&body, side_of(block));
}

uint64_t block_first_line(const struct block *block)
{
    return block->count > 0 ? row_start(block->room->rows).line : 0;
}

bool block_has_dots(const struct block *block)
{
    return block->count > 0 && (block->room->rows[block->count - 1].counts.marks & DOT);
}

bool block_is_damaged_line(const struct block *block, uint64_t line)
{
    const struct row *const row = block->room->rows;
    if (block_first_line(block) != line || !row->is_sure || row->rule_mark != 0)
        return false;
    return !is_row(row->fields, side_of(block));
}

/* ---- Ending ---- */

static void empty(struct block *block)
{
    block->count = 0;
    block->cell_count = 0;
    block->last_line = 0;
    block->last_prefix = NO_PREFIX;
    block->damage.fault.position = NOWHERE;
    block->rows_above_note = 0;
}

void block_end(struct block *block)
{
    if (block->count > 0) {
        const struct body body = body_of(rows_less_rules(block), side_of(block));
        add_grids(&body, &block->damage, block->found, block->unused);
    }
    empty(block);
}

void block_end_at_note(struct block *block)
{
    const bool may_be_amid_board = !block->found->is_reply && block->gap != GAP_BLANK_LINE;
    const size_t rows_above_note = may_be_amid_board ? left_over(block) : 0;
    block_end(block);
    block->rows_above_note = rows_above_note;
}

void block_end_since(struct block *block, struct position start)
{
    if (block->count > 1 && !is_before(row_start(&block->room->rows[block->count - 2]), start))
        block_end(block);
}

void block_end_beside_board(struct block *block, uint64_t line)
{
    const struct rows rows = all_rows(block);
    for (struct row *row = rows.at; row < rows.at + rows.count; row++) {
        if (row_start(row).line == line)
            row->is_sure = false;
    }
    block_end(block);
}

void block_forget_line(struct block *block, uint64_t line)
{
    if (block_first_line(block) == line)
        empty(block);
}

/* ---- Rows ---- */

static bool may_be_header(const struct row *row)
{
    return row->counts.filled == 0 || row->is_labels;
}

static bool is_full(const struct block *block)
{
    const size_t longest_row = MOST_FIELDS_A_CELL * side_of(block);
    return block->count == MOST_ROWS || block->cell_count + longest_row > MOST_BLOCK_CELLS;
}

/* A long block is cut where its boards are whole, whether or not each has a header. A board that
 * cannot wait ends at once, unless its first row may be a header. */
static bool must_end(const struct block *block)
{
    const size_t side = side_of(block);
    if (is_full(block))
        return true;
    if (block->count >= MOST_ROWS / 3)
        return rows_less_rules(block).count % (side * (side + 1)) == 0;
    return block->cannot_wait && rows_less_rules(block).count == side &&
           !may_be_header(block->room->rows);
}

static void store_row(struct block *block, struct row row)
{
    struct cell *const cells = block->room->cells + block->cell_count;
    memmove(cells, row.fields.at, row.fields.count * sizeof *cells);
    row.fields.at = cells;
    block->room->rows[block->count++] = row;
    block->cell_count += row.fields.count;
    block->last_line = row_last_line(&row);
    block->last_prefix = row.prefix;
}

static void append_row(struct block *block, struct row row)
{
    row.gap = block->gap;
    block->gap = NO_GAP;
    store_row(block, row);
    if (must_end(block))
        block_end(block);
}

static void note_damage_above(struct block *block, uint64_t line)
{
    const struct broken_rows *const above = unused_broken_above(block->unused, line);
    if (above)
        block->damage.above = *above;
    else
        block->damage.above.count = 0;
    block->damage.above_is_told = unused_go_on_at(block->unused, line);
}

static unsigned rule_mark_of(struct cell_counts counts)
{
    const unsigned marks = counts.filled > 0 ? counts.marks : EMPTY_FIELD;
    return is_at_most_one_mark(marks) ? marks & (RULE_MARKS | EMPTY_FIELD) : 0;
}

void block_add_row(struct block *block, struct cells cells, enum prefix prefix, bool has_own_line,
                   bool is_in_list)
{
    /* The row in the note "Row 1 is 5 3 4 6 7 8 9 1 2" is not the top of the board below it. */
    const uint64_t line = cells.at->position.line;
    const bool is_under_note = block->last_prefix == PREFIX_WORDS && block->last_line != line;
    const bool follows = block->count > 0 && prefix == NO_PREFIX && !is_under_note;
    const bool are_numbered = prefix == PREFIX_NUMBER && block->last_prefix == PREFIX_NUMBER;
    if (block->count > 0 && !follows && !are_numbered)
        block_end(block);
    if (block->count == 0)
        note_damage_above(block, line);

    const struct cell_counts counts = count_cells(cells);
    append_row(block, (struct row){.fields = cells,
                                   .counts = counts,
                                   .prefix = prefix,
                                   .is_sure = has_own_line || follows,
                                   .is_labels = counts_up(cells, side_of(block)),
                                   .rule_mark = is_in_list ? 0 : rule_mark_of(counts)});
}

bool block_add_broken_row(struct block *block, struct position start, const struct trouble *fault)
{
    if (left_over(block) == 0)
        return false;
    struct cell cell = {.position = start, .value = NOT_A_CELL, .mark = OTHER_MARK};
    const struct cells cells = {&cell, 1};
    if (block->damage.fault.position.line == 0)
        block->damage.fault = *fault;
    append_row(block, (struct row){.fields = cells,
                                   .counts = count_cells(cells),
                                   .prefix = block->last_prefix,
                                   .is_sure = true,
                                   .is_broken = true});
    return true;
}

/* ---- Gaps ---- */

static enum gap strongest_gap_inside(struct rows rows)
{
    enum gap strongest = NO_GAP;
    for (size_t i = 1; i < rows.count; i++) {
        if (rows.at[i].gap > strongest)
            strongest = rows.at[i].gap;
    }
    return strongest;
}

/* With the rows above the note, and perhaps the note for one more, these make a board. */
static bool is_rest_of_board(const struct block *block, struct rows rows)
{
    const size_t all = rows.count + block->rows_above_note;
    return block->rows_above_note > 0 && (all == side_of(block) || all + 1 == side_of(block));
}

/* Where bands are parted by blank lines, no paragraph has a whole board. Unless a board has just
 * two bands, and touches the next. */
static bool ends_in_whole_paragraph(const struct sudoku_format *format, struct rows rows)
{
    const size_t side = format->side;
    size_t start = rows.count > 0 ? rows.count - 1 : 0;
    while (start > 0 && rows.at[start].gap != GAP_BLANK_LINE)
        start--;
    const bool may_be_two_bands = start % side == side / 2 && side == 2 * (size_t)format->box_rows;
    return rows.count - start == side && !may_be_two_bands;
}

/* A gap ends a board that is whole or lacks one row, unless such gaps are inside it too. */
static bool is_ended_by(const struct block *block, enum gap gap)
{
    const struct sudoku_format *const format = block->found->format;
    const size_t side = format->side;
    const enum gap inside = strongest_gap_inside(all_rows(block));
    if (inside != NO_GAP && gap > inside) /* a blank line under a ruled board */
        return true;
    const struct rows rows = rows_less_rules(block);
    if (gap == GAP_BLANK_LINE &&
        (is_rest_of_board(block, rows) || ends_in_whole_paragraph(format, rows)))
        return true;

    const bool has_header =
        rows.count > 0 && (may_be_header(rows.at) || rows.at->prefix == PREFIX_LABEL);
    const size_t height = has_header ? rows.count - 1 : rows.count;
    const bool is_even = rows.count % side == 0;
    if (is_double_spaced(all_rows(block)))
        return height >= side && !rows.at->is_labels; /* only the end shows if it is a header */
    if (inside != NO_GAP && height > side + 1)        /* boards in bands, which touch each other */
        return is_even;
    const bool ends_band = rows.count % format->box_rows == 0 && !is_even;
    return height >= side - 1 && !ends_band;
}

/* Where two Markdown tables touch, the gap sets off the last row just as it did the first. */
static bool last_row_starts_table(const struct block *block, enum gap gap)
{
    const struct rows rows = all_rows(block);
    const size_t table_height = may_be_header(rows.at) ? side_of(block) + 1 : side_of(block);
    if (gap != GAP_RULE)
        return false;
    return rows.count == table_height + 1 && rows.at[1].gap == gap &&
           rows.at[table_height].gap == NO_GAP;
}

void block_add_gap(struct block *block, enum gap gap)
{
    if (block->count == 0 && gap == GAP_BLANK_LINE)
        block->rows_above_note = 0;
    if (block->count == 0 || gap <= block->gap)
        return;
    if (last_row_starts_table(block, gap)) {
        const struct row last = block->room->rows[--block->count];
        block_end(block);
        store_row(block, last);
    } else if (is_ended_by(block, gap)) {
        block_end(block);
    }
    block->gap = gap;
}
