/* The sudoku check that names its evidence. */
#include "checks.h"
#include "lib/bits.h"

#define DEFAULT_MAX_STEPS 1000000000U

struct check {
    struct units units;
    size_t size;
    bool has_problem;
    gridcheck_sudoku_report *report; /* or NULL, if only the verdict is wanted */
    uint32_t *next_cell;             /* in the report's store */
};

/* Starts a problem, which counts only once it is kept. */
static gridcheck_problem draft(const struct check *check, gridcheck_problem_kind kind)
{
    return (gridcheck_problem){.kind = kind, .cells = check->next_cell};
}

static void blame(struct check *check, gridcheck_problem *problem, size_t cell)
{
    if (check->report)
        *check->next_cell++ = (uint32_t)cell;
    problem->cell_count++;
}

static void keep(struct check *check, gridcheck_problem problem)
{
    if (problem.cell_count == 0 && problem.kind != GRIDCHECK_NO_SOLUTION)
        return;
    check->has_problem = true;
    if (check->report)
        check->report->problems[check->report->problem_count++] = problem;
}

/* `repeated` has a bit for each symbol that the unit holds more than once. There is a report. */
static void name_repeats(struct check *check, const uint8_t *board, unsigned kind, unsigned index,
                         uint32_t repeated)
{
    const unsigned side = check->units.side;
    uint32_t cells[GRIDCHECK_MAX_SIDE] = {0};
    unit_cells(&check->units, kind, index, cells);
    for (; repeated != 0; repeated &= repeated - 1) {
        const unsigned symbol = lowest_bit_index(repeated);
        gridcheck_problem repeat = draft(check, GRIDCHECK_REPEAT);
        repeat.unit = (gridcheck_unit)kind;
        repeat.index = index;
        repeat.symbol = symbol;
        for (unsigned i = 0; i < side; i++) { /* with no branch, since none could be foreseen */
            check->next_cell[repeat.cell_count] = cells[i];
            repeat.cell_count += board[cells[i]] == symbol;
        }
        check->next_cell += repeat.cell_count;
        keep(check, repeat);
    }
}

/* The symbols that the unit whose first cell is at `cell` holds more than once. */
static inline uint32_t repeated_in(const uint32_t *cell, unsigned high, unsigned wide)
{
    uint32_t seen = 0;
    uint32_t repeated = 0;
    for (unsigned row = 0; row < high; row++, cell += (size_t)high * wide) {
        for (unsigned column = 0; column < wide; column++) {
            /* NOLINTNEXTLINE(clang-analyzer-core.Undefined*): it cannot multiply the sides out */
            repeated |= seen & cell[column];
            seen |= cell[column];
        }
    }
    return repeated;
}

static inline void check_units_of(struct check *check, const uint8_t *board, unsigned high,
                                  unsigned wide)
{
    const unsigned side = high * wide;
    uint32_t symbols[MAX_SUDOKU_CELLS]; /* each cell as a set, which is empty for a blank */
    uint32_t repeated[UNIT_KINDS][GRIDCHECK_MAX_SIDE];
    for (unsigned cell = 0; cell < side * side; cell++)
        symbols[cell] = (UINT32_C(1) << board[cell]) & ~UINT32_C(1);
    for (size_t i = 0; i < side; i++) {
        repeated[GRIDCHECK_ROW][i] = repeated_in(symbols + i * side, 1, side);
        repeated[GRIDCHECK_COLUMN][i] = repeated_in(symbols + i, side, 1);
        repeated[GRIDCHECK_BOX][i] =
            repeated_in(symbols + i / high * high * side + i % high * wide, high, wide);
    }
    for (unsigned kind = 0; kind < UNIT_KINDS; kind++) {
        for (unsigned index = 0; index < side; index++) {
            if (repeated[kind][index] != 0)
                name_repeats(check, board, kind, index, repeated[kind][index]);
        }
    }
}

/* With the usual size as a constant, a compiler unrolls the loops. */
static void check_units(struct check *check, const uint8_t *board, unsigned high, unsigned wide)
{
    if (high == 3 && wide == 3)
        check_units_of(check, board, 3, 3);
    else
        check_units_of(check, board, high, wide);
}

static void check_full(struct check *check, const uint8_t *board)
{
    gridcheck_problem empty = draft(check, GRIDCHECK_EMPTY);
    for (size_t cell = 0; cell < check->size; cell++) {
        if (board[cell] == 0)
            blame(check, &empty, cell);
    }
    keep(check, empty);
}

static void check_clues(struct check *check, const uint8_t *puzzle, const uint8_t *board)
{
    gridcheck_problem changed = draft(check, GRIDCHECK_CHANGED_CLUE);
    for (size_t cell = 0; cell < check->size; cell++) {
        if (puzzle[cell] != 0 && board[cell] != puzzle[cell])
            blame(check, &changed, cell);
    }
    keep(check, changed);
}

