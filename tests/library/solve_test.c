#include "lib/sudoku/checks.h"
#include "testing.h"
#include "textbook.h"

static struct solutions found;

static bool solve(const struct sudoku *puzzle, uint64_t max_steps)
{
    const struct units units = units_of(puzzle->box_rows, puzzle->box_columns);
    return gridcheck_private_solve(&units, puzzle->cells, max_steps, &found);
}

static void assert_true_solutions(const struct sudoku *puzzle)
{
    const size_t size = (size_t)puzzle->side * puzzle->side;
    for (unsigned i = 0; i < found.count; i++) {
        struct sudoku answer = *puzzle;
        memcpy(answer.cells, found.boards[i], size);
        assert_true(textbook_valid(&answer));
        for (size_t cell = 0; cell < size; cell++)
            assert_true(answer.cells[cell] != 0 &&
                        (puzzle->cells[cell] == 0 || puzzle->cells[cell] == answer.cells[cell]));
    }
    if (found.count == 2)
        assert_memory_not_equal(found.boards[0], found.boards[1], size);
}

TEST(counts_agree_with_the_textbook)
{
    static const unsigned kinds[][3] = {{2, 2, 30}, {2, 3, 35}, {3, 2, 45}, {1, 5, 40}, {3, 3, 48}};
    unsigned seen[3] = {0};
    uint64_t seed = 1;
    for (unsigned i = 0; i < 3000; i++) {
        const unsigned *const kind = kinds[i % COUNT(kinds)];
        struct sudoku puzzle = random_sudoku(&seed, kind[0], kind[1], kind[2]);
        if (i % 2)
            scribble(&seed, &puzzle);
        assert_true(solve(&puzzle, GRIDCHECK_NO_LIMIT));
        assert_int_equal(found.count, textbook_valid(&puzzle) ? textbook_solutions(&puzzle) : 0);
        assert_true_solutions(&puzzle);
        seen[found.count]++;
    }
    assert_true(seen[0] > 300 && seen[1] > 300 && seen[2] > 300);
}

TEST(sparse_boards_of_any_size_are_decided)
{
    uint64_t seed = 2;
    for (unsigned box = 2; box <= 5; box++) {
        for (unsigned percent = 0; percent <= 10; percent += 5) {
            const struct sudoku puzzle = random_sudoku(&seed, box, box, percent);
            assert_true(solve(&puzzle, 20000000));
            assert_int_equal(found.count, 2);
            assert_true_solutions(&puzzle);
        }
    }
}

/* In the middle stack, 1, 5 and 6 are left only two cells of the bottom box. A search that
 * guesses elsewhere finds that out again under every guess. */
TEST(a_local_contradiction_is_found_soon)
{
    struct sudoku puzzle = {3, 3, 9, {0}};
    static const uint8_t placed[][3] = {{0, 3, 1}, {1, 3, 5}, {2, 3, 6}, {3, 5, 1},
                                        {4, 5, 5}, {5, 5, 6}, {6, 4, 2}};
    for (size_t i = 0; i < COUNT(placed); i++)
        puzzle.cells[placed[i][0] * 9 + placed[i][1]] = placed[i][2];
    assert_true(textbook_valid(&puzzle));
    assert_true(solve(&puzzle, 5000000));
    assert_int_equal(found.count, 0);
}

TEST(the_budget_gives_undecided_but_a_problem_outranks_it)
{
    const uint8_t empty[81] = {0};
    gridcheck_sudoku_options options = {.unique = true, .max_steps = 1};
    assert_status(gridcheck_sudoku_check(empty, &options, NULL), GRIDCHECK_UNDECIDED);
    options.complete = true;
    assert_status(gridcheck_sudoku_check(empty, &options, NULL), GRIDCHECK_NO);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_agree_with_the_textbook),
        cmocka_unit_test(sparse_boards_of_any_size_are_decided),
        cmocka_unit_test(a_local_contradiction_is_found_soon),
        cmocka_unit_test(the_budget_gives_undecided_but_a_problem_outranks_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
