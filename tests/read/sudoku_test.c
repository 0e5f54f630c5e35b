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

#define TABLE "| | | | |\n|--|--|--|--|\n|1|2| | |\n|3|4| | |\n| | |1| |\n|4| | |3|\n"
#define SIX(row) row row row row row row

struct example {
    const char *file;
    const char *reading;
};

static void assert_job(struct sudoku_format format, struct sudoku_job job,
                       const struct example *examples, size_t count)
{
    bool all_right = true;
    for (size_t i = 0; i < count; i++) {
        char *const actual = read_sudokus(span_of(examples[i].file), &format, job, USUAL_BLOCK);
        if (!reads_as(actual, examples[i].reading)) {
            print_error("%s\nwas read as\n%s\n", examples[i].file, actual);
            all_right = false;
        }
        free(actual);
    }
    assert_true(all_right);
}

static void assert_examples(struct sudoku_format format, const struct example *examples,
                            size_t count)
{
    assert_job(format, (struct sudoku_job){0}, examples, count);
}

TEST(damaged_rows_are_named)
{
    static const struct example examples[] = {
        {"12..\n3z..\n" BOTTOM GRID, "!2:2 'z' is not a cell\n!5:1 these rows touch an unreadable"},
        {"12..\n3z..\n" BOTTOM "\n" GRID, "!2:2 'z' is not a cell\n" READ},
        {"12.\n34..\n" BOTTOM, "!1:1 this row has 3 cells, not 4"},
        {TOP " ..1...\n4..3", "!3:2 this row has 6 cells, not 4"},
        {TOP "10 . .\n4..3", "!3:1 this row has 3 cells"},
        {TOP "1. . . .\n4..3", "!3:1 '1.' is not a cell"},
        {TOP "0,nil,1,0\n4..3", "!3:3 'nil' is not a cell"},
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
        {TOP "..1.\n\n" GRID "4..3", "!1:1\n!5:1 5 rows start here"},
        {GRID "12..\n" BOTTOM GRID, "!1:1 11 rows start here\n!5:1 these rows touch\n!9:1"},
        {TOP "\n" BOTTOM "4..3\n\n" TOP "\n" BOTTOM, "!1:1 5 rows\n" READ},
        {TOP "..1.\n=====\n" GRID, "!1:1\n" READ},
        {GRID "\n12..\n\n34..\n" BOTTOM, READ "!6:1\n!8:1"},
        {TOP "# a note\n" BOTTOM, "!1:1\n!4:1"},
        {TOP BOARD, "!1:1\n" READ},
        {GRID "Row 1: 12..\nRow 2: 34..\nRow 3: ..1.\nRow 4: 4..3",
         READ "!5:1 the lines from here"},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

TEST(a_rule_is_a_row_if_the_board_uses_its_mark)
{
    static const struct example examples[] = {
        {"----\n" TOP "----\n" BOTTOM "----", READ},
        {"----\n34--\n--1-\n4--3", EMPTY_TOP},
        {"____\n____\n____\n____", "................"},
        {"----\n12--\n34--\n--1-\n----", "!1:1 cannot tell rules from rows"},
        {"1,2,,\n" CSV_REST ",,,\n1,2,,\n" CSV_REST ",,,\n1,2,,\n" CSV_REST, READ READ READ},
        {"1,2,,\n" CSV_REST ",,,\n\n1,2,,\n" CSV_REST, READ READ},
        {",,,\n" CSV_REST ",,,\n,,,", EMPTY_TOP},
        {"1,2,,\n" CSV_REST ",,,\n" CSV_REST, READ EMPTY_TOP},
        {"Title,,,\n,,,\n" CSV_REST, EMPTY_TOP},
        {",,,\n" CSV_REST "Check: row 1 is 1,2,3,4", EMPTY_TOP},
        {"Title,,,\n,,,\n,,,\n1,2,,\n" CSV_REST, READ},
        {"Title,,,\n,,,\n" CSV_REST ",,,", "!2:1 cannot tell rules from rows"},
        {"| | | | |\n|--|--|--|--|\n| | | | |\n|3|4| | |\n| | |1| |\n|4| | |3|", EMPTY_TOP},
        {TABLE TABLE, READ READ},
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
        {"Row 530070000\nRow 530070000\nRow 53l070000\n" SIX("Row 530070000\n") VALID,
         "!1:1 the lines from here\n" VALID},
        {SIX("Row 530070000\n") VALID, VALID},
        {"{\"p\": \"" VALID "\", \"counts\": [1,2,3,4,5,6]}", VALID},
        {"2\n" VALID "\n" VALID, VALID "\n" VALID},
        {"3\n" VALID, VALID "\n!1:1 this count says 3 boards, but the file has 1"},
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
        {"{\"p\": \"" BOARD "\", \"s\": \"12..\\n34..\\n..1.\\n4..3\"}", READ READ},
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
        {NINE("1234567890\n") "1234567890", "!1:1 this board has few 0s and no A"},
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
        {"A 1 2 . .\nB 3 4 . .\nC . . 1 .\nD 4 . . 3", "!1:1 these rows have labels"},
        {"  1 2 3 4\nA 1 2 . .\nB 3 z . .\nC . . 1 .\nD 4 . . 3", "!3:5 'z' is not a cell"},
        {"4\n" GRID, READ},
        {"2\n17\n" GRID, READ},
        {"4x4\n" GRID "\n2 2\n" GRID, READ READ},
        {"c0,c1,c2,c3,c4,c5,c6,c7,c8,c9,c10,c11,c12,c13,c14,c15\n1,2,,,3,4,,,,,1,,4,,,3", READ},
        {"0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15\n1,2,,,3,4,,,,,1,,4,,,3", READ},
        {".---.---.\n" TOP ":---+---:\n" BOTTOM "'---'---'", READ},
        {"K17\n" GRID "2025-06-08\n" GRID, READ READ},
        {"4\n" BOARD, READ "!1:1 this count says 4"},
        {"2\n7\n" GRID GRID, READ READ "!2:1 a second number"},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

TEST(cells_are_spelled_in_many_ways)
{
    static const struct example examples[] = {
        {"1,2,X,+\n3,4,NaN,nan\nNULL,none,1,-1.0\n4.0,0e0,0.000e+00,3.000000000000000000e+00",
         READ},
        {"(1, 2, 0, 0),\n(3, 4, 0, 0),\n0 & 0 & 1 & 0 \\\\ \\hline\n4 & 0 & 0 & 3\n\\hline", READ},
        {TOP "0 0 1.5 0\n4..3", "!3:5 '1.5' is not a cell"},
        {TOP "0 0 1e1 0\n4..3", "!3:5 '1e1' is not a cell"},
        {TOP ".X1X\n4..3", "!3:2 'X' is not a cell"},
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
        {"<tr><td>1</td><td>2</td><td></td><td></td></tr><tr>3&4&.&.</tr> . . 1 . 4 . . 3", READ},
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
        {GRID "Answer: 12.. 34.. ..1.", READ "!5:9 this board has 12 cells, not 16"},
        {GRID "Answer: 1 2 . . 3 4 . z . . 1 . 4 . . 3", READ "!5:23 'z' is not like the cells"},
        {GRID "Answer: 12 .. 34 .. .. 1. 4. .3", READ "!5:9 these cells are in groups of 2"},
        {"1,\"[[1,2,3,4]," LIST "]\"", "!1:6 this board has 20 cells"},
        {VALID, "!1:1 this board has 81 cells, not 16; mend it, or use --box=3x3 for"},
        {"[7, " SPACED "]", "!1:2 this board has 17 cells"},
        {BOARD ".", "!1:1 this board has 17 cells"},
        {GRID "log: 12..\nlog: 34..\nlog: --+--\n\nlog: --- ..1.\nlog: 4..3\nlog: 4..3\nlog: 4..3",
         READ "!9:1 the lines from here"},
        {GRID "\n<r>12..</r>\n<r>34..</r>\n<r>..1.</r>\n<r>4..3</r>",
         READ "!6:1 the lines from here"},
        {"{\"p\": \"" BOARD
         "\", \"a\": \"12..\", \"b\": \"34..\", \"c\": \"..1.\", \"d\": \"4..3\"}",
         READ "!1:33 the lines from here"},
        {GRID "Box one: 1,2,3,4\nBox two: 2,1,4,3\nBox three: 4,3,2,1\nBox four: 3,4,1,2",
         READ "!warning!5:1 skipped"},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

TEST(a_record_is_like_its_fellows)
{
    static const struct example examples[] = {
        {BOARD "," BOARD "\n" BOARD ",12..34", READ READ READ "!2:1 this record lacks a board"},
        {BOARD "," BOARD "\n" BOARD ",timed out", READ READ READ "!2:1 this record lacks a board"},
        {BOARD ",12..34\n" BOARD "," BOARD, READ READ READ "!1:1 this record has only part"},
        {BOARD "," BOARD "\n" BOARD ",\n" BOARD ",null", READ READ READ READ},
        {BOARD ":1:" BOARD "\n" BOARD ":0", READ READ READ},
        {"{\"p\":\"" BOARD "\",\"s\":\"" BOARD "\"}\n{\"p\":\"" BOARD "\",\"s\":\"12..34\"}",
         READ READ READ "!2:1 this record lacks"},
        {"{\"p\":\"" BOARD "\",\"s\":[" LIST "]}\n{\"p\":\"" BOARD "\",\"s\":[]}", READ READ READ},
        {"<set>\n<g d='" BOARD "'/>\n<g d='12..3'/>\n<note>ok</note>\n</set>",
         READ "!3:1 this record has no board"},
        {"<set>\n<g d='12..3'/>\n<g d='" BOARD "'/>\n</set>",
         "!2:1 this record has no board\n" READ},
        {"#1 " BOARD "\n#2 timed out\n# a comment", READ "!2:1 this record has no board"},
        {"id,puzzle\nfirst,NaN\nsecond,1.2E+15\nthird," BOARD,
         "!2:1 this record has no board\n!3:1\n" READ},
        {"A set, of 2024\nMy set,\nid,puzzle\n1," BOARD, READ},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

#define SIXTEEN(row) SIX(row) SIX(row) row row row row

TEST(another_size_names_each_box_that_fits)
{
    static const struct example examples[] = {
        {SIX("415362\n"),
         "!1:1 this row has 6 cells, not 9; mend it, or use --box=2x3 or --box=3x2 for 6x6 boards"},
        {SIXTEEN("1.BCD..G........\n"), "!1:1 this row has 16 cells, not 9; mend it, or use "
                                        "--box=2x8 or --box=4x4 or --box=8x2 for 16x16 boards"},
        {BOARD, "!1:1 this row has 16 cells, not 9; mend it, or use --box=2x2 for 4x4 boards"},
        {"p,answer\n" BOARD "," BOARD,
         "!2:1 this line holds no board of 81 cells; mend it, or use --box=2x2"},
        {SIX("9.5362\n"), "!1:1 this row has 6 cells, not 9; mend it"},
    };
    assert_examples(format_of(3, 3), examples, COUNT(examples));
    const struct sudoku_format format = format_of(3, 3);
    char *const message =
        read_sudokus(span_of(SIX("9.5362\n")), &format, (struct sudoku_job){0}, USUAL_BLOCK);
    assert_null(strstr(message, "--box"));
    free(message);
}

#define PAIR BOARD " " READ

TEST(a_pair_is_a_line_or_an_object)
{
    static const struct example examples[] = {
        {BOARD "," BOARD "\n" BOARD "\n" LIST LIST, PAIR "!2:1 this line has 1 board\n" PAIR},
        {"{\"all\": [{\"p\":\n" LIST ",\n\"s\":\n" LIST "}, {\"p\": " LIST
         ", \"s\": null}, {\"s\": 1}]}",
         PAIR "!4:\n!4:"},
        {"{\"p\": {\"grid\": " LIST "},\n\"tags\": [{\"a\": 1}], \"s\": {\"grid\": " LIST "}}",
         PAIR},
        {"{\"a\": {\"p\": " LIST ", \"s\": " LIST "}, \"b\": {\"p\": " LIST ", \"s\": " LIST "}}",
         PAIR PAIR},
        {GRID BOARD, "!1:1 this line has 1 board\n!5:1"},
    };
    assert_job(format_of(2, 2), (struct sudoku_job){.pairs = true}, examples, COUNT(examples));
}

TEST(only_the_last_board_of_a_reply_counts)
{
    static const struct example examples[] = {
        {"1111\n1111\nNo, wait.\n" GRID "\nEach row has [1, 2, 3, 4].\n\n42\n\nDone {", READ},
        {"It is " BOARD "\nAnything else?", READ},
        {GRID "On reflection:\n" TOP, "!6:1 the board that starts here ends"},
        {GRID "Or: [[1,2,0,0],[3,4,0,0],[0,0", "!5:"},
        {"I cannot solve this.", "!0:0 no board found"},
    };
    assert_job(format_of(2, 2), (struct sudoku_job){.last = true}, examples, COUNT(examples));
}

TEST(the_lines_of_a_board_follow_it)
{
    static const struct example examples[] = {
        {"id,p,s\n1," BOARD "," BOARD "\r\nno idea",
         READ READ "<1," BOARD "," BOARD "\r\n>\n!3:1\n<no idea>"},
        {"Title\n" TOP "\n" BOTTOM "\n" GRID,
         READ "<" TOP "\n" BOTTOM "grid>\n" READ "<" GRID "grid>"},
        {"[" LIST "," LIST "]\n{\"p\": \"" BOARD "\", \"n\": \"\\u00e9\"}\n", READ READ
         "<[" LIST "," LIST "]\n>\n" READ "<{\"p\": \"" BOARD "\", \"n\": \"\\u00e9\"}\n>"},
    };
    assert_job(format_of(2, 2), (struct sudoku_job){.keep_lines = true}, examples, COUNT(examples));
}

TEST(touching_boards_are_streamed_once_there_are_many)
{
    struct buffer file = {NULL, 0};
    struct buffer wanted = {NULL, 0};
    for (unsigned i = 0; i < 100; i++) {
        append(&file, GRID);
        append(&wanted, READ);
    }
    append(&file, TOP);
    append(&wanted, "!401:1 the board that starts here ends after 2");
    assert_examples(format_of(2, 2), &(struct example){file.bytes, wanted.bytes}, 1);
    free(file.bytes);
    free(wanted.bytes);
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
        cmocka_unit_test(labels_and_headers_are_no_cells),
        cmocka_unit_test(cells_are_spelled_in_many_ways),
        cmocka_unit_test(a_run_is_read_wherever_it_stands),
        cmocka_unit_test(what_is_nearly_a_board_is_never_skipped),
        cmocka_unit_test(a_record_is_like_its_fellows),
        cmocka_unit_test(another_size_names_each_box_that_fits),
        cmocka_unit_test(a_pair_is_a_line_or_an_object),
        cmocka_unit_test(only_the_last_board_of_a_reply_counts),
        cmocka_unit_test(the_lines_of_a_board_follow_it),
        cmocka_unit_test(touching_boards_are_streamed_once_there_are_many),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
