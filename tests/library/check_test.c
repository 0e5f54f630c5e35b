#include "testing.h"
#include "textbook.h"

static const unsigned boxes[][2] = {{3, 3}, {2, 2}, {2, 3}, {3, 2}, {1, 5},
                                    {2, 4}, {4, 3}, {4, 4}, {5, 5}};
static gridcheck_sudoku_report report;

static gridcheck_status check(const struct sudoku *board, gridcheck_sudoku_options options)
{
    options.box_rows = board->box_rows;
    options.box_columns = board->box_columns;
    return gridcheck_sudoku_check(board->cells, &options, &report);
}

static void assert_repeat(const struct sudoku *board, gridcheck_unit unit, unsigned index,
                          unsigned symbol, size_t *next)
{
    uint32_t cells[GRIDCHECK_MAX_SIDE];
    size_t count = 0;
    for (unsigned cell = 0; cell < board->side * board->side; cell++) {
        if (board->cells[cell] == symbol && textbook_unit(board, unit, cell) == index)
            cells[count++] = cell;
    }
    if (count < 2)
        return;
    assert_true(*next < report.problem_count);
    const gridcheck_problem *const problem = &report.problems[(*next)++];
    assert_true(problem->kind == GRIDCHECK_REPEAT && problem->unit == unit);
    assert_true(problem->index == index && problem->symbol == symbol);
    assert_int_equal(problem->cell_count, count);
    assert_memory_equal(problem->cells, cells, count * sizeof *cells);
}

TEST(plain_question)
{
    assert_status(gridcheck_sudoku(VALID), GRIDCHECK_YES);
    assert_status(gridcheck_sudoku(INVALID), GRIDCHECK_NO);
    assert_status(gridcheck_sudoku(VALID "1"), GRIDCHECK_BAD_BOARD);
    assert_status(gridcheck_sudoku(VALID "\n"), GRIDCHECK_BAD_BOARD);
    assert_status(gridcheck_sudoku(&VALID[1]), GRIDCHECK_BAD_BOARD);
    assert_status(gridcheck_sudoku(NULL), GRIDCHECK_BAD_ARGUMENT);
}

TEST(every_repeat_is_reported_in_order)
{
    uint64_t seed = 1;
    for (unsigned i = 0; i < 900; i++) {
        const unsigned *const box = boxes[i % COUNT(boxes)];
        struct sudoku board = random_sudoku(&seed, box[0], box[1], random_below(&seed, 101));
        for (unsigned times = random_below(&seed, i % 10 ? 3 : 300); times > 0; times--)
            scribble(&seed, &board);
        assert_status(check(&board, (gridcheck_sudoku_options){0}),
                      textbook_valid(&board) ? GRIDCHECK_YES : GRIDCHECK_NO);
        size_t next = 0;
        for (gridcheck_unit unit = GRIDCHECK_ROW; unit <= GRIDCHECK_BOX; unit++) {
            for (unsigned k = 0; k < board.side * board.side; k++)
                assert_repeat(&board, unit, k / board.side, k % board.side + 1, &next);
        }
        assert_int_equal(report.problem_count, next);
    }
}

TEST(relabelling_transposing_or_mirroring_keeps_the_verdict)
{
    uint64_t seed = 2;
    for (unsigned i = 0; i < 2000; i++) {
        const unsigned *const box = boxes[i % 6];
        struct sudoku board = random_sudoku(&seed, box[0], box[1], 50);
        scribble(&seed, &board);
        const unsigned side = board.side;
        struct sudoku twins[] = {board, board, {box[1], box[0], side, {0}}};
        for (unsigned cell = 0; cell < side * side; cell++) {
            const uint8_t value = board.cells[cell];
            twins[0].cells[cell] = value ? (uint8_t)((value + i) % side + 1) : 0;
            twins[1].cells[cell / side * side + (side - 1 - cell % side)] = value;
            twins[2].cells[cell % side * side + cell / side] = value;
        }
        const gridcheck_sudoku_options options = {.unique = i % 4 == 0};
        const gridcheck_status verdict = check(&board, options);
        for (size_t k = 0; k < COUNT(twins); k++)
            assert_status(check(&twins[k], options), verdict);
    }
}

