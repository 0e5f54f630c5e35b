/* Skipping words by their prefix, against asking the library about each. */
#include "boards.h"
#include "cli/wordsearch/absent.h"
#include "reading.h"
#include "testing.h"

/* Grows a random word, and counts the times that what was learnt of it covers a longer one. */
static unsigned grow_word(const gridcheck_board *board, uint64_t *seed)
{
    static const char *const parts[] = {"A", "a", "B", "E", "Q", "q",      "U",   "u",
                                        "Z", "z", "A", " ", "-", "\u0301", "\xFF"};
    unsigned covered = 0;
    struct absent_prefix prefix = {0};
    struct buffer word = {NULL, 0};
    for (unsigned length = 0; length < 6; length++) {
        /* As in a sorted list, the next word shares only some of this one. */
        word.size = random_below(seed, 3) == 0 ? random_below(seed, word.size + 1) : word.size;
        append(&word, "%s", parts[random_below(seed, COUNT(parts))]);
        gridcheck_match match = {0};
        const gridcheck_status status = gridcheck_board_find(board, word.bytes, NULL, &match);
        if (absent_prefix_covers(&prefix, span_of(word.bytes))) {
            expect(status == GRIDCHECK_NO, "%s: %s", word.bytes, gridcheck_message(status));
            covered++;
        }
        if (status == GRIDCHECK_NO)
            absent_prefix_learn(&prefix, span_of(word.bytes), &match);
    }
    free(word.bytes);
    return covered;
}

TEST(a_covered_word_is_never_on_the_board)
{
    static const char *const rows[][2] = {{"ÉAQ", "UBa"}, {"QAE", "Bq-"}};
    uint64_t seed = 1;
    unsigned covered = 0;
    for (unsigned kind = 0; kind < 64; kind++) {
        const gridcheck_board_options options = {.moves = (gridcheck_moves)(kind / 16 % 3),
                                                 .ignore_case = kind & 1,

                                                 .loose = kind & 4,
                                                 .directions = kind >= 48 ? GRIDCHECK_EAST : 0};
        gridcheck_board *board = NULL;
        assert_status(gridcheck_board_new(rows[kind / 2 % 2], 2, &options, &board), GRIDCHECK_YES);
        for (unsigned i = 0; i < 1000; i++)
            covered += grow_word(board, &seed);
        gridcheck_board_free(board);
    }
    assert_true(covered > 10000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_covered_word_is_never_on_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
