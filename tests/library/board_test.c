/* Preparing a board, and how letters compare. */
#include "boards.h"
#include "reading.h"
#include "testing.h"
#include "unicode.h"

static const char *const classic[] = {"ABCE", "SFCS", "ADEE"};

static gridcheck_status find_in_row(const char *row, const char *word,
                                    gridcheck_board_options options)
{
    gridcheck_board *board = NULL;
    gridcheck_status status = gridcheck_board_new(&row, 1, &options, &board);
    assert_true((status == GRIDCHECK_YES) == (board != NULL));
    if (status == GRIDCHECK_YES)
        status = gridcheck_board_find(board, word, NULL, NULL);
    gridcheck_board_free(board);
    return status;
}

TEST(plain_question)
{
    assert_status(gridcheck_wordsearch(classic, 3, "ABCCED"), GRIDCHECK_YES);
    assert_status(gridcheck_wordsearch(classic, 3, "SEE"), GRIDCHECK_YES);
    assert_status(gridcheck_wordsearch(classic, 3, "ABCB"), GRIDCHECK_NO);
}

TEST(letters_compare_as_they_should)
{
    static const struct {
        const char *row, *word;
        gridcheck_status exact, ignoring_case;
    } cases[] = {
        {"ABC", "abc", GRIDCHECK_NO, GRIDCHECK_YES},
        {"ABC", " A\tB\u00A0C ", GRIDCHECK_YES, GRIDCHECK_YES},
        {"@[", "`{", GRIDCHECK_NO, GRIDCHECK_NO},
        {"×", "÷", GRIDCHECK_NO, GRIDCHECK_NO},
        {"ŁÓDŹŸẞ", "łódźÿß", GRIDCHECK_NO, GRIDCHECK_YES},
        {"HỒȘƯ", "hồșư", GRIDCHECK_NO, GRIDCHECK_YES},
        {"ΛΌΓΟΣ", "λόγος", GRIDCHECK_NO, GRIDCHECK_YES},
        {"ЁЖИҐ", "ёжиґ", GRIDCHECK_NO, GRIDCHECK_YES},
        {"ＡＺ", "ａｚ", GRIDCHECK_NO, GRIDCHECK_YES},
        {"\u212A\u212B\u2126", "kåω", GRIDCHECK_NO, GRIDCHECK_YES},
        {"É", "e", GRIDCHECK_NO, GRIDCHECK_NO},
        {"É", "E\u0301", GRIDCHECK_YES, GRIDCHECK_YES},
        {"E\u0301И\u0306", "éй", GRIDCHECK_NO, GRIDCHECK_YES},
        {"ΐ", "ι\u0308\u0301", GRIDCHECK_YES, GRIDCHECK_YES},
        {"日𠮷", "𠮷日", GRIDCHECK_YES, GRIDCHECK_YES},
        {"Ồ", "O\u0302\u0300", GRIDCHECK_BAD_ACCENT, GRIDCHECK_BAD_ACCENT},
        {"が", "か\u3099", GRIDCHECK_BAD_ACCENT, GRIDCHECK_BAD_ACCENT},
        {"가", "\u1100\u1161", GRIDCHECK_BAD_ACCENT, GRIDCHECK_BAD_ACCENT},
        {"\u0301", "A", GRIDCHECK_BAD_ACCENT, GRIDCHECK_BAD_ACCENT},
        {"A", "Z\xE9", GRIDCHECK_BAD_UTF8, GRIDCHECK_BAD_UTF8},
        {"\xC1\x81", "A", GRIDCHECK_BAD_UTF8, GRIDCHECK_BAD_UTF8},
        {"A", "\xED\xA0\x80", GRIDCHECK_BAD_UTF8, GRIDCHECK_BAD_UTF8},
        {"A", "\xF4\x90\x80\x80", GRIDCHECK_BAD_UTF8, GRIDCHECK_BAD_UTF8},
        {"A", " ", GRIDCHECK_EMPTY_WORD, GRIDCHECK_EMPTY_WORD},
        {"", "A", GRIDCHECK_BAD_BOARD, GRIDCHECK_BAD_BOARD},
    };
    for (size_t i = 0; i < 2 * COUNT(cases); i++) {
        const bool fold = i % 2;
        const gridcheck_status status = find_in_row(cases[i / 2].row, cases[i / 2].word,
                                                    (gridcheck_board_options){.ignore_case = fold});
        expect(status == (fold ? cases[i / 2].ignoring_case : cases[i / 2].exact), "%s in %s: %s",
               cases[i / 2].word, cases[i / 2].row, gridcheck_message(status));
    }
}

