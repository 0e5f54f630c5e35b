/* The scanner's hard cases. */
#include "sudoku_examples.h"

TEST(damaged_rows_are_named)
{
    static const struct example examples[] = {
        {"12..\n3z..\n" BOTTOM GRID, "!2:2 'z'\n" READ},
        {"12..\n3z..\n" BOTTOM "\n" GRID, "!2:2 'z'\n" READ},
        {"12.\n34..\n" BOTTOM, "!1:1 3 cells, not 4"},
        {TOP " ..1...\n4..3", "!3:2 6 cells"},
        {TOP "10 . .\n4..3", "!3:1 3 cells, not 4"},
        {TOP "0,nil,1,0\n4..3", "!3:3 'nil'"},
        {TOP "é.\xFF.\n4..3", "!3:1 'é'"},
        {"1,2,.,.\n3,4,.,.\n.,.,1,.\n4,.,.,", "!4:7 last cell"},
        {"1,2,,,\n3,4,,\n,,1,,\n4,,,3,", "!2:1 4 cells, not 5"},
        {"", "!0:0 no board"},
        {"Only words\n----", "!0:0 no board"},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

TEST(boards_are_parted_only_where_it_is_safe)
{
    static const struct example examples[] = {
        {GRID GRID, READ READ},
        {TOP "\n" BOTTOM "\n" TOP "\n" BOTTOM, READ READ},
        {"12..\n\n34..\n" BOTTOM, READ},
        {"12..\n\n" GRID, "!1:1 not 1\n" READ},
        {TOP "..1.\n\n" GRID "4..3", "!1:1\n!5:1 not 5"},
        {GRID "12..\n" BOTTOM GRID, "!1:1 not 11"},
        {TOP "\n" BOTTOM "4..3\n\n" TOP "\n" BOTTOM, "!1:1 not 5\n" READ},
        {TOP "..1.\n=====\n" GRID, "!1:1\n" READ},
        {GRID "\n12..\n\n34..\n" BOTTOM, READ READ},
        {TOP "# a note\n" BOTTOM, READ},
        {TOP BOARD, "!1:1\n" READ},
        {TOP "..1.\n\n4..3\n\n" GRID "\n" GRID, "!1:1 not 3\n!5:1 not 1\n" READ READ},
        {GRID "Row 1: 12..\nRow 2: 34..\nRow 3: ..1.\nRow 4: 4..3", READ "!5:8 no whole board"},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

TEST(a_rule_is_a_row_if_the_board_uses_its_mark)
{
    static const struct example examples[] = {
        {"----\n" TOP "----\n" BOTTOM "----", READ},
        {"----\n34--\n--1-\n4--3", EMPTY_TOP},
        {"____\n____\n____\n____", "................"},
        {"----\n12--\n34--\n--1-\n----", "!1:1 not 5"},
        {"1,2,,\n" CSV_REST ",,,\n1,2,,\n" CSV_REST ",,,\n1,2,,\n" CSV_REST, READ READ READ},
        {"1,2,,\n" CSV_REST ",,,\n\n1,2,,\n" CSV_REST, READ READ},
        {",,,\n" CSV_REST ",,,\n,,,", EMPTY_TOP},
        {"1,2,,\n" CSV_REST ",,,\n" CSV_REST, READ EMPTY_TOP},
        {"Title,,,\n,,,\n" CSV_REST, EMPTY_TOP},
        {",,,\n" CSV_REST "Check: row 1 is 1,2,3,4", EMPTY_TOP},
        {"Title,,,\n,,,\n,,,\n1,2,,\n" CSV_REST, READ},
        {"Title,,,\n,,,\n" CSV_REST ",,,", "!2:1 not 5"},
        {"| | | | |\n|--|--|--|--|\n| | | | |\n|3|4| | |\n| | |1| |\n|4| | |3|", EMPTY_TOP},
        {TABLE TABLE, READ READ},
        {"----------------\n" BOARD "\n----------------", READ},
        {"12--34----1-4--3\n----------------", READ "................"},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

#define NINE(row) row row row row row row row row row

TEST(above_nine_symbols_are_numbers_or_letters)
{
    static const struct example examples[] = {
        {"10 a A 01 . . . . . 2.0\n" NINE("..........\n"), "AAA1.....2" NINE("..........")},
        {"11 . . . . . . . . .\n" NINE("..........\n"), "!1:1 '11'"},
        {"0123456789\n" NINE("..........\n"), "!1:1 0 may be a symbol"},
        {NINE("1234567890\n") "1234567890", "!1:1 0 may be a symbol"},
        {"0123456789" NINE(".........."), "!1:1 0 may be a symbol"},
    };
    assert_examples(format_of(2, 5), examples, COUNT(examples));
}

TEST(a_symbol_is_never_a_blank)
{
    static const struct example examples[] = {
        {"0x-日\n----\n....\n? _ null 日", "0x-日----.......日"},
        {"0x-1\n....\n....\n....", "!1:4 '1'"},
    };
    struct sudoku_format format;
    sudoku_format_set(&format, 2, 2, "0x-日");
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
        assert_examples(format, &(struct example){file.bytes, inside ? "!1:1" : READ}, 1);
        free(file.bytes);
    }
}

TEST(labels_and_headers_are_no_cells)
{
    static const struct example examples[] = {
        {",0,1,2,3\n0,1,2,,\n1,3,4,,\n2,,,1,\n3,4,,,3", READ},
        {";A;B;C;D\n1;1;2;;\n2;3;4;;\n3;;;1;\n4;4;;;3", READ},
        {"  1 2 3 4\nA 1 2 . .\nB 3 4 . .\nC . . 1 .\nD 4 . . 3", READ},
        {"    1 2 3 4\n  +----+----+\na | 12 | .. |\nb | 34 | .. |\n  +----+----+\nc | .. | 1. "
         "|\nd | 4. | .3 |",
         READ},
        {"| |1|2|3|4|\n|-|-|-|-|-|\n|1|1|2| | |\n|2|3|4| | |\n|3| | |1| |\n|4|4| | |3|", READ},
        {"| |C1|C2|C3|C4|\n|-|-|-|-|-|\n|R1|1|2| | |\n|R2|3|4| | |\n|R3| | |1| |\n|R4|4| | |3|",
         READ},
        {"0,1,2,3\n1,2,,\n" CSV_REST, READ},
        {"a b c d\n" GRID "\na b c d\n" GRID, READ READ},
        {"1|2|3|4\n-+-\n1|2|.|.\n-+-\n3|4|.|.\n-+-\n.|.|1|.\n-+-\n4|.|.|3\n-+-\n", READ},
        {"1234\n34..\n" BOTTOM GRID, "123434....1.4..3\n" READ},
        {"A 1 2 . .\nB 3 4 . .\nC . . 1 .\nD 4 . . 3", "!1:1 5 cells"},
        {"  1 2 3 4\nA 1 2 . .\nB 3 z . .\nC . . 1 .\nD 4 . . 3", "!3:5 'z'"},
        {"4\n" GRID, READ},
        {"2\n17\n" GRID, READ},
        {"4x4\n" GRID "\n2 2\n" GRID, READ READ},
        {"c0,c1,c2,c3,c4,c5,c6,c7,c8,c9,c10,c11,c12,c13,c14,c15\n1,2,,,3,4,,,,,1,,4,,,3", READ},
        {"0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15\n1,2,,,3,4,,,,,1,,4,,,3", READ},
        {".---.---.\n" TOP ":---+---:\n" BOTTOM "'---'---'", READ},
        {"K17\n" GRID "2025-06-08\n" GRID, READ READ},
        {"4\n" BOARD, READ "!1:1 count says 4"},
        {"2\n7\n" GRID GRID, READ READ},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

TEST(cells_are_spelled_in_many_ways)
{
    static const struct example examples[] = {
        {"1,2,X,+\n3,4,NaN,nan\nNULL,none,1,-1.0\n4.0,0e0,0.000e+00,3.000000000000000000e+00",
         READ},
        {"(1, 2, 0, 0),\n(3, 4, 0, 0),\n0 & 0 & 1 & 0 \\\\ \\hline\n4 & 0 & 0 & 3\n\\hline", READ},
        {TOP "0 0 1.5 0\n4..3", "!3:5 '1.5'"},
        {TOP "0 0 1e1 0\n4..3", "!3:5 '10'"},
        {TOP ".X1X\n4..3", READ},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

#define SPACED "1 2 . . 3 4 . . . . 1 . 4 . . 3"

TEST(a_run_is_read_wherever_it_stands)
{
    static const struct example examples[] = {
        {"Answer: 12.. 34.. ..1. 4..3", READ},
        {"My answer is " SPACED, READ},
        {SPACED " " SPACED, READ READ},
        {"1,2,,,3,4,,,,,1,,4,,,3", READ},
        {",,,,3,4,,,,,1,,4,,,3,", EMPTY_TOP},
        {"12..|34..|..1.|4..3|", READ},
        {"b = ((1,2,0,0),(3,4,0,0),(0,0,1,0),(4,0,0,3))", READ},
        {"<answer>" LIST "</answer>", READ},
        {"<answer>12..\n34..\n..1.\n4..3</answer>", READ},
        {"<answer>[[1,2,0,0],\n[3,4,0,0],[0,0,1,0],[4,0,0,3]]</answer>", READ},
        {"<tr><td>1</td><td>2</td><td></td><td></td></tr><tr>3&4&.&.</tr> . . 1 . 4 . . 3",
         "!1:65 8 cells"},
        {"{\"r\": \"Attempt 2\\n1 2 | . .\\n3 4 | . .\\n----+----\\n. . | 1 .\\n4 . | . "
         "3\\nDone\"}",
         READ},
        {"7,\"12..\n34..\n..1.\n4..3\",easy\n8,\"" LIST "\",\"a \"\"b\"\"\nc\"", READ READ},
        {"1,\"" LIST "\",\"" SPACED "\",2", READ READ},
        {"Step 1 <answer>" SPACED "</answer> 2", READ},
        {"It is 1200340000104003.", READ},
        {"It is **1200340000104003**!", READ},
        {"It is 1 2 0 0 3 4 0 0 0 0 1 0 4 0 0 3.", READ},
        {"{\"id\": 3, \"cells\": [1,2,0,0,3,4,0,0,0,0,1,0,4,0,0,3]}", READ},
        {"[" SPACED " " SPACED "]", READ READ},
        {"```" BOARD "```", READ},
        {"{\"id\": \"val-4x4-hard-00042\", \"at\": \"2021-11-12T10:11:12Z\", \"t\": 0.00012302398, "
         "\"seed\": 1700000001,"
         "\"run\": \"3f2a1c40-1122-4a3b-8c01-2f4e3d1a0b42\", \"p\": \"" BOARD "\"}",
         READ},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

TEST(what_is_nearly_a_board_is_never_skipped)
{
    static const struct example examples[] = {
        {GRID "Answer: 12.. 34.. ..1.", READ "!5:9 no whole board"},
        {GRID "Answer: 1 2 . . 3 4 . z . . 1 . 4 . . 3", READ "!5:23 'z'"},
        {GRID "Answer: 12 .. 34 .. .. 1. 4. .3", READ "!5:9 no whole board"},
        {"1,\"[[1,2,3,4]," LIST "]\"", READ},
        {VALID, "!1:1 --box\n!0:0 --box=3x3"},
        {"[7, " SPACED "]", "!1:2 '7'"},
        {BOARD ".", "!1:1 17 cells"},
        {GRID "log: 12..\nlog: 34..\nlog: --+--\n\nlog: --- ..1.\nlog: 4..3\nlog: 4..3\nlog: 4..3",
         READ "!5:6 no whole board"},
        {GRID "\n<r>12..</r>\n<r>34..</r>\n<r>..1.</r>\n<r>4..3</r>", READ READ},
        {"{\"p\": \"" BOARD
         "\", \"a\": \"12..\", \"b\": \"34..\", \"c\": \"..1.\", \"d\": \"4..3\"}",
         READ "!1:1 no whole board"},
        {GRID "Box one: 1,2,3,4\nBox two: 2,1,4,3\nBox three: 4,3,2,1\nBox four: 3,4,1,2",
         READ "!5:10 no whole board"},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

#define SIXTEEN(row) SIX(row) SIX(row) row row row row

TEST(another_size_names_each_box_that_fits)
{
    static const struct example examples[] = {
        {SIX("415362\n"), "!1:1 6 cells\n!0:0 try --box=2x3 or --box=3x2"},
        {SIXTEEN("1.BCD..G........\n"),
         "!16:1 --box\n!0:0 try --box=2x8 or --box=4x4 or --box=8x2"},
        {BOARD, "!1:1 16 cells\n!0:0 try --box=2x2"},
        {"p,answer\n" BOARD "," BOARD, "!2:1 32 cells\n!0:0 try --box=2x2"},
        {SIX("9.5362\n"), "!1:1 6 cells"},
    };
    assert_examples(format_of(3, 3), examples, COUNT(examples));
    const struct sudoku_format format = format_of(3, 3);
    char *const message =
        read_sudokus(span_of(SIX("9.5362\n")), &format, (struct sudoku_job){0}, USUAL_BLOCK);
    assert_null(strstr(message, "--box"));
    free(message);
}

static void assert_long_block(const char *between)
{
    struct buffer file = {NULL, 0};
    struct buffer wanted = {NULL, 0};
    for (unsigned i = 0; i < 500; i++) {
        append(&file, "%s" GRID, between);
        append(&wanted, READ);
    }
    assert_examples(format_of(2, 2), &(struct example){file.bytes, wanted.bytes}, 1);

    /* Those before the last stretch have been given by the time that a row is missed. */
    append(&file, TOP);
    const struct sudoku_format format = format_of(2, 2);
    char *const actual =
        read_sudokus(span_of(file.bytes), &format, (struct sudoku_job){0}, USUAL_BLOCK);
    assert_memory_equal(actual, wanted.bytes, 400 * strlen(READ));
    assert_non_null(strstr(actual, "needs 4 rows"));
    free(actual);
    free(file.bytes);
    free(wanted.bytes);
}

TEST(touching_boards_are_streamed_once_there_are_many)
{
    assert_long_block("");
    assert_long_block("----\n");
    assert_long_block("a b c d\n");
}

TEST(rows_may_be_dressed)
{
    static const struct example examples[] = {
        {"Row 1: 1 2 . .\nRow 2: 3 4 . .\nRow 3: . . 1 .\nRow 4: 4 . . 3", READ},
        {"- **Row 1:** 1,2,0,0\n- **Row 2:** 3,4,0,0\n- **R3:** 0,0,1,0\n- **R4:** 4,0,0,3", READ},
        {"1. 1 2 . .\n2. 3 4 . .\n3. . . 1 .\n4. 4 . . 3", READ},
        {"**1** 2 . .\n3 **4** . .\n**. . 1 .**\n(4) . . \\mathbf{3}", READ},
        {"|1|2||.|.|\n|3|4||.|.|\n|.|.||1|.|\n|4|.||.|3|", READ},
        {"12!..\n34!..\n--!--\n..!1.\n4.!.3", READ},
        {"> 1 2 . .\n> 3 4 . .\n> . . 1 .\n> 4 . . 3", READ},
        {"A = [1 2 0 0;\n3 4 0 0;\n0 0 1 0;\n4 0 0 3];", READ},
        {"b = [\n[1,2,0,0], # one\n[3,4,0,0], # two\n[0,0,1,0],\n[4,0,0,3]]", READ},
        {TOP "1. . . .\n4..3", "12..34..1...4..3"},
        {"1\t\t\t\n3\t4\t\t\n\t\t1\t\n4\t\t\t3", "1...34....1.4..3"},
        {"[[1,2,0,0],[3,4,0,],[0,0,1,0],[4,0,0,3]]", "!1:19 last cell"},
        {"id,puzzle\nint,string\n1," BOARD, READ},
        {"13.02.2021:\n" GRID, READ},
        {"1\n" GRID "2\n" GRID, READ READ},
        {"1|2||.|.||3|4||.|.||.|.||1|.||4|.||.|3", READ},
        {"{\"g\": \"1 2 . . \\u2713\\n3 4 . . \\u2713\\n. . 1 . \\u2713\\n4 . . 3 \\u2713\"}",
         READ},
        {"{\"g\": \"12\\u00b7\\u00b734....1.4..3\"}", "!1:10 is not a cell"},
        {",,1,2,3,4\n,A,1,2,.,.\n,B,3,4,.,.\n,C,.,.,1,.\n,D,4,.,.,3", READ},
        {"  ab cd\n1 12|..\n2 34|..\n3 ..|1.\n4 4.|.3", READ},
        {"\033[1mMonday\033[0m\n" GRID, READ},
        {"Took an hour :(\n1,2,,\n" CSV_REST, READ},
        {"<tr><td>1</td><td>2</td><td>&nbsp;</td><td>&nbsp;</td></tr>\n34..\n" BOTTOM, READ},
        {TOP "––+––\n" BOTTOM, READ},
        {"Solution: " GRID, READ},
        {"Hint: 4321\n" GRID, READ},
        {"[\n\t[\n\t\t1,\n\t\t2,\n\t\tnull,\n\t\tnull\n\t],\n\t[3,4,0,0],\n\t[\n\t\tnull,"
         "\n\t\tnull,\n\t\t1,\n\t\tnull\n\t],\n\t[4,0,0,3]\n]",
         READ},
        {"12 ..\n34 ...\n.. 1.\n4. .3", "!2:1"},
        {"|12  |\n|34  |\n|  1 |\n|4  3|", "!1:2 not a space"},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

#define ONES "\"111111111111111111111111111\""

TEST(numbers_beside_a_board_are_no_trouble_but_bands_are)
{
    static const struct example examples[] = {
        {VALID ",0.4183146675367407,0.8769988478255367,0.7310553551909195", VALID},
        {"{\"p\":\"" VALID "\",\"t\":[" SIX("1700000001,") "7]}", VALID},
        {"\"123456789\",\"20240105\",\"" VALID "\",\"987654321\"\n\"123456780\",\"" VALID "\"",
         VALID "\n" VALID},
        {"7," VALID ",a,b,3,4,1.5,x,y", VALID},
        {"We had 3 puzzles, 4 solvers, cats, dogs, mice, rats, owls, bats, and more fun\n" VALID,
         VALID},
        {"{\"n\":1,\"all\":[\"" VALID "\",\"" VALID "\"]}\n{\"n\":\"a b\",\"all\":[\"" VALID "\"]}",
         VALID "\n" VALID "\n" VALID},
        {"{\"p\":\"" VALID "\",\"a\":[" ONES "," ONES "," ONES "]}",
         VALID "\n!1:96 no whole board"},
        {VALID "\n\n" NINE("# a comment\n"), VALID},
        {VALID
         "\n" NINE("<tr><td>5</td><td><input></td><td>3</td><td><input></td><td>7</td></tr>\n"),
         VALID "\n!2:9"},
        {NINE("ABCDEFGHI\n") VALID, "!9:1 other symbols\n" VALID},
        {NINE("5|-|0|3|-|1|.|-|0|4|-|0|5|-|0|3|-|1|.|-|0|4|-|0|2|-|1|"), "!1:1 several fields"},
    };
    assert_examples(format_of(3, 3), examples, COUNT(examples));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_rows_are_named),
        cmocka_unit_test(boards_are_parted_only_where_it_is_safe),
        cmocka_unit_test(a_rule_is_a_row_if_the_board_uses_its_mark),
        cmocka_unit_test(above_nine_symbols_are_numbers_or_letters),
        cmocka_unit_test(a_symbol_is_never_a_blank),
        cmocka_unit_test(endless_rules_need_no_more_room),
        cmocka_unit_test(labels_and_headers_are_no_cells),
        cmocka_unit_test(cells_are_spelled_in_many_ways),
        cmocka_unit_test(a_run_is_read_wherever_it_stands),
        cmocka_unit_test(what_is_nearly_a_board_is_never_skipped),
        cmocka_unit_test(another_size_names_each_box_that_fits),
        cmocka_unit_test(rows_may_be_dressed),
        cmocka_unit_test(numbers_beside_a_board_are_no_trouble_but_bands_are),
        cmocka_unit_test(touching_boards_are_streamed_once_there_are_many),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
