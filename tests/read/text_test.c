/* One sudoku from a text in memory. */
#include "boards.h"
#include "reading.h"
#include "testing.h"

#define ONE "12..34....1.4..3"
#define TWO "21..43....2.3..4"
#define FULL "1234341221434321"
#define GRID "12..\n34..\n..1.\n4..3\n"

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
    {ONLY_BOARD, "12003400001040.0", "!1:1 ends in .0\n"},
    {PUZZLE_BOARD, "Solve " ONE " as <answer>" FULL "</answer>", "1:7 " ONE "\n"},
    {PUZZLE_BOARD, "Like ................ for " ONE, "1:27 " ONE "\n"},
    {PUZZLE_BOARD, ONE ", that is\n12..\n34..\n..1.\n4..3", "1:1 " ONE "\n"},
    {PUZZLE_BOARD, FULL, "1:1 " FULL "\n"},
    {PUZZLE_BOARD, "Example: " TWO "\nSolve: " ONE, "!2:8 second puzzle\n"},
    {PUZZLE_BOARD, FULL " or 2143341212344321", "!1:1 several boards\n"},
    {LAST_BOARD, "<think>" FULL "</think><answer>No solution</answer>", "!0:0 no board\n"},
    {LAST_BOARD, "<think>" FULL "</think>I give up.", "!0:0 no board\n"},
    {LAST_BOARD, FULL " <answer></answer>", "!0:0 no board\n"},
    {LAST_BOARD, "<think><answer>" FULL "</answer></think>\n" ONE, "2:1 " ONE "\n"},
    {LAST_BOARD, "No <answer></answer> tags:\n" ONE, "2:1 " ONE "\n"},
    {LAST_BOARD, "<answer>" FULL "</answer><answer>none</answer>", "!0:0 no board\n"},
    {LAST_BOARD, "<think>" FULL "</think>\nRow 1: 1234\nRow 2: 3412\nRow 3: 2143\nRow 4: 4321",
     "2:8 " FULL "\n"},
    {LAST_BOARD, "1111\n1111\nNo, wait.\n" GRID "\nEach row has [1, 2, 3, 4].\n\n42\n\nDone {",
     "4:1 " ONE "\n"},
    {LAST_BOARD, GRID "On reflection:\n12..\n34..", "!6:1 not 2\n"},
    {LAST_BOARD, GRID "Or: [[1,2,0,0],[3,4,0,0],[0,0", "!5:7 not 2\n"},
    {LAST_BOARD, "1111111111111111\nSo: **" ONE "**.", "2:7 " ONE "\n"},
    {LAST_BOARD, "So the last row is:\n4 . . 3\n<answer>" GRID "</answer>", "3:9 " ONE "\n"},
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
        cmocka_unit_test(a_text_as_long_as_a_board_reads_as_it_would_with_a_line_ending),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
