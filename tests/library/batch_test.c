/* Many boards as text, against asking about each. And how much stack the sudoku checks take. */
#include "testing.h"
#include "textbook.h"
#include "widths.h"

#include <pthread.h>

enum { BOARDS = 150, TEXT_ROOM = GRIDCHECK_MAX_SIDE * GRIDCHECK_MAX_SIDE + 1 };

struct set {
    struct sudoku boards[BOARDS], puzzles[BOARDS];
    char texts[2][BOARDS][TEXT_ROOM];
    const char *board_texts[BOARDS], *puzzle_texts[BOARDS];
    gridcheck_status verdicts[BOARDS];
    gridcheck_solutions solutions[BOARDS];
};
static struct set set;

/* Each board is its puzzle's solution, or with `as_puzzles` the puzzle itself. Some are spoiled. */
static void fill_set(uint64_t *seed, unsigned box_rows, unsigned box_columns, bool as_puzzles)
{
    for (size_t i = 0; i < BOARDS; i++) {
        struct sudoku *const board = &set.boards[i];
        struct sudoku *const puzzle = &set.puzzles[i];
        *board = *puzzle = random_sudoku(seed, box_rows, box_columns, 100);
        const unsigned kept = 30 + random_below(seed, 40);
        for (unsigned cell = 0; cell < board->side * board->side; cell++)
            puzzle->cells[cell] = random_below(seed, 100) < kept ? puzzle->cells[cell] : 0;
        if (random_below(seed, 5) == 0)
            scribble(seed, puzzle);
        if (as_puzzles)
            *board = *puzzle;
        if (random_below(seed, 10) == 0)
            board->cells[random_below(seed, (size_t)board->side * board->side)] = 0;
        spell_sudoku(board, set.texts[0][i]);
        spell_sudoku(puzzle, set.texts[1][i]);
        set.board_texts[i] = set.texts[0][i];
        set.puzzle_texts[i] = set.texts[1][i];
    }
}

TEST(each_verdict_is_that_of_the_plain_check)
{
    uint64_t seed = 1;
    unsigned seen[4] = {0};
    for (unsigned i = 0; i < 96; i++) {
        const bool with_puzzles = i & 1;
        gridcheck_sudoku_options options = {.box_rows = i % 3 ? 3 : 2,
                                            .box_columns = i % 3 ? 3 : 5,
                                            .complete = i & 2,
                                            .unique = i & 4,
                                            .max_steps = i & 8 ? 0 : 300};
        fill_set(&seed, options.box_rows, options.box_columns, (i & 3) == 0);
        const size_t count = 1 + random_below(&seed, BOARDS);
        const gridcheck_status all = gridcheck_sudoku_batch(
            set.board_texts, with_puzzles ? set.puzzle_texts : NULL, count, &options, set.verdicts);
        gridcheck_status first = GRIDCHECK_YES;
        for (size_t k = 0; k < count; k++) {
            options.puzzle = with_puzzles ? set.puzzles[k].cells : NULL;
            assert_status(set.verdicts[k],
                          gridcheck_sudoku_check(set.boards[k].cells, &options, NULL));
            first = first == GRIDCHECK_YES ? set.verdicts[k] : first;
            seen[set.verdicts[k]]++;
        }
        assert_status(all, first);
    }
    assert_true(seen[GRIDCHECK_YES] > 1000 && seen[GRIDCHECK_NO] > 1000 &&
                seen[GRIDCHECK_UNDECIDED] > 50);
}

static void assert_same_cells(const gridcheck_problem *got, const gridcheck_problem *wanted)
{
    assert_int_equal(got->cell_count, wanted->cell_count);
    for (size_t i = 0; i < got->cell_count; i++)
        assert_int_equal(got->cells[i], wanted->cells[i]);
}

/* Any two solutions will do. They agree outside the cells that are named, so those hold no clue. */
static void assert_cells_may_differ(const gridcheck_problem *got, const struct sudoku *puzzle)
{
    assert_true(got->cell_count >= 4);
    for (size_t i = 0; i < got->cell_count; i++)
        assert_int_equal(puzzle->cells[got->cells[i]], 0);
}

