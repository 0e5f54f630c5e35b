#include "testing.h"
#include "textbook.h"

static void compare_with_textbook(gridcheck_moves moves, unsigned cases)
{
    uint64_t seed = moves;
    unsigned seen[3] = {0};
    for (unsigned i = 0; i < cases; i++) {
        const struct word_puzzle p = random_word_puzzle(&seed, moves);
        const char *const fault = search_fault(&p, i % 2);
        expect(!fault, "case %u: %s: %s in %s/%s/%s/%s/%s/%s", i, fault, p.word, p.cells[0],
               p.cells[1], p.cells[2], p.cells[3], p.cells[4], p.cells[5]);
        if (i < 1000)
            seen[textbook_places(&p)]++;
    }
    assert_true(seen[0] > 100 && seen[1] > 100 && seen[2] > 100);
}

TEST(side_steps_agree_with_the_textbook)
{
    compare_with_textbook(GRIDCHECK_SIDES, 100000);
}

TEST(diagonal_steps_agree_with_the_textbook)
{
    compare_with_textbook(GRIDCHECK_DIAGONAL, 30000);
}

TEST(straight_lines_agree_with_the_textbook)
{
    compare_with_textbook(GRIDCHECK_STRAIGHT, 20000);
}

static gridcheck_status find(const struct word_puzzle *puzzle, bool unique, uint64_t max_steps)
{
    gridcheck_board *const board = prepare_puzzle(puzzle);
    const gridcheck_status status = gridcheck_board_find(
        board, puzzle->word, &(gridcheck_find_options){unique, max_steps}, NULL);
    gridcheck_board_free(board);
    return status;
}

TEST(a_small_budget_is_undecided_or_right)
{
    uint64_t seed = 4;
    unsigned undecided = 0;
    for (unsigned i = 0; i < 30000; i++) {
        const struct word_puzzle puzzle = random_word_puzzle(&seed, (gridcheck_moves)(i % 3));
        const gridcheck_status status =
            find(&puzzle, i % 2, 1 + random_below(&seed, i % 5 ? 30 : 900));
        undecided += status == GRIDCHECK_UNDECIDED;
        if (status != GRIDCHECK_UNDECIDED)
            assert_status(status, find(&puzzle, i % 2, GRIDCHECK_NO_LIMIT));
    }
    assert_true(undecided > 1000);
}

static char relabelled(char letter)
{
    return (char)(letter == '\0' ? '\0' : letter ^ 0x10);
}

TEST(relabelling_transposing_or_mirroring_keeps_the_verdict)
{
    uint64_t seed = 5;
    for (unsigned i = 0; i < 6000; i++) {
        const struct word_puzzle p = random_word_puzzle(&seed, (gridcheck_moves)(i % 3));
        struct word_puzzle twins[] = {p, p, p};
        if (p.directions != 0)
            continue;
        twins[2].rows = p.columns;
        twins[2].columns = p.rows;
        for (unsigned cell = 0; cell < MAX_PUZZLE_WORD; cell++) {
            const unsigned row = cell / MAX_PUZZLE_SIDE;
            const unsigned column = cell % MAX_PUZZLE_SIDE;
            twins[0].word[cell] = relabelled(p.word[cell]);
            twins[0].cells[row][column] = relabelled(p.cells[row][column]);
            if (column < p.columns)
                twins[1].cells[row][p.columns - 1 - column] = p.cells[row][column];
            twins[2].cells[column][row] = p.cells[row][column];
        }
        for (size_t k = 0; k < COUNT(twins); k++)
            assert_status(find(&twins[k], i % 2, 0), find(&p, i % 2, 0));
    }
}

TEST(a_million_letters_need_no_call_stack)
{
    enum { SIDE = 1000 };
    static char word[SIDE * SIDE + 1];
    static const char *rows[SIDE];
    memset(word, 'A', sizeof word - 1);
    for (size_t row = 0; row < SIDE; row++)
        rows[row] = word + sizeof word - 1 - SIDE;
    assert_status(gridcheck_wordsearch(rows, SIDE, word), GRIDCHECK_YES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(side_steps_agree_with_the_textbook),
        cmocka_unit_test(diagonal_steps_agree_with_the_textbook),
        cmocka_unit_test(straight_lines_agree_with_the_textbook),
        cmocka_unit_test(a_small_budget_is_undecided_or_right),
        cmocka_unit_test(relabelling_transposing_or_mirroring_keeps_the_verdict),
        cmocka_unit_test(a_million_letters_need_no_call_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