TEST(loose_is_blind_to_case_accents_and_punctuation)
{
    static const char *const found[][2] = {{"CREPE", "crêpe"},
                                           {"NIÑO", "nino"},
                                           {"TSHIRT", "T-shirt"},
                                           {"X-RAY", "x-ray"},
                                           {"ITS", "it’s"},
                                           {"LODZ", "Łódź"},
                                           {"HONG", "Hồng"},
                                           {"TARA", "țară"},
                                           {"ΛΟΓΟΣ", "λόγος"},
                                           {"Ι", "ΐ"},
                                           {"ЕЖ", "ёж"},
                                           {"IZMIR", "İzmir"},
                                           {"E", "e\u0301"},
                                           {"STRASSE", "Straße"},
                                           {"COEUR", "cœur"},
                                           {"AEON", "Æon"},
                                           {"STRAßEN", "Straße-n"},
                                           {"SS-A", "ß-a"},
                                           {"SSA", "ẞ-a"},
                                           {"VIET", "Vie\u0323\u0302t"},
                                           {"ЗАМОК", "за\u0301мок"},
                                           {"OÆ", "ǿǽ"},
                                           {"AE", "Ǽ"},
                                           {"ОӘЫ", "ӧӛӹ"},
                                           {"И", "й"}};
    const gridcheck_board_options loose = {.loose = true};
    for (size_t i = 0; i < COUNT(found); i++)
        expect(find_in_row(found[i][0], found[i][1], loose) == GRIDCHECK_YES, "%s", found[i][1]);
    assert_status(find_in_row("X-RAY", "xray", loose), GRIDCHECK_NO);
    assert_status(find_in_row("AB", "- -", loose), GRIDCHECK_NO);
    assert_status(find_in_row("か", "か\u3099", loose), GRIDCHECK_BAD_ACCENT);
    assert_status(find_in_row("SS", "ß", (gridcheck_board_options){.ignore_case = true}),
                  GRIDCHECK_NO);
}

/* The plain twin of a loose search is two exact ones, on a board and a word written plainly. */
TEST(loose_agrees_with_two_exact_searches)
{
    static const char *const spellings[][2] = {{"a", "a"}, {"A", "a"}, {"Å", "a"},
                                               {"e", "e"}, {"É", "e"}, {"e\u0300", "e"},
                                               {"-", "-"}, {"-", "-"}};
    uint64_t seed = 1;
    for (unsigned i = 0; i < 20000; i++) {
        /* The row and the word; the same two written plainly; and that word with no dashes. */
        struct buffer texts[5] = {{NULL, 0}};
        append(&texts[4], "%s", "");
        for (unsigned k = 0, length = 6 + random_below(&seed, 4); k < length; k++) {
            const char *const *const letter = spellings[random_below(&seed, COUNT(spellings))];
            append(&texts[k >= 5], "%s", letter[0]);
            append(&texts[2 + (k >= 5)], "%s", letter[1]);
            append(&texts[4], "%s", k >= 5 && *letter[1] != '-' ? letter[1] : "");
        }
        const gridcheck_board_options exact = {0};
        const bool found = find_in_row(texts[2].bytes, texts[3].bytes, exact) == GRIDCHECK_YES ||
                           find_in_row(texts[2].bytes, texts[4].bytes, exact) == GRIDCHECK_YES;
        assert_status(
            find_in_row(texts[0].bytes, texts[1].bytes, (gridcheck_board_options){.loose = true}),
            found ? GRIDCHECK_YES : GRIDCHECK_NO);
        for (size_t k = 0; k < COUNT(texts); k++)
            free(texts[k].bytes);
    }
}

TEST(every_character_survives_utf8)
{
    for (uint32_t c = 0; c <= NOT_UTF8; c++) {
        char text[5] = {0};
        const char *const end = utf8_put(text, c);
        const char *at = text;
        expect(utf8_next(&at) == (is_character(c) ? c : NOT_UTF8) && at == end, "U+%X",
               (unsigned)c);
    }
}

