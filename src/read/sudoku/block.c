#include "block.h"

#include "read/grow.h"
#include "sizes.h"

/* "---------" is a row if a sure row spells a blank the same way, or if there is no sure row. */
static void count_rows(const struct block *block, bool is_final, struct counted *c)
{
    unsigned used = 0;
    for (size_t i = block->first; i < block->count; i++)
        used |= block->rows[i].may_be_rule ? 0 : block->rows[i].spellings;
    if (block_sure_rows(block) == 0)
        used = SPELLED_BLANK & ~(unsigned)SPELLED_EMPTY;

    c->format = block->entries->format;
    c->is_final = is_final;
    c->count = 0;
    unsigned breaks = 0;
    for (const struct grid_row *row = block->rows + block->first; row < block->rows + block->count;
         row++) {
        breaks |= row->breaks;
        if (row->may_be_rule && !(row->spellings & used)) {
            breaks |= BREAK_RULE;
            continue;
        }
        c->rows[c->count] = row;
        c->breaks[c->count++] = (uint8_t)breaks;
        breaks = 0;
    }
    c->breaks[c->count] = (uint8_t)(breaks | block->breaks | (is_final ? BREAK_TEXT : 0));
    drop_spacers(c);
}

static void drop_through(struct block *block, const struct grid_row *row)
{
    block->first = (size_t)(row - block->rows) + 1;
}

/* Gives the boards from row `first`, which is 1 under a header, and drops their rows. */
static void give_boards(struct block *block, const struct counted *c, size_t first, struct fit fit)
{
    for (size_t row = first; row < fit.boards_end; row += c->format->side) {
        const struct grid grid = {row == 1 ? c->rows[0] : NULL, c->rows + row, c->format->side};
        struct trouble trouble;
        if (block->after_fault && !c->breaks[row == 1 ? 0 : row]) {
            fail_touching(&trouble, grid);
            grid_refuse(block->entries, grid, &trouble);
        } else {
            block->after_fault = !grid_add_board(block->entries, grid);
        }
    }
    block->overflowed &= !c->breaks[fit.padding_end];
    drop_through(block, c->rows[fit.padding_end - 1]);
}

static void refuse_rows(struct block *block, const struct counted *c, size_t count)
{
    const unsigned side = c->format->side;
    const struct position start = c->rows[0]->row.positions[0];
    bool has_maybe_rule = false;
    for (size_t row = 0; row < count; row++)
        has_maybe_rule |= c->rows[row]->may_be_rule;

    struct trouble why;
    if (count < side)
        fail(&why, start,
             "the board that starts here ends after %lu of its %u rows; add the rest, or remove "
             "what interrupts it",
             (unsigned long)count, side);
    else if (has_maybe_rule)
        fail(&why, start,
             "cannot tell rules from rows of blanks here; remove the rules, or write blanks as .");
    else
        fail(&why, start,
             "%lu rows start here, which do not make boards of %u; add or remove a row, or part "
             "the boards with blank lines",
             (unsigned long)count, side);
    grid_refuse(block->entries, (struct grid){NULL, c->rows, count}, &why);
    block->after_fault = true;
    block->overflowed = false;
    drop_through(block, c->rows[count - 1]);
}

/* How many rows from the first are as wide as it, if that is the side of another size of board. */
static size_t rows_of_another_size(const struct counted *c)
{
    const struct sudoku_row *const first = &c->rows[0]->row;
    if (!is_usual_side(first->width) || first->is_header || row_has_width(first, c->format, false))
        return 0;
    size_t count = 1;
    while (count < c->count && count < first->width && c->rows[count]->row.width == first->width)
        count++;
    return count;
}

/* Should whole boards be given, though it is not known what follows them? */
static bool cannot_wait(const struct block *block, const struct counted *c)
{
    const bool first_may_be_no_row =
        c->rows[0]->may_be_rule || (c->rows[0]->row.is_header && c->breaks[0]);
    return block->count - block->first == (size_t)BOARDS_HELD * c->format->side ||
           ((block->overflowed || block->entries->job.by_line) && !first_may_be_no_row);
}

