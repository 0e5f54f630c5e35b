/* The sudoku reader's hard cases, mostly on 4x4 boards to keep them short. */
#include "boards.h"
#include "reading.h"
#include "testing.h"

#define TOP "12..\n34..\n"
#define BOTTOM "..1.\n4..3\n"
#define GRID TOP BOTTOM
#define BOARD "12..34....1.4..3"
#define READ BOARD "\n"
#define LIST "[[1,2,0,0],[3,4,0,0],[0,0,1,0],[4,0,0,3]]"
#define CSV_REST "3,4,,\n,,1,\n4,,,3\n"
#define EMPTY_TOP "....34....1.4..3\n"

struct example {
    const char *file;
    const char *reading;
};

static void assert_examples(struct sudoku_format format, const struct example *examples,
                            size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char *const actual = read_sudokus(span_of(examples[i].file), &format, USUAL_BLOCK);
        expect(reads_as(actual, examples[i].reading), "%s\nwas read as\n%s", examples[i].file,
               actual);
        free(actual);
    }
}

TEST(damaged_rows_are_named)
{
    static const struct example examples[] = {
        {"12..\n3z..\n" BOTTOM GRID, "!2:2 'z' is not a cell\n" READ},
        {"12.\n34..\n" BOTTOM, "!1:1 this row has 3 cells, not 4"},
        {TOP " ..1...\n4..3", "!3:2 this row has 6 cells, not 4; mend it, or use --box=2x3"},
        {TOP "10 . .\n4..3", "!3:1 this row has 3 cells"},
        {TOP "1. . . .\n4..3", "!3:1 '1.' is not a cell"},
        {TOP "0,NaN,1,0\n4..3", "!3:3 'NaN' is not a cell"},
        {TOP "é.\xFF.\n4..3", "!3:1 'é' is not a cell"},
        {"1,2,.,.\n3,4,.,.\n.,.,1,.\n4,.,.,", "!4:7 this row's last cell is missing"},
        {"1,2,,,\n3,4,,\n,,1,,\n4,,,3,", "!2:6 this row's last cell is missing"},
        {"", "!0:0 no board found"},
        {"Only words\n----", "!0:0 no board found"},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

TEST(boards_are_parted_only_where_it_is_safe)
{
    static const struct example examples[] = {
        {GRID GRID, READ READ},
        {TOP "\n" BOTTOM "\n" TOP "\n" BOTTOM, READ READ},
        {"12..\n\n34..\n" BOTTOM, READ},
        {"12..\n\n" GRID, "!1:1 the board that starts here ends after 1\n" READ},
        {TOP "..1.\n\n" GRID "4..3", "!1:1\n" READ "!9:1"},
        {TOP "..1.\n=====\n" GRID, "!1:1\n" READ},
        {GRID "\n12..\n\n34..\n" BOTTOM, READ "!6:1\n!8:1"},
        {TOP "# a note\n" BOTTOM, "!1:1\n!4:1"},
        {TOP BOARD, "!1:1\n" READ},
        {GRID "Row 1: 12..\nRow 2: 34..\nRow 3: ..1.\nRow 4: 4..3",
         READ "!8:1 the lines down to here"},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

TEST(a_rule_is_a_row_if_the_board_uses_its_mark)
{
    static const struct example examples[] = {
        {"----\n" TOP "----\n" BOTTOM "----", READ},
        {"----\n34--\n--1-\n4--3", EMPTY_TOP},
        {"____\n____\n____\n____", "................"},
        {"----\n12--\n34--\n--1-\n----", "....12..34....1.\n!5:1 cannot tell rules from rows"},
        {",,,\n" CSV_REST ",,,\n,,,", EMPTY_TOP},
        {"1,2,,\n" CSV_REST ",,,\n" CSV_REST, READ EMPTY_TOP},
        {"Title,,,\n,,,\n" CSV_REST, EMPTY_TOP},
        {"Title,,,\n,,,\n,,,\n1,2,,\n" CSV_REST, READ},
        {"Title,,,\n,,,\n" CSV_REST ",,,", "!2:1 cannot tell rules from rows"},
        {"| | | | |\n|--|--|--|--|\n| | | | |\n|3|4| | |\n| | |1| |\n|4| | |3|", EMPTY_TOP},
        {"----------------\n" BOARD "\n----------------", READ},
        {"12--34----1-4--3\n----------------", READ "................"},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

TEST(a_collection_loses_no_board)
{
    static const struct example examples[] = {
        {"id,puzzle\n7," VALID ",2.5 # " INVALID, VALID "\n" INVALID},
        {"# " INVALID "\n#1 " VALID "\n% x\n// y\n```\n</z>\n]);\n---", VALID},
        {VALID "\ntimed out\n123\n" VALID,
         VALID "\n!2:1 words where\n!3:1 this line holds no board\n" VALID},
        {VALID "," VALID "1", VALID "\n!1:83 this board has 82 cells"},
        {"53..7....6..195....9\n53..7....6..195....9\n" VALID, "!1:1\n!2:1\n" VALID},
        {"53oo7oooo6oo195oooo98oooo6o8ooo6ooo34oo8o3oo17ooo2ooo6o6oooo28oooo419oo5oooo8oo79"
         "\n" VALID,
         "!1:3 'o'\n" VALID},
        {"9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08," VALID, VALID},
        {"Easy ------------------------------------------------\n" VALID, VALID},
        {"2\n" VALID "\n" VALID, VALID "\n" VALID},
        {"3\n" VALID, VALID "\n!1:1 this count says 3 boards, but the file has 1"},
        {BOARD, "!1:1 this row has 16 cells, not 9; mend it, or use --box=2x2 for 4x4 boards, or "
                "use --box=4x4"},
    };
    assert_examples(format_of(3, 3), examples, COUNT(examples));
}

TEST(a_list_loses_no_board)
{
    static const struct example examples[] = {
        {"[" LIST "," LIST "]", READ READ},
        {"[[1. 2. 0. 0.]\n [3. 4. . .]\n [0. 0. 1. 0.]\n [4. 0. 0. 3.]]", READ},
        {"[1,2,0,0]\n[3,4,0,0]\n[0,0,1,0]\n[4,0,0,3]", READ},
        {"{\"p\": \"" BOARD "\", \"tags\": [\"very hard\", 7], \"m\": {\"a\": []}, \"s\": " LIST
         "}",
         READ READ},
        {BOARD "," LIST "," BOARD, READ READ READ},
        {"[\"" BOARD "\", \"timed out\", null, \"" BOARD "\"]", READ "!1:23\n!1:35\n" READ},
        {"{\"p\": null}\n{\"p\": \"" BOARD "\"}", "!1:1 there is no board in this\n" READ},
        {"{\"all\": [{\"p\": null}, {\"p\": \"" BOARD "\"}, {\"p\": 1}]}", READ "!1:50\n!1:10"},
        {"{\"p\": \"" BOARD "\", \"s\": \"12..\\n34..\\n..1.\\n4..3\"}",
         READ "!1:33 this looks like a board"},
        {"[[[1,2,0,0],[3,4,0,0]],[[0,0,1,0],[4,0,0,3]]]", "!1:4\n!1:26"},
        {"[[1,2,0,0],[3,4,0,0],[0,0,1,0],[4,0,0,3,1]]", "!1:33 this row has 5 cells"},
        {"[[1,2,0,0],[3,4\n", "!1:12 the file ends before this list does"},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

#define NINE(row) row row row row row row row row row

TEST(above_nine_symbols_are_numbers_or_letters)
{
    static const struct example examples[] = {
        {"10 a A 01 . . . . . 2.0\n" NINE("..........\n"), "AAA1.....2" NINE("..........")},
        {"11 . . . . . . . . .\n" NINE("..........\n"), "!1:1 '11' is not a cell"},
        {"0123456789\n" NINE("..........\n"), "!1:1 this board has both 0 and another"},
        {"0123456789" NINE(".........."), "!1:1 this board has both 0 and another"},
    };
    assert_examples(format_of(2, 5), examples, COUNT(examples));
}

TEST(a_symbol_is_never_a_blank)
{
    static const struct example examples[] = {
        {"0x-日\n----\n....\n? _ null 日", "0x-日----.......日"},
        {"0x-1\n....\n....\n....", "!1:4 '1' is not a cell; write one of --symbols"},
    };
    struct sudoku_format format;
    struct trouble trouble;
    assert_true(sudoku_format_set(&format, 2, 2, "0x-日", &trouble));
    assert_examples(format, examples, COUNT(examples));
}

TEST(endless_rules_need_no_more_room)
{
    const struct sudoku_format format = format_of(2, 2);
    for (int inside = 0; inside < 2; inside++) {
        struct buffer file = {NULL, 0};
        append(&file, inside ? TOP : GRID);
        for (unsigned i = 0; i < 100; i++)
            append(&file, ",,,\n");
        assert_examples(format, &(struct example){file.bytes, inside ? "!76:1 cannot tell" : READ},
                        1);
        free(file.bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_rows_are_named),
        cmocka_unit_test(boards_are_parted_only_where_it_is_safe),
        cmocka_unit_test(a_rule_is_a_row_if_the_board_uses_its_mark),
        cmocka_unit_test(a_collection_loses_no_board),
        cmocka_unit_test(a_list_loses_no_board),
        cmocka_unit_test(above_nine_symbols_are_numbers_or_letters),
        cmocka_unit_test(a_symbol_is_never_a_blank),
        cmocka_unit_test(endless_rules_need_no_more_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