TEST(a_qu_tile_spells_both_letters)
{
    gridcheck_board_options options = {.qu_tiles = true};
    assert_status(find_in_row("QIT", "QUIT", options), GRIDCHECK_YES);
    assert_status(find_in_row("qit", "quit", options), GRIDCHECK_YES);
    assert_status(find_in_row("QIT", "QIT", options), GRIDCHECK_NO);
    assert_status(find_in_row("AQ", "AQ", options), GRIDCHECK_NO);
    assert_status(find_in_row("QIT", "QuIT", options), GRIDCHECK_NO);
    options.ignore_case = true;
    assert_status(find_in_row("QIT", "Quit", options), GRIDCHECK_YES);
}

/* Sets of letters have 32 bits, so here several letters share each. */
TEST(a_large_alphabet_finds_only_neighbours)
{
    char row[3 * 100 + 1] = {0};
    for (uint32_t i = 0; i < 100; i++)
        utf8_put(row + (size_t)3 * i, 0x4E00 + i);
    for (uint32_t pair = 0; pair < 100 * 100; pair++) {
        char word[7] = {0};
        utf8_put(utf8_put(word, 0x4E00 + pair / 100), 0x4E00 + pair % 100);
        const bool adjacent = pair / 100 + 1 == pair % 100 || pair % 100 + 1 == pair / 100;
        assert_status(find_in_row(row, word, (gridcheck_board_options){0}),
                      adjacent ? GRIDCHECK_YES : GRIDCHECK_NO);
    }
}

TEST(a_miss_names_the_letter_that_runs_short)
{
    gridcheck_board *board = NULL;
    gridcheck_match match = {0};
    assert_status(gridcheck_board_new(classic, 3, NULL, &board), GRIDCHECK_YES);
    assert_status(gridcheck_board_find(board, "AZYZ", NULL, &match), GRIDCHECK_NO);
    assert_true(match.lacking == 'Z' && match.in_word == 2 && match.on_board == 0);
    assert_status(gridcheck_board_find(board, "EEEEEEEEEEEEEEEEEEEE", NULL, &match), GRIDCHECK_NO);
    assert_true(match.lacking == 'E' && match.in_word == 20 && match.on_board == 3);
    assert_status(gridcheck_board_find(board, "AF", NULL, &match), GRIDCHECK_NO);
    assert_true(match.lacking == 0 && match.places == 0);

    uint32_t path[2];
    match = (gridcheck_match){.path = path, .capacity = 2};
    assert_status(gridcheck_board_find(board, "SEE", NULL, &match), GRIDCHECK_BAD_ARGUMENT);
    gridcheck_board_free(board);
}

TEST(bad_boards_are_errors)
{
    static const char *const rows[] = {"AB", "ABC", "AB", NULL};
    assert_status(gridcheck_wordsearch(rows, 2, "A"), GRIDCHECK_BAD_BOARD);
    assert_status(gridcheck_wordsearch(rows + 1, 2, "A"), GRIDCHECK_BAD_BOARD);
    assert_status(gridcheck_wordsearch(rows, 0, "A"), GRIDCHECK_BAD_BOARD);
    assert_status(gridcheck_wordsearch(rows + 2, 2, "A"), GRIDCHECK_BAD_ARGUMENT);
    assert_status(gridcheck_wordsearch(NULL, 1, "A"), GRIDCHECK_BAD_ARGUMENT);
    assert_status(gridcheck_wordsearch(rows, 1, NULL), GRIDCHECK_BAD_ARGUMENT);
    assert_status(gridcheck_wordsearch(rows, GRIDCHECK_MAX_CELLS / 2 + 1, "A"),
                  GRIDCHECK_TOO_LARGE);
    assert_status(find_in_row("A", "A", (gridcheck_board_options){.directions = 256}),
                  GRIDCHECK_BAD_ARGUMENT);
    assert_status(gridcheck_board_new(rows, 1, NULL, NULL), GRIDCHECK_BAD_ARGUMENT);
    assert_status(find_in_row("A", "A", (gridcheck_board_options){.moves = (gridcheck_moves)3}),
                  GRIDCHECK_BAD_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_question),
        cmocka_unit_test(letters_compare_as_they_should),
        cmocka_unit_test(loose_is_blind_to_case_accents_and_punctuation),
        cmocka_unit_test(loose_agrees_with_two_exact_searches),
        cmocka_unit_test(every_character_survives_utf8),
        cmocka_unit_test(a_qu_tile_spells_both_letters),
        cmocka_unit_test(a_large_alphabet_finds_only_neighbours),
        cmocka_unit_test(a_miss_names_the_letter_that_runs_short),
        cmocka_unit_test(bad_boards_are_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
