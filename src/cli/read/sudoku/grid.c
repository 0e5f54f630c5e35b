#include "grid.h"

/* The rows that count, as far as one more than a board. */
struct roll {
    unsigned count;
    unsigned index[GRIDCHECK_MAX_SIDE + 1];
    uint32_t parted; /* bit k: something lies between rows k - 1 and k */
    bool has_header; /* a rule follows the first row */
};

static struct roll call_roll(const struct sudoku_grid *grid)
{
    unsigned used = 0;
    for (unsigned i = 0; i < grid->count; i++)
        used |= grid->rows[i].kind == ROW_SURE ? grid->rows[i].marks : 0;
    if (!grid_is_open(grid))
        used = ~(unsigned)(MARK_EMPTY | ENDS_EMPTY | ENDS_SEPARATOR); /* a board of dashes */

    struct roll roll = {0};
    unsigned parting = 0;
    for (unsigned i = 0; i < grid->count && roll.count <= grid->format->side; i++) {
        const struct sudoku_row *const row = &grid->rows[i];
        parting |= row->parting;
        if (row->kind == ROW_DOUBTFUL && !(row->marks & used & (ENDS_EMPTY - 1))) {
            parting |= PARTED_BY_RULE;
            continue;
        }
        roll.parted |= (uint32_t)(parting != 0 && roll.count > 0) << roll.count;
        roll.has_header |= roll.count == 1 && (parting & PARTED_BY_RULE);
        roll.index[roll.count++] = i;
        parting = 0;
    }
    return roll;
}

/* Is the first board parted nowhere, between bands, or between all rows? */
static bool is_regular(const struct sudoku_format *format, const struct roll *roll)
{
    const uint32_t every_row = (UINT32_C(1) << format->side) - 2;
    uint32_t bands = 0;
    for (unsigned row = format->box_rows; row < format->side; row += format->box_rows)
        bands |= UINT32_C(1) << row;
    const uint32_t parted = roll->parted & every_row;
    const uint32_t below_header = roll->has_header ? parted & ~UINT32_C(2) : parted;
    return parted == every_row || below_header == 0 || below_header == bands;
}

static void drop_rows(struct sudoku_grid *grid, unsigned count)
{
    grid->count -= count;
    memmove(grid->rows, grid->rows + count, grid->count * sizeof *grid->rows);
}

/* A row that ends in a separator has an empty last cell, or has lost it. Its fellows tell which. */
static bool lost_last_cell(const struct sudoku_row *row, unsigned board_marks, unsigned empty_rows)
{
    const bool blanks_are_marked = (board_marks & (MARK_EMPTY - 1)) != 0 && empty_rows == 1;
    return (row->marks & ENDS_EMPTY) && ((board_marks & ENDS_SEPARATOR) || blanks_are_marked);
}

/* Makes one entry of the first `count` rows of the roll: a board if they are whole and enough. */
static void emit(struct sudoku_grid *grid, const struct roll *roll, unsigned count)
{
    const unsigned side = grid->format->side;
    const struct sudoku_row *const first = &grid->rows[roll->index[0]];
    struct entry *const entry = entries_add(grid->entries, ENTRY_BOARD, first->positions[0]);
    unsigned marks = 0;
    unsigned empty_rows = 0;
    for (unsigned k = 0; k < count; k++) {
        marks |= grid->rows[roll->index[k]].marks;
        empty_rows += (grid->rows[roll->index[k]].marks & MARK_EMPTY) != 0;
    }
    bool whole = count == side ||
                 fail(&entry->trouble, entry->start,
                      "the board that starts here ends after %u of its %u rows; add the rest, or "
                      "remove what interrupts it",
                      count, side);
    for (size_t k = count; k-- > 0;) { /* backward, so that the first fault is the one told */
        const struct sudoku_row *const row = &grid->rows[roll->index[k]];
        memcpy(entry->cells + k * side, row->cells, side);
        memcpy(entry->positions + k * side, row->positions, side * sizeof *row->positions);
        if (row->kind == ROW_DAMAGED) {
            entry->trouble = row->trouble;
            whole = false;
        } else if (lost_last_cell(row, marks, empty_rows)) {
            whole = fail(&entry->trouble, row->positions[side - 1],
                         "this row's last cell is missing; write it as the other rows do");
        }
    }
    if (whole)
        entry_check_marks(entry, grid->format, marks & (ENDS_EMPTY - 1));
    else
        entry->kind = ENTRY_UNREADABLE;

    /* Bare separators may follow any board, so they cast doubt only on one that has a neighbour. */
    const bool touches = first->parting == 0 && first->positions[0].line > 1;
    const bool shaky = first->kind == ROW_DOUBTFUL && (touches || !(first->marks & MARK_EMPTY));
    grid->shaky_marks = shaky ? first->marks : 0;
    drop_rows(grid, roll->index[count - 1] + 1);
}

