/* The sweep through a word list, held or streaming by, against asking the library about each word.
 */
#include "boards.h"
#include "cli/wordsearch/sweep.h"
#include "reading.h"
#include "testing.h"

enum { WORDS = 400, WORD_ROOM = 48 };

static int compare_words(const void *a, const void *b)
{
    return strcmp(a, b);
}

static struct kept_words random_words(uint64_t *seed, bool are_sorted)
{
    static const char *const parts[] = {"A", "A", "A", "a",  "B", "B",      "E",
                                        "E", "Q", "U", "QU", "q", "u",      "Z",
                                        "A", "B", " ", "-",  "É", "\u0301", "\xFF"};
    static char words[WORDS][WORD_ROOM];
    for (size_t i = 0; i < WORDS; i++) {
        struct buffer word = {NULL, 0};
        append(&word, "%s", i % 50 == 0 ? "ABABABABABABABABABABABABABABABAB" : "");
        for (unsigned length = 1 + random_below(seed, 5); length-- > 0;)
            append(&word, "%s",
                   parts[random_below(seed, i % 4 == 0 ? COUNT(parts) : COUNT(parts) - 5)]);
        snprintf(words[i], WORD_ROOM, "%s", word.bytes);
        free(word.bytes);
    }
    if (are_sorted)
        qsort(words, WORDS, WORD_ROOM, compare_words);
    struct kept_words kept = {0};
    for (size_t i = 0; i < WORDS; i++)
        kept_words_add(&kept, (struct found_word){.text = span_of(words[i])});
    return kept;
}

static void assert_absent(const gridcheck_board *board, const char *word)
{
    const gridcheck_status status = gridcheck_board_find(board, word, NULL, NULL);
    expect(status == GRIDCHECK_NO, "%s: %s", word, gridcheck_message(status));
}

/* This and the next return how many words were passed over. */
static size_t check_held_list(const struct kept_words *words, struct sweep sweep)
{
    struct prefixes prefixes = {0};
    assert_true(prefixes_set(&prefixes, words));
    size_t skipped = 0;
    for (size_t i = 0; i < words->count; i++) {
        const size_t next = sweep_list(&sweep, words, &prefixes, i);
        expect(next >= i && next <= words->count, "word %zu follows word %zu", next, i);
        for (; i < next; i++, skipped++)
            assert_absent(sweep.board, kept_word_text(words, i));
    }
    prefixes_free(&prefixes);
    return skipped;
}

static size_t check_streamed_list(const struct kept_words *words, struct sweep sweep)
{
    size_t skipped = 0;
    for (size_t i = 0; i < words->count; i++) {
        const struct span word = kept_word(words, i).text;
        if (sweep_word(&sweep, word)) {
            assert_absent(sweep.board, word.at);
            skipped++;
        } else if (gridcheck_board_find(sweep.board, word.at, NULL, NULL) == GRIDCHECK_NO) {
            sweep_note_miss(&sweep);
        }
    }
    return skipped;
}

TEST(a_word_that_is_passed_over_is_never_on_the_board)
{
    static const char *const rows[][3] = {{"ÉAQ", "UBa", "ABE"}, {"QAE", "Bq-", "AAB"}};
    uint64_t seed = 1;
    size_t held = 0;
    size_t streamed = 0;
    for (unsigned kind = 0; kind < 256; kind++) {
        const gridcheck_board_options options = {.moves = (gridcheck_moves)(kind / 32 % 3),
                                                 .ignore_case = kind & 1,
                                                 .loose = kind & 2,
                                                 .qu_tiles = kind & 4,
                                                 .directions = kind >= 224 ? GRIDCHECK_EAST : 0};
        gridcheck_board *board = NULL;
        assert_status(gridcheck_board_new(rows[kind / 8 % 2], 3, &options, &board), GRIDCHECK_YES);
        struct kept_words words = random_words(&seed, kind & 16);
        const struct sweep sweep = {board, .has_qu_tiles = options.qu_tiles};
        held += check_held_list(&words, sweep);
        streamed += check_streamed_list(&words, sweep);
        kept_words_free(&words);
        gridcheck_board_free(board);
    }
    assert_true(held > 256 * WORDS / 4);
    assert_true(streamed > 256 * WORDS / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_word_that_is_passed_over_is_never_on_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