static void assert_same_report(const gridcheck_sudoku_report *got,
                               const gridcheck_sudoku_report *wanted, const struct sudoku *puzzle)
{
    assert_int_equal(got->problem_count, wanted->problem_count);
    for (size_t i = 0; i < got->problem_count; i++) {
        assert_int_equal(got->problems[i].kind, wanted->problems[i].kind);
        if (got->problems[i].kind == GRIDCHECK_SEVERAL_SOLUTIONS)
            assert_cells_may_differ(&got->problems[i], puzzle);
        else
            assert_same_cells(&got->problems[i], &wanted->problems[i]);
    }
}

TEST(a_board_of_a_batch_is_explained_as_by_the_plain_check)
{
    static gridcheck_sudoku_report got;
    static gridcheck_sudoku_report wanted;
    uint64_t seed = 4;
    unsigned seen[3] = {0};
    for (unsigned i = 0; i < 12; i++) {
        const bool with_puzzles = i & 1;
        const gridcheck_sudoku_options options = {.box_rows = i % 3 ? 3 : 2, .unique = true};
        fill_set(&seed, options.box_rows, 3, !with_puzzles);
        gridcheck_sudoku_search(set.board_texts, with_puzzles ? set.puzzle_texts : NULL, BOARDS,
                                &options, set.verdicts, set.solutions);
        for (size_t k = 0; k < BOARDS; k++) {
            gridcheck_sudoku_options plain = options;
            plain.puzzle = with_puzzles ? set.puzzles[k].cells : NULL;
            assert_status(set.verdicts[k],
                          gridcheck_sudoku_check(set.boards[k].cells, &plain, &wanted));
            assert_status(gridcheck_sudoku_explain(set.board_texts[k],
                                                   with_puzzles ? set.puzzle_texts[k] : NULL,
                                                   &options, &set.solutions[k], &got),
                          set.verdicts[k]);
            assert_same_report(&got, &wanted, with_puzzles ? &set.puzzles[k] : &set.boards[k]);
            seen[set.solutions[k].count] += set.solutions[k].is_known;
        }
    }
    assert_true(seen[0] > 10 && seen[1] > 100 && seen[2] > 100);
}

/* Four cells of a full board that can trade their symbols are where its two solutions differ. One
 * step is too few for a search, so the explanation cannot have made another. */
TEST(two_solutions_are_explained_without_a_second_search)
{
    static const char puzzle[] = "53467891267219534819834256785976.42.42685.79.713924856"
                                 "961537284287419635345286179";
    static const uint32_t differ[] = {32, 35, 41, 44};
    static gridcheck_sudoku_report report;
    const char *const boards[] = {puzzle, puzzle, puzzle, puzzle};
    for (size_t count = 1; count <= 4; count++) { /* four go to the lanes */
        gridcheck_sudoku_options options = {.unique = true};
        gridcheck_sudoku_search(boards, NULL, count, &options, set.verdicts, set.solutions);
        options.max_steps = 1;
        assert_status(gridcheck_sudoku_explain(puzzle, NULL, &options, NULL, &report),
                      GRIDCHECK_UNDECIDED);
        assert_status(gridcheck_sudoku_explain(puzzle, NULL, &options, set.solutions, &report),
                      GRIDCHECK_NO);
        assert_int_equal(report.problems[0].cell_count, 4);
        assert_memory_equal(report.problems[0].cells, differ, sizeof differ);
    }
}

/* The batch would hide lanes that decide nothing, so ask them directly. Each puzzle has no clue
 * to spare, so that it needs guesses, and every other one then loses a clue or has one changed.
 * A batch of one goes to the solver. */
TEST(the_lanes_give_the_solvers_verdicts)
{
    const gridcheck_sudoku_options unique = {.unique = true};
    uint64_t seed = 2;
    for (size_t round = 0; round < 3 * count_widths(); round++) {
        for (size_t i = 0; i < BOARDS; i++) {
            struct sudoku *const puzzle = &set.puzzles[i];
            *puzzle = random_minimal_sudoku(&seed);
            if (i % 2)
                puzzle->cells[random_below(&seed, 81)] = (uint8_t)random_below(&seed, 10);
            spell_sudoku(puzzle, set.texts[1][i]);
            set.puzzle_texts[i] = set.texts[1][i];
            set.verdicts[i] = GRIDCHECK_YES;
        }
        WIDTHS[round / 3].prove_unique(set.puzzle_texts, BOARDS, set.verdicts, set.solutions);
        for (size_t i = 0; i < BOARDS; i++) {
            gridcheck_solutions plain = {0};
            gridcheck_status verdict = GRIDCHECK_UNDECIDED;
            gridcheck_sudoku_search(set.puzzle_texts + i, NULL, 1, &unique, &verdict, &plain);
            expect(set.verdicts[i] == verdict && set.solutions[i].count == plain.count, "%s",
                   set.puzzle_texts[i]);
        }
    }
}