static void refuse_doubt(struct sudoku_grid *grid, struct position position)
{
    fail(&entries_add(grid->entries, ENTRY_UNREADABLE, position)->trouble, position,
         "cannot tell rules from rows of blanks here; remove the rules, or write blanks as .");
    grid->count = grid->shaky_marks = 0;
}

/* There are too many rows, or two boards' worth of partings. The first ends at a parting. */
static void split(struct sudoku_grid *grid, const struct roll *roll)
{
    const unsigned side = grid->format->side;
    unsigned count = is_regular(grid->format, roll) ? side : side - 1;
    while (count > 0 && !(roll->parted >> count & 1))
        count--;
    if (count > 0)
        emit(grid, roll, count);
    else
        refuse_doubt(grid, grid->rows[roll->index[0]].positions[0]);
}

/* A spreadsheet's empty row under a title may be the board's first, or only a space. */
static bool may_start_with_space(const struct sudoku_grid *grid)
{
    const struct sudoku_row *const first = grid->rows;
    return first->kind == ROW_DOUBTFUL && (first->marks & MARK_EMPTY) &&
           first->parting == PARTED_BY_TEXT;
}

/* Gives up whatever boards the rows so far decide. `last` has just been added. */
static void settle(struct sudoku_grid *grid, const struct sudoku_row *last)
{
    const unsigned side = grid->format->side;
    const struct position position = last->positions[0];
    struct roll roll = call_roll(grid);
    if (roll.count > side && may_start_with_space(grid) && last->kind == ROW_SURE &&
        last->parting == 0) {
        drop_rows(grid, 1);
        grid->rows[0].parting = PARTED_BY_TEXT;
        roll = call_roll(grid);
    }
    if (roll.count > side) {
        split(grid, &roll);
        roll = call_roll(grid);
    }
    if (roll.count > side)
        refuse_doubt(grid, position);
    else if (roll.count == side && is_regular(grid->format, &roll) &&
             !(roll.index[0] == 0 && may_start_with_space(grid)))
        emit(grid, &roll, side);
}

void grid_add(struct sudoku_grid *grid, const struct sudoku_row *row)
{
    if (row->kind == ROW_DOUBTFUL && grid->parting == 0 && (row->marks & grid->shaky_marks)) {
        refuse_doubt(grid, row->positions[0]);
        return;
    }
    if (grid->count == GRID_ROOM && grid_is_open(grid))
        refuse_doubt(grid, row->positions[0]);
    else if (grid->count == GRID_ROOM)
        drop_rows(grid, 1);
    grid->rows[grid->count] = *row;
    grid->rows[grid->count++].parting = grid->parting;
    grid->parting = grid->shaky_marks = 0;
    if (grid->count >= grid->format->side)
        settle(grid, &grid->rows[grid->count - 1]);
}

bool grid_is_open(const struct sudoku_grid *grid)
{
    for (unsigned i = 0; i < grid->count; i++) {
        if (grid->rows[i].kind != ROW_DOUBTFUL)
            return true;
    }
    return false;
}

void grid_drop_empty_header(struct sudoku_grid *grid)
{
    const struct sudoku_row *const row = grid->rows;
    if (grid->count == 1 && row->kind == ROW_DOUBTFUL && !(row->parting & PARTED_BY_RULE))
        grid->count = 0;
}

void grid_end(struct sudoku_grid *grid)
{
    struct roll roll = call_roll(grid);
    /* A stray blank line is forgiven only where there is no other board to confuse it with. */
    if (roll.count == grid->format->side && grid->entries->boards > 0 &&
        !is_regular(grid->format, &roll)) {
        split(grid, &roll);
        roll = call_roll(grid);
    }
    if (grid_is_open(grid))
        emit(grid, &roll, roll.count);
    grid->count = grid->shaky_marks = 0;
    grid->parting = PARTED_BY_TEXT;
}