TEST(an_answer_is_full_and_keeps_its_clues)
{
    uint64_t seed = 3;
    struct sudoku answer = random_sudoku(&seed, 3, 3, 100);
    struct sudoku puzzle = answer;
    puzzle.cells[5] = 0;
    const gridcheck_sudoku_options options = {.puzzle = puzzle.cells, .unique = true};
    assert_status(check(&answer, options), GRIDCHECK_YES);

    answer.cells[5] = answer.cells[7] = 0;
    assert_status(check(&answer, (gridcheck_sudoku_options){0}), GRIDCHECK_YES);
    assert_status(check(&answer, (gridcheck_sudoku_options){.complete = true}), GRIDCHECK_NO);
    assert_status(check(&answer, options), GRIDCHECK_NO);
    assert_int_equal(report.problem_count, 2);
    assert_true(report.problems[0].kind == GRIDCHECK_EMPTY && report.problems[0].cell_count == 2);
    assert_true(report.problems[1].kind == GRIDCHECK_CHANGED_CLUE &&
                report.problems[1].cell_count == 1);
    assert_int_equal(report.problems[1].cells[0], 7);
}

TEST(the_report_has_room_for_a_board_of_pairs)
{
    struct sudoku board = {5, 5, 25, {0}};
    struct sudoku puzzle = board;
    for (unsigned cell = 0; cell < 625; cell++) {
        const unsigned row = cell / 25;
        board.cells[cell] = (uint8_t)((row % 5 * 5 + row / 5 + cell % 25) % 25 / 2 + 1);
        puzzle.cells[cell] = 25;
    }
    assert_status(check(&board, (gridcheck_sudoku_options){.puzzle = puzzle.cells}), GRIDCHECK_NO);
    assert_int_equal(report.problem_count, 3 * 25 * 12 + 1);
}

TEST(bad_arguments_are_errors)
{
    const struct sudoku empty = {3, 3, 9, {0}};
    const struct sudoku ten = {3, 3, 9, {10}};
    assert_status(gridcheck_sudoku_check(empty.cells, NULL, NULL), GRIDCHECK_YES);
    assert_status(gridcheck_sudoku_check(NULL, NULL, NULL), GRIDCHECK_BAD_ARGUMENT);
    assert_status(gridcheck_sudoku_check(ten.cells, NULL, NULL), GRIDCHECK_BAD_BOARD);
    assert_status(check(&empty, (gridcheck_sudoku_options){.puzzle = ten.cells}),
                  GRIDCHECK_BAD_BOARD);
    const struct sudoku odd[] = {{1, 3, 3, {0}}, {2, 13, 26, {0}}, {0x80000002U, 2, 4, {0}}};
    for (size_t i = 0; i < COUNT(odd); i++)
        assert_status(check(&odd[i], (gridcheck_sudoku_options){0}), GRIDCHECK_BAD_ARGUMENT);
}

TEST(each_status_has_its_own_message)
{
    for (int a = GRIDCHECK_NO_MEMORY; a <= GRIDCHECK_UNDECIDED; a++) {
        for (int b = GRIDCHECK_NO_MEMORY; b < a; b++)
            assert_string_not_equal(gridcheck_message((gridcheck_status)a),
                                    gridcheck_message((gridcheck_status)b));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_question),
        cmocka_unit_test(every_repeat_is_reported_in_order),
        cmocka_unit_test(relabelling_transposing_or_mirroring_keeps_the_verdict),
        cmocka_unit_test(an_answer_is_full_and_keeps_its_clues),
        cmocka_unit_test(the_report_has_room_for_a_board_of_pairs),
        cmocka_unit_test(bad_arguments_are_errors),
        cmocka_unit_test(each_status_has_its_own_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
