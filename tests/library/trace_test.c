/* Following a given path, against the textbook. Each search test traces the paths that it finds. */
#include "testing.h"
#include "textbook.h"

/* A path that the search has found, or else any cells; and then perhaps a slip. */
static size_t random_path(uint64_t *seed, const struct word_puzzle *puzzle,
                          const gridcheck_board *board, uint32_t path[MAX_PUZZLE_WORD + 1])
{
    const uint32_t cells = puzzle->rows * puzzle->columns;
    gridcheck_match match = {.path = path, .capacity = MAX_PUZZLE_WORD};
    const bool is_found = gridcheck_board_find(board, puzzle->word, NULL, &match) == GRIDCHECK_YES;
    const size_t length = strlen(puzzle->word);
    for (size_t i = is_found ? length : 0; i <= length; i++)
        path[i] = random_below(seed, cells);
    if (random_below(seed, 2))
        path[random_below(seed, length)] = random_below(seed, cells + 1);
    return random_below(seed, 8) ? length : length - 1 + random_below(seed, 3);
}

/* The path is sound up to its fault, and with that cell it is not. */
static void assert_first_fault(struct word_puzzle puzzle, const uint32_t *path, size_t count,
                               size_t index)
{
    assert_true(index <= count && index <= strlen(puzzle.word));
    if (index < count && puzzle.word[index] != '\0') {
        puzzle.word[index + 1] = '\0';
        assert_false(textbook_spells(&puzzle, path, index + 1));
    }
    puzzle.word[index] = '\0';
    assert_true(index == 0 || textbook_spells(&puzzle, path, index));
}

TEST(a_path_is_right_just_when_the_textbook_says_so)
{
    uint64_t seed = 1;
    unsigned faults[GRIDCHECK_TOO_FEW_CELLS + 1] = {0};
    for (unsigned i = 0; i < 30000; i++) {
        struct word_puzzle puzzle = random_word_puzzle(&seed, (gridcheck_moves)(i % 3));
        gridcheck_board *const any_way = prepare_puzzle(&puzzle);
        uint32_t path[MAX_PUZZLE_WORD + 1];
        const size_t count = random_path(&seed, &puzzle, any_way, path);
        puzzle.directions = i % 6 == GRIDCHECK_STRAIGHT ? random_below(&seed, 256) : 0;
        gridcheck_board *const board = prepare_puzzle(&puzzle);
        gridcheck_trace trace;
        const gridcheck_status status =
            gridcheck_board_trace(board, puzzle.word, path, count, &trace);
        assert_status(status, textbook_spells(&puzzle, path, count) ? GRIDCHECK_YES : GRIDCHECK_NO);
        assert_true((status == GRIDCHECK_YES) == (trace.fault == GRIDCHECK_NO_FAULT));
        assert_first_fault(puzzle, path, count, trace.index);
        faults[trace.fault]++;
        gridcheck_board_free(board);
        gridcheck_board_free(any_way);
    }
    for (size_t fault = 0; fault < COUNT(faults); fault++)
        expect(faults[fault] > 100, "fault %zu came only %u times", fault, faults[fault]);
}

TEST(a_word_is_spelled_as_the_search_spells_it)
{
    static const char *const rows[] = {"QIS", "-TS"};
    static const struct {
        const char *word;
        size_t count;
        uint32_t cells[4];
        gridcheck_status status;
        gridcheck_trace trace;
    } cases[] = {
        {"qu ï t", 3, {0, 1, 4}, GRIDCHECK_YES, {GRIDCHECK_NO_FAULT, 3, 0}},
        {"i-ß", 3, {1, 2, 5}, GRIDCHECK_YES, {GRIDCHECK_NO_FAULT, 3, 0}},
        {"t-", 2, {4, 3}, GRIDCHECK_YES, {GRIDCHECK_NO_FAULT, 2, 0}},
        {"i-sx", 3, {1, 2, 5}, GRIDCHECK_NO, {GRIDCHECK_WRONG_LETTER, 2, 'x'}},
        {"qi", 2, {0, 1}, GRIDCHECK_NO, {GRIDCHECK_WRONG_LETTER, 0, 'q'}},
        {"s-", 2, {2, 3}, GRIDCHECK_NO, {GRIDCHECK_TOO_MANY_CELLS, 1, 0}},
        {"st", 2, {2, 3}, GRIDCHECK_NO, {GRIDCHECK_WRONG_STEP, 1, 't'}},
        {"isi", 3, {1, 2, 1}, GRIDCHECK_NO, {GRIDCHECK_USED_TWICE, 2, 'i'}},
        {"is", 2, {1, UINT32_MAX}, GRIDCHECK_NO, {GRIDCHECK_OFF_BOARD, 1, 's'}},
        {"is", 0, {0}, GRIDCHECK_NO, {GRIDCHECK_TOO_FEW_CELLS, 0, 'i'}},
        {" ", 1, {0}, GRIDCHECK_EMPTY_WORD, {GRIDCHECK_NO_FAULT, 0, 0}},
        {"x\xFF", 1, {0}, GRIDCHECK_BAD_UTF8, {GRIDCHECK_NO_FAULT, 0, 0}},
    };
    gridcheck_board *board = NULL;
    const gridcheck_board_options options = {.qu_tiles = true, .loose = true};
    assert_status(gridcheck_board_new(rows, 2, &options, &board), GRIDCHECK_YES);
    for (size_t i = 0; i < COUNT(cases); i++) {
        gridcheck_trace trace;
        assert_status(
            gridcheck_board_trace(board, cases[i].word, cases[i].cells, cases[i].count, &trace),
            cases[i].status);
        assert_int_equal(trace.fault, cases[i].trace.fault);
        assert_int_equal(trace.index, cases[i].trace.index);
        assert_int_equal(trace.wanted, cases[i].trace.wanted);
    }
    assert_status(gridcheck_board_trace(board, "A", NULL, 1, NULL), GRIDCHECK_BAD_ARGUMENT);
    assert_status(gridcheck_board_trace(NULL, "A", NULL, 0, NULL), GRIDCHECK_BAD_ARGUMENT);
    gridcheck_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_is_right_just_when_the_textbook_says_so),
        cmocka_unit_test(a_word_is_spelled_as_the_search_spells_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