/* They stay unknown if the budget runs out first. */
static void find_solutions(const struct check *check, const uint8_t *puzzle, uint64_t max_steps,
                           gridcheck_solutions *solutions)
{
    struct solutions found;
    if (!gridcheck_private_solve(&check->units, puzzle, max_steps ? max_steps : DEFAULT_MAX_STEPS,
                                 &found))
        return;
    *solutions = (gridcheck_solutions){.is_known = true, .count = found.count};
    for (uint32_t cell = 0; found.count == 2 && cell < check->size; cell++) {
        if (found.boards[0][cell] != found.boards[1][cell])
            bitset_flip(solutions->differ, cell);
    }
}

static void check_unique(struct check *check, const gridcheck_solutions *solutions)
{
    if (solutions->count == 0)
        keep(check, draft(check, GRIDCHECK_NO_SOLUTION));
    gridcheck_problem several = draft(check, GRIDCHECK_SEVERAL_SOLUTIONS);
    for (uint32_t cell = 0; solutions->count == 2 && cell < check->size; cell++) {
        if (bitset_has(solutions->differ, cell))
            blame(check, &several, cell);
    }
    keep(check, several);
}

/* The cells are legal. `solutions` is needed only for `unique`. */
static gridcheck_status check_board(const uint8_t *cells, const gridcheck_sudoku_options *asked,
                                    gridcheck_solutions *solutions, gridcheck_sudoku_report *report)
{
    if (!report && !gridcheck_private_obeys_rule(cells, asked->box_rows, asked->box_columns))
        return GRIDCHECK_NO;
    const struct units units = units_of(asked->box_rows, asked->box_columns);
    struct check check = {units, (size_t)units.side * units.side, false, report,
                          report ? report->cell_store : NULL};
    if (report)
        check_units(&check, cells, asked->box_rows, asked->box_columns);
    const bool must_search = asked->unique && !check.has_problem;
    if (asked->complete || asked->puzzle)
        check_full(&check, cells);
    if (asked->puzzle)
        check_clues(&check, asked->puzzle, cells);
    if (must_search && !solutions->is_known)
        find_solutions(&check, asked->puzzle ? asked->puzzle : cells, asked->max_steps, solutions);
    if (must_search && solutions->is_known)
        check_unique(&check, solutions);

    if (check.has_problem)
        return GRIDCHECK_NO;
    return must_search && !solutions->is_known ? GRIDCHECK_UNDECIDED : GRIDCHECK_YES;
}

static bool are_legal(const uint8_t *cells, const gridcheck_sudoku_options *asked)
{
    const unsigned side = asked->box_rows * asked->box_columns;
    uint8_t highest = 0;
    for (unsigned cell = 0; cell < side * side; cell++) {
        if (cells[cell] > highest)
            highest = cells[cell];
    }
    return highest <= side;
}

gridcheck_status gridcheck_sudoku_check(const uint8_t *cells,
                                        const gridcheck_sudoku_options *options,
                                        gridcheck_sudoku_report *report)
{
    if (report)
        report->problem_count = 0;
    gridcheck_sudoku_options asked;
    if (!fill_in_defaults(&asked, options) || !cells)
        return GRIDCHECK_BAD_ARGUMENT;
    if (!are_legal(cells, &asked) || (asked.puzzle && !are_legal(asked.puzzle, &asked)))
        return GRIDCHECK_BAD_BOARD;
    return check_board(cells, &asked, &(gridcheck_solutions){.is_known = false}, report);
}

gridcheck_status gridcheck_private_check_text(const char *board, const char *puzzle,
                                              gridcheck_sudoku_options asked,
                                              gridcheck_solutions *solutions,
                                              gridcheck_sudoku_report *report)
{
    const unsigned side = asked.box_rows * asked.box_columns;
    uint8_t cells[MAX_SUDOKU_CELLS];
    uint8_t clues[MAX_SUDOKU_CELLS];
    if (!gridcheck_private_read_cells(board, side, cells) ||
        (asked.puzzle && !are_legal(asked.puzzle, &asked)))
        return GRIDCHECK_BAD_BOARD;
    if (puzzle && !gridcheck_private_read_cells(puzzle, side, clues))
        return GRIDCHECK_BAD_BOARD;
    asked.puzzle = puzzle ? clues : asked.puzzle;
    gridcheck_solutions unknown;
    unknown.is_known = false;
    return check_board(cells, &asked, solutions ? solutions : &unknown, report);
}

gridcheck_status gridcheck_sudoku_explain(const char *board, const char *puzzle,
                                          const gridcheck_sudoku_options *options,
                                          const gridcheck_solutions *solutions,
                                          gridcheck_sudoku_report *report)
{
    if (report)
        report->problem_count = 0;
    gridcheck_sudoku_options asked;
    const bool has_two_puzzles = puzzle && options && options->puzzle;
    if (!fill_in_defaults(&asked, options) || !board || has_two_puzzles)
        return GRIDCHECK_BAD_ARGUMENT;
    gridcheck_solutions copy;
    if (solutions)
        copy = *solutions;
    return gridcheck_private_check_text(board, puzzle, asked, solutions ? &copy : NULL, report);
}