TEST(illegal_cells_and_bad_arguments_are_errors)
{
    const char *boards[] = {VALID, "A" VALID, INVALID, NULL};
    gridcheck_status verdicts[4];
    assert_status(gridcheck_sudoku_batch(boards, NULL, 3, NULL, verdicts), GRIDCHECK_BAD_BOARD);
    assert_true(verdicts[0] == GRIDCHECK_YES && verdicts[1] == GRIDCHECK_BAD_BOARD &&
                verdicts[2] == GRIDCHECK_NO);
    assert_status(gridcheck_sudoku_batch(boards, boards + 1, 1, NULL, verdicts),
                  GRIDCHECK_BAD_BOARD);
    assert_status(gridcheck_sudoku_explain(boards[1], NULL, NULL, NULL, NULL), GRIDCHECK_BAD_BOARD);
    assert_status(gridcheck_sudoku_explain(NULL, NULL, NULL, NULL, NULL), GRIDCHECK_BAD_ARGUMENT);
    assert_status(gridcheck_sudoku_batch(boards, NULL, 0, NULL, verdicts), GRIDCHECK_YES);
    assert_status(gridcheck_sudoku_batch(boards, NULL, 4, NULL, verdicts), GRIDCHECK_BAD_ARGUMENT);
    assert_status(gridcheck_sudoku_batch(NULL, NULL, 1, NULL, verdicts), GRIDCHECK_BAD_ARGUMENT);
    assert_status(gridcheck_sudoku_batch(boards, NULL, 1, NULL, NULL), GRIDCHECK_BAD_ARGUMENT);
    assert_status(gridcheck_sudoku_batch(boards, NULL, 1,
                                         &(gridcheck_sudoku_options){.box_rows = 9}, verdicts),
                  GRIDCHECK_BAD_ARGUMENT);
}

static void *check_large_boards(void *all_right)
{
    static gridcheck_sudoku_report report;
    static const uint8_t empty[625];
    const gridcheck_sudoku_options options = {5, 5, false, true, NULL, 0};
    *(bool *)all_right =
        gridcheck_sudoku_check(empty, &options, NULL) == GRIDCHECK_NO &&
        gridcheck_sudoku_check(empty, &options, &report) == GRIDCHECK_NO &&
        gridcheck_sudoku_batch(set.board_texts, NULL, BOARDS, NULL, set.verdicts) >= 0;
    return NULL;
}

static void *check_unique_batch(void *all_right)
{
    const gridcheck_sudoku_options options = {.unique = true};
    *(bool *)all_right =
        gridcheck_sudoku_batch(set.board_texts, NULL, BOARDS, &options, set.verdicts) >= 0;
    return NULL;
}

/* A call that overflows the stack runs into the guard, and crashes the test. */
static void assert_runs_in(size_t kibibytes, void *(*work)(void *))
{
    pthread_attr_t attributes;
    pthread_t thread;
    bool all_right = false;
    pthread_attr_init(&attributes);
    pthread_attr_setguardsize(&attributes, 1 << 20);
    if (pthread_attr_setstacksize(&attributes, kibibytes << 10) != 0)
        skip(); /* the system has no stack so small */
    assert_int_equal(pthread_create(&thread, &attributes, work, &all_right), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    assert_true(all_right);
}

TEST(the_checks_run_in_the_stack_that_the_header_promises)
{
    uint64_t seed = 3;
    fill_set(&seed, 3, 3, true);
    assert_runs_in(32, check_large_boards);
    assert_runs_in(128, check_unique_batch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_verdict_is_that_of_the_plain_check),
        cmocka_unit_test(a_board_of_a_batch_is_explained_as_by_the_plain_check),
        cmocka_unit_test(two_solutions_are_explained_without_a_second_search),
        cmocka_unit_test(the_lanes_give_the_solvers_verdicts),
        cmocka_unit_test(illegal_cells_and_bad_arguments_are_errors),
        cmocka_unit_test(the_checks_run_in_the_stack_that_the_header_promises),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