/* Gives or refuses some rows from the front. Returns false if that must wait for more. */
static bool cut(struct block *block, const struct counted *c)
{
    const size_t other_rows = rows_of_another_size(c);
    if (other_rows > 0 && other_rows == c->rows[0]->row.width) {
        grid_refuse_size(block->entries, (struct grid){NULL, c->rows, other_rows});
        drop_through(block, c->rows[other_rows - 1]);
        return true;
    }
    if (other_rows == c->count && !c->is_final)
        return false;

    const bool is_only_board = block->entries->added == 0;
    struct fit fit = fit_boards(c, 0, is_only_board);
    size_t first = 0;
    if (fit.verdict == DOES_NOT_FIT && c->rows[0]->may_be_rule) {
        drop_through(block, c->rows[0]);
        return true;
    }
    if (fit.verdict == DOES_NOT_FIT && c->rows[0]->row.is_header && c->count > 1) {
        const struct fit under_header = fit_boards(c, 1, is_only_board);
        first = under_header.verdict == FITS || under_header.verdict == TOO_SOON;
        fit = first ? under_header : fit;
    }
    if (fit.verdict == FITS ||
        (fit.verdict == TOO_SOON && fit.boards_end > first && cannot_wait(block, c))) {
        give_boards(block, c, first, fit);
        return true;
    }
    const size_t end =
        fit.verdict == IN_DOUBT ? fit.padding_end : end_of_trouble(c, fit.boards_end);
    if (fit.verdict == TOO_SOON || end > c->count)
        return false;
    refuse_rows(block, c, end);
    return true;
}

/* Gives whatever boards the rows so far decide. */
static void give_finished_boards(struct block *block, bool is_final)
{
    struct counted c;
    do
        count_rows(block, is_final, &c);
    while (c.count > 0 && cut(block, &c));

    block->count = is_final ? 0 : block->count - block->first;
    if (block->first > 0)
        memmove(block->rows, block->rows + block->first, block->count * sizeof *block->rows);
    block->first = 0;
}

void block_start(struct block *block, struct entries *entries)
{
    block->entries = entries;
    block->breaks = BREAK_GAP;
}

void block_free(struct block *block)
{
    free(block->rows);
}

void block_add(struct block *block, const struct sudoku_row *row, bool may_be_rule,
               struct extent extent)
{
    const struct sudoku_format *const format = block->entries->format;
    const size_t room = (size_t)BOARDS_HELD * format->side;
    struct grid_row *const rows =
        grown(block->rows, &block->room, block->count + format->side, sizeof *rows);
    if (!rows) {
        entries_fail_memory(block->entries);
        return;
    }
    block->rows = rows;
    struct grid_row *const added = &rows[block->count++];
    added->may_be_rule = may_be_rule;
    added->breaks = block->breaks;
    added->extent = extent;
    added->row = *row;
    added->spellings = 0;
    const bool is_whole = row_is_whole_either_way(row, format);
    for (size_t column = 0; is_whole && column < format->side; column++)
        added->spellings |= row->cells[column].spelling;
    block->breaks = 0;

    block->overflowed |= block->count == room;
    if (block->count >= format->side &&
        (may_be_rule || block->overflowed || block->entries->job.by_line))
        give_finished_boards(block, false);
    if (block->count == room)
        give_finished_boards(block, true);
}

void block_break(struct block *block, unsigned kind)
{
    const bool is_new = !(block->breaks & kind);
    block->breaks |= kind;
    if (is_new && block->count >= block->entries->format->side)
        give_finished_boards(block, false);
}

void block_drop_empty_header(struct block *block)
{
    if (block->count % block->entries->format->side != 1)
        return;
    const struct grid_row *const row = &block->rows[block->count - 1];
    if (row->may_be_rule && !(row->breaks & BREAK_RULE))
        block->count--;
}

void block_end(struct block *block)
{
    if (block->count > 0)
        give_finished_boards(block, true);
    block->breaks = BREAK_TEXT;
    block->overflowed = false;
}

size_t block_abandon(struct block *block)
{
    const size_t count = block->count;
    if (count >= block->entries->format->side)
        block_end(block);
    block->count = 0;
    return count < block->entries->format->side ? count : 0;
}

size_t block_sure_rows(const struct block *block)
{
    size_t count = 0;
    for (size_t i = block->first; i < block->count; i++)
        count += !block->rows[i].may_be_rule;
    return count;
}
