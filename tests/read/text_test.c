/* One sudoku from a text in memory. */
#include "boards.h"
#include "reading.h"
#include "testing.h"

#define ONE "12..34....1.4..3"
#define TWO "21..43....2.3..4"

static const struct text_case {
    enum which_board which;
    const char *text, *wanted;
} cases[] = {
    {ONLY_BOARD, ONE, "1:1 " ONE "\n"},
    {ONLY_BOARD, "It is\n12..\n34..\n..1.\n4..3\nI think.", "2:1 " ONE "\n"},
    {ONLY_BOARD, "[[1,2,0,0],[3,4,0,0],[0,0,1,0],[4,0,0,3]]", "1:3 " ONE "\n"},
    {ONLY_BOARD, ONE " or " TWO, "!1:21 --last\n"},
    {ONLY_BOARD, ONE "\n1234\n2341\n3412\n", "!2:1 needs 4 rows\n"},
    {ONLY_BOARD, "### Answer: " ONE, "1:13 " ONE "\n"},
    {ONLY_BOARD, ONE "\n#### " TWO, "!2:6 --last\n"},
    {ONLY_BOARD, "# easy\n12..\n34..\n# second band\n..1.\n4..3", "2:1 " ONE "\n"},
    {ONLY_BOARD, "", "!0:0 no board\n"},
    {FIRST_BOARD, "Solve " ONE " as <answer>" TWO "</answer>", "1:7 " ONE "\n"},
    {FIRST_BOARD, ONE " [[[[[[[[[[[[[[[[[[[[", "1:1 " ONE "\n"},
    {LAST_BOARD, ONE " [[[[[[[[[[[[[[[[[[[[", "!1:34 16 deep\n"},
    {LAST_BOARD, ONE "\n# Answer " TWO, "2:10 " TWO "\n"},
    {LAST_BOARD, "<answer>" ONE "</answer> not " TWO, "1:9 " ONE "\n"},
    {LAST_BOARD, ONE " <answer>1 2 3 4 1</answer>", "!1:18 no whole board\n"},
};

TEST(each_case_gives_its_board)
{
    const struct sudoku_format format = format_of(2, 2);
    for (size_t i = 0; i < COUNT(cases); i++) {
        char *const read = read_text(span_of(cases[i].text), &format, cases[i].which);
        expect(reads_as(read, cases[i].wanted), "%s\nread as\n%s", cases[i].text, read);
        free(read);
    }
}

static void append_random_part(struct buffer *text, uint64_t *seed)
{
    static const char *const parts[] = {
        "\n",        "\n\n", "So it is: ", "# Step 2\n",          "<answer>",
        "</answer>", "[",    "\"",         "1 2 3 4 5 6 7 8 9\n", "```\n"};
    char board[82];
    const struct sudoku sudoku = random_sudoku(seed, 3, 3, 70);
    spell_sudoku(&sudoku, board);
    const unsigned kind = random_below(seed, 5);
    if (kind == 0)
        append(text, "%.*s ", 80 + (int)random_below(seed, 3), board);
    for (size_t row = random_below(seed, 4) == 0; kind == 1 && row < 9; row++)
        append(text, "%.9s\n", board + 9 * row);
    if (kind > 1)
        append(text, "%s", parts[random_below(seed, COUNT(parts))]);
}

TEST(the_last_board_is_that_of_the_same_text_as_a_file)
{
    const struct sudoku_format format = format_of(3, 3);
    uint64_t seed = 1;
    unsigned readable = 0;
    for (unsigned i = 0; i < 3000; i++) {
        struct buffer text = {NULL, 0};
        append_bytes(&text, "", 0);
        for (unsigned parts = 1 + random_below(&seed, 8); parts-- > 0;)
            append_random_part(&text, &seed);
        char *const as_text = read_text(span_of(text.bytes), &format, LAST_BOARD);
        char *const as_file = read_data_set(span_of(text.bytes), (struct sudoku_job){.last = true},
                                            USUAL_BLOCK, NULL);
        expect(strcmp(as_text, as_file) == 0, "%s\nread as\n%s\nand as\n%s", text.bytes, as_text,
               as_file);
        readable += *as_text != '!';
        free(as_text);
        free(as_file);
        free(text.bytes);
    }
    assert_true(readable > 1000);
}

/* A line ending takes the text off the quick way. */
TEST(a_text_as_long_as_a_board_reads_as_it_would_with_a_line_ending)
{
    static const char slips[] = "0._*-+?xXa ,";
    const struct sudoku_format format = format_of(3, 3);
    uint64_t seed = 1;
    for (unsigned i = 0; i < 3000; i++) {
        char text[83] = {0};
        const struct sudoku sudoku = random_sudoku(&seed, 3, 3, random_below(&seed, 101));
        spell_sudoku(&sudoku, text);
        for (unsigned left = random_below(&seed, 4); left-- > 0;)
            text[random_below(&seed, 81)] = slips[random_below(&seed, sizeof slips - 1)];
        char *const bare = read_text(span_of(text), &format, (enum which_board)(i % 3));
        text[81] = '\n';
        char *const ended = read_text(span_of(text), &format, (enum which_board)(i % 3));
        expect(strcmp(bare, ended) == 0, "%sread as\n%s\nand as\n%s", text, bare, ended);
        free(bare);
        free(ended);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_case_gives_its_board),
        cmocka_unit_test(the_last_board_is_that_of_the_same_text_as_a_file),
        cmocka_unit_test(a_text_as_long_as_a_board_reads_as_it_would_with_a_line_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
