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

#define ANSWER "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define ROWS_BELOW \
    "672195348\n198342567\n859761423\n426853791\n713924856\n961537284\n287419635\n345286179\n"
#define TICKED_BELOW                                                                       \
    "Row 2: 672195348 ok\nRow 3: 198342567 ok\nRow 4: 859761423 ok\nRow 5: 426853791 ok\n" \
    "Row 6: 713924856 ok\nRow 7: 961537284 ok\nRow 8: 287419635 ok\nRow 9: 345286179 ok\n"

TEST(what_a_solver_prints_around_its_answer_does_not_spoil_it)
{
    static const char *const examples[][2] = {
        {"534678912\n" ROWS_BELOW "0.031\n", "1:1 " ANSWER},
        {"534678912\n" ROWS_BELOW "0.0312345\n", "1:1 " ANSWER},
        {"534678912\n" ROWS_BELOW "3.1234567e-05\n", "1:1 " ANSWER},
        {ANSWER "\nFrom:\n530070000\n600195000\n098000060\n800060003\n400803001\n700020006\n"
                "060000280\n000419005\n000080079",
         "1:1 " ANSWER},
        {"Solution: 534678912\n" ROWS_BELOW, "1:11 " ANSWER},
        {"Hint: 123456798\n534678912\n" ROWS_BELOW, "2:1 " ANSWER},
        {ANSWER "\nRow 1: 534678912 ok\n" TICKED_BELOW, "1:1 " ANSWER},
        {ANSWER "\nThe puzzle was " VALID, "1:1 " ANSWER},
        {"The puzzle was " VALID, "1:16 " VALID},
        /* None of these may let the draft be graded. */
        {ANSWER "\nRow 1: 354678912 ok\n" TICKED_BELOW, "!4:1 may be the last"},
        {ANSWER "\nNo:\n" ROWS_BELOW "\nThe puzzle was " VALID, "!3:1 not 8"},
        {ANSWER "\nNo:\n53.67891\n" ROWS_BELOW, "!4:1 not 8"},
    };
    const struct sudoku_format format = format_of(3, 3);
    for (size_t i = 0; i < COUNT(examples); i++) {
        char *const read = read_reply(span_of(examples[i][0]), &format, VALID);
        expect(reads_as(read, examples[i][1]), "%s\nread as\n%s", examples[i][0], read);
        free(read);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_case_gives_its_board),
        cmocka_unit_test(what_a_solver_prints_around_its_answer_does_not_spoil_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
