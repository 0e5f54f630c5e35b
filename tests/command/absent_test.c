/* Skipping words by their prefix, against asking the library about each. */
#include "boards.h"
#include "cli/absent.h"
#include "reading.h"
#include "testing.h"

TEST(a_covered_word_is_never_on_the_board)
{
    static const char *const rows[] = {"ÉAQ", "UBa"};
    static const char *const parts[] = {"A", "a", "B", "E",      "Q",   "q",
                                        "U", "Z", " ", "\u0301", "\xFF"};
    uint64_t seed = 1;
    unsigned covered = 0;
    for (unsigned kind = 0; kind < 4; kind++) {
        gridcheck_board *board = NULL;
        const gridcheck_board_options options = {GRIDCHECK_DIAGONAL, kind & 1, kind & 2, false};
        assert_status(gridcheck_board_new(rows, 2, &options, &board), GRIDCHECK_YES);
        for (unsigned i = 0; i < 10000; i++) {
            struct absent_prefix prefix = {0};
            struct buffer word = {NULL, 0};
            for (unsigned length = 0; length < 5; length++) {
                append(&word, "%s", parts[random_below(&seed, COUNT(parts))]);
                gridcheck_match match = {0};
                const gridcheck_status status =
                    gridcheck_board_find(board, word.bytes, NULL, &match);
                if (absent_prefix_covers(&prefix, span_of(word.bytes))) {
                    expect(status == GRIDCHECK_NO, "%s: %s", word.bytes, gridcheck_message(status));
                    covered++;
                }
                if (status == GRIDCHECK_NO)
                    absent_prefix_learn(&prefix, span_of(word.bytes), &match);
            }
            free(word.bytes);
        }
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
