/* The sudoku check that names its evidence. */
#include "checks.h"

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

static void name_repeats(struct check *check, const uint8_t *board, unsigned kind, unsigned index)
{
    const unsigned side = check->units.side;
    uint32_t cells[GRIDCHECK_MAX_SIDE] = {0};
    unit_cells(&check->units, kind, index, cells);

    uint32_t seen = 0;
    uint32_t repeated = 0;
    for (unsigned i = 0; i < side; i++) {
        const uint32_t bit = UINT32_C(1) << board[cells[i]];
        repeated |= seen & bit;
        seen |= bit;
    }
    for (unsigned symbol = 1; repeated >> symbol != 0; symbol++) {
        if (!(repeated >> symbol & 1))
            continue;
        gridcheck_problem repeat = draft(check, GRIDCHECK_REPEAT);
        repeat.unit = (gridcheck_unit)kind;
        repeat.index = index;
        repeat.symbol = symbol;
        for (unsigned i = 0; i < side; i++) {
            if (board[cells[i]] == symbol)
                blame(check, &repeat, cells[i]);
        }
        keep(check, repeat);
    }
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

/* Blames each cell that is filled in `original` and different in `copy`. */
static void check_same(struct check *check, gridcheck_problem_kind kind, const uint8_t *original,
                       const uint8_t *copy)
{
    gridcheck_problem differs = draft(check, kind);
    for (size_t cell = 0; cell < check->size; cell++) {
        if (original[cell] != 0 && copy[cell] != original[cell])
            blame(check, &differs, cell);
    }
    keep(check, differs);
}

/* Returns false if the budget ran out first. */
static bool check_unique(struct check *check, const uint8_t *puzzle, uint64_t max_steps)
{
    struct solutions found;
    if (!gridcheck_private_solve(&check->units, puzzle, max_steps ? max_steps : DEFAULT_MAX_STEPS,
                                 &found))
        return false;
    if (found.count == 0)
        keep(check, draft(check, GRIDCHECK_NO_SOLUTION));
    if (found.count == 2)
        check_same(check, GRIDCHECK_SEVERAL_SOLUTIONS, found.boards[0], found.boards[1]);
    return true;
}

static bool legal_cells(const struct check *check, const uint8_t *board)
{
    uint8_t highest = 0;
    for (size_t cell = 0; cell < check->size; cell++)
        highest = board[cell] > highest ? board[cell] : highest;
    return highest <= check->units.side;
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

    const struct units units = units_of(asked.box_rows, asked.box_columns);
    struct check check = {units, (size_t)units.side * units.side, false, report,
                          report ? report->cell_store : NULL};
    if (!legal_cells(&check, cells) || (asked.puzzle && !legal_cells(&check, asked.puzzle)))
        return GRIDCHECK_BAD_BOARD;

    const bool repeats = !gridcheck_private_obeys_rule(cells, asked.box_rows, asked.box_columns);
    if (repeats && !report)
        return GRIDCHECK_NO;
    for (unsigned kind = 0; repeats && kind < UNIT_KINDS; kind++) {
        for (unsigned index = 0; index < units.side; index++)
            name_repeats(&check, cells, kind, index);
    }
    if (asked.complete || asked.puzzle)
        check_full(&check, cells);
    if (asked.puzzle)
        check_same(&check, GRIDCHECK_CHANGED_CLUE, asked.puzzle, cells);

    bool decided = true;
    if (asked.unique && !repeats)
        decided = check_unique(&check, asked.puzzle ? asked.puzzle : cells, asked.max_steps);

    if (check.has_problem)
        return GRIDCHECK_NO;
    return decided ? GRIDCHECK_YES : GRIDCHECK_UNDECIDED;
}
