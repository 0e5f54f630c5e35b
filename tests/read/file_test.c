/* What is inferred about a whole sudoku file when no field is named. */
#include "sudoku_examples.h"

#define PAIR BOARD " " READ
#define HEADLESS_TABLE "|1|2|.|.|\n|--|--|--|--|\n|3|4|.|.|\n|.|.|1|.|\n|4|.|.|3|\n"

TEST(a_listing_loses_no_board)
{
    static const struct example examples[] = {
        {"id,puzzle\n7," VALID ",2.5 # " INVALID, VALID "\n" INVALID},
        {"# " INVALID "\n#1 " VALID "\n% x\n// y\n```\n</z>\n]);\n---", VALID},
        {VALID "\ntimed out\n123\n" VALID, VALID "\n!2:1 lacks\n!3:1 lacks\n" VALID},
        {VALID "," VALID "1", VALID "\n!1:83 no whole board"},
        {"53..7....6..195....9\n53..7....6..195....9\n" VALID, "!1:1\n!2:1\n" VALID},
        {"53oo7oooo6oo195oooo98oooo6o8ooo6ooo34oo8o3oo17ooo2ooo6o6oooo28oooo419oo5oooo8oo79"
         "\n" VALID,
         "!1:3 'o'\n" VALID},
        {"9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08," VALID, VALID},
        {"Easy ------------------------------------------------\n" VALID, VALID},
        {"Row 530070000\nRow 530070000\nRow 53l070000\n" SIX("Row 530070000\n") VALID,
         "!4:5 9 rows, not 6\n" VALID},
        {"Row 530070000\nRow 600195000\n" VALID, VALID},
        {SIX("Row 530070000\n") VALID, "!1:5 9 rows, not 6\n" VALID},
        {"{\"p\": \"" VALID "\", \"counts\": [1,2,3,4,5,6]}", VALID},
        {"2\n" VALID "\n" VALID, VALID "\n" VALID},
        {"3\n" VALID, VALID "\n!1:1 count says 3"},
    };
    assert_examples(format_of(3, 3), examples, COUNT(examples));
}

TEST(a_list_loses_no_board)
{
    static const struct example examples[] = {
        {"[" LIST "," LIST "]", READ READ},
        {"{\"p\": \"\\u201c" BOARD "\\u201d\"}", READ},
        {"[[1. 2. 0. 0.]\n [3. 4. . .]\n [0. 0. 1. 0.]\n [4. 0. 0. 3.]]", READ},
        {"[1,2,0,0]\n[3,4,0,0]\n[0,0,1,0]\n[4,0,0,3]", READ},
        {"{\"p\": \"" BOARD "\", \"tags\": [\"very hard\", 7], \"m\": {\"a\": []}, \"s\": " LIST
         "}",
         READ READ},
        {BOARD "," LIST "," BOARD, READ READ READ},
        {"[\"" BOARD "\", \"timed out\", null, \"" BOARD "\"]",
         READ "!1:22 lacks\n!1:35 lacks\n" READ},
        {"{\"p\": null}\n{\"p\": \"" BOARD "\"}", "!1:1 lacks\n" READ},
        {"{\"all\": [{\"p\": null}, {\"p\": \"" BOARD "\"}, {\"p\": 1}]}",
         "!1:10 lacks\n" READ "!1:50 lacks"},
        {"{\"p\": \"" BOARD "\", \"s\": \"12..\\n34..\\n..1.\\n4..3\"}", READ READ},
        {"[[[1,2,0,0],[3,4,0,0]],[[0,0,1,0],[4,0,0,3]]]", "!1:4\n!1:26"},
        {"[[1,2,0,0],[3,4,0,0],[0,0,1,0],[4,0,0,3,1]]", "!1:33 5 cells"},
        {"[[1,2,0,0],[3,4\n", "!1:1 never closed"},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

TEST(a_record_is_like_its_neighbours)
{
    static const struct example examples[] = {
        {BOARD "," BOARD "\n" BOARD ",12..34", READ READ READ "!2:1 lacks"},
        {BOARD "," BOARD "\n" BOARD ",timed out", READ READ READ "!2:1 lacks"},
        {BOARD ",12..34\n" BOARD "," BOARD, READ READ READ "!1:1 lacks"},
        {BOARD "," BOARD "\n" BOARD ",\n" BOARD ",null", READ READ READ READ},
        {BOARD ":1:" BOARD "\n" BOARD ":0", READ READ READ},
        {"{\"p\":\"" BOARD "\",\"s\":\"" BOARD "\"}\n{\"p\":\"" BOARD "\",\"s\":\"12..34\"}",
         READ READ READ "!2:29 lacks"},
        {"{\"p\":\"" BOARD "\",\"s\":[" LIST "]}\n{\"p\":\"" BOARD "\",\"s\":[]}", READ READ READ},
        {"<set>\n<g d='" BOARD "'/>\n<g d='12..3'/>\n<note>ok</note>\n</set>", READ "!3:1 lacks"},
        {"<set>\n<g d='12..3'/>\n<g d='" BOARD "'/>\n</set>", "!2:1 lacks\n" READ},
        {"#1 " BOARD "\n#2 timed out\n# a comment", READ "!2:1 lacks"},
        {"id,puzzle\nfirst,NaN\nsecond,1.2E+15\nthird," BOARD, "!2:1 lacks\n!3:1\n" READ},
        {"A set, of 2024\nMy set,\nid,puzzle\n1," BOARD, READ},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

TEST(a_pair_is_a_line_or_an_object)
{
    static const struct example examples[] = {
        {BOARD "," BOARD "\n" BOARD "\n" LIST LIST, PAIR "!2:1 no pair\n" PAIR},
        {"{\"all\": [{\"p\":\n" LIST ",\n\"s\":\n" LIST "}, {\"p\": " LIST
         ", \"s\": null}, {\"s\": 1}]}",
         PAIR "!4:45 no pair\n!4:106 lacks"},
        {"{\"p\": {\"grid\": " LIST "},\n\"tags\": [{\"a\": 1}], \"s\": {\"grid\": " LIST "}}",
         PAIR},
        {"{\"a\": {\"p\": " LIST ", \"s\": " LIST "}, \"b\": {\"p\": " LIST ", \"s\": " LIST "}}",
         PAIR PAIR},
        {"1234341221434321,12..............", "!1:1 reversed"},
        {GRID BOARD, "!1:1 no pair\n!5:1 no pair"},
    };
    assert_job(format_of(2, 2), (struct sudoku_job){.pairs = true}, examples, COUNT(examples));
}

TEST(the_lines_of_a_board_follow_it)
{
    static const struct example examples[] = {
        {"id,p,s\n1," BOARD "," BOARD "\r\nno idea",
         READ READ "<1," BOARD "," BOARD "\r\n>\n!3:1\n<no idea>"},
        {BOARD "," BOARD "\n" BOARD ",timed out",
         READ READ "<" BOARD "," BOARD "\n>\n" READ "!2:1 lacks\n<" BOARD ",timed out>"},
        {"{\"p\": \"" BOARD "\", \"ra", READ "!1:1 cut short\n<{\"p\": \"" BOARD "\", \"ra>"},
        {"id,p\n1,NaN\n2,NaN\n3," BOARD, "!2:1\n<1,NaN\n>\n!3:1\n<2,NaN\n>\n" READ "<3," BOARD ">"},
        {"Title\n" TOP "\n" BOTTOM "\n" GRID,
         READ "<" TOP "\n" BOTTOM "grid>\n" READ "<" GRID "grid>"},
        {"[" LIST "," LIST "]\n{\"p\": \"" BOARD "\", \"n\": \"\\u00e9\"}\n", READ READ
         "<[" LIST "," LIST "]\n>\n" READ "<{\"p\": \"" BOARD "\", \"n\": \"\\u00e9\"}\n>"},
    };
    assert_job(format_of(2, 2), (struct sudoku_job){.lines = LINES_OF_TROUBLE_TOO}, examples,
               COUNT(examples));
}

TEST(a_missing_record_keeps_its_turn)
{
    static const struct example examples[] = {
        {"[\n{\n\"p\": null\n},\n{\n\"p\": \"" BOARD "\"\n}\n]", "!2:1 lacks\n" READ},
        {"{\"p\": \"12..\n{\"p\": \"" BOARD "\"}", "!1:1 cut short\n" READ},
        {"{\"p\": " LIST ", \"s\": [[1,2\n{\"p\": " LIST "}", READ "!1:1 cut short\n" READ},
        {GRID "12", READ "!5:1 ends inside"},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
    assert_examples(
        format_of(3, 3),
        &(struct example){SIX("53.|.7.|...\n") "...|...|...\n14.|68.|52\n...|35.|..1\n\n" VALID,
                          "!8:1 cells, not 9\n" VALID},
        1);
}

TEST(no_line_of_a_listing_lacks_its_board)
{
    static const struct example examples[] = {
        {"level,puzzle\ntimed out\neasy," BOARD, "!2:1 lacks\n" READ},
        {"1,timed out\n2," BOARD, "!1:1 lacks\n" READ},
        {"| id | p |\n|--|--|\n| 1 | none yet |\n| 2 | " BOARD " |", "!3:1 lacks\n" READ},
        {HEADLESS_TABLE HEADLESS_TABLE HEADLESS_TABLE, READ READ READ},
        {"id,puzzle\n1," BOARD "\nid,puzzle\n2," BOARD, READ READ},
        {"12..34.%..1.4..3\n" BOARD, "!1:1\n" READ},
        {LIST "\nnull\n" LIST, READ "!2:1 lacks\n" READ},
        {"[]\n" LIST, "!1:1 lacks\n" READ},
        {"all = [" LIST ", None, " LIST "]", READ "!1:51 lacks\n" READ},
        {"[" LIST ", 'error', " LIST "]", READ "!1:45 lacks\n" READ},
        {"['timed out',\n '" BOARD "']", "!1:2 lacks\n" READ},
        {"{'p': '" BOARD "'}\n{'p': None}", READ "!2:1 lacks"},
        {"{'p': '" BOARD "'}\n{'p': [[1,2\n{'p': '" BOARD "'}", READ "!2:1 cut short\n" READ},
        {"<p>" BOARD "</p>\n<level>3</level>\n<p>timed out</p>", READ "!3:1 lacks"},
        {"r,p\n1.5," BOARD "\n#N/A," BOARD "\n#B/A," BOARD, READ READ},
        {"1,\"first\nsecond\"," BOARD "\n2,\"\"," BOARD, READ READ},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
}

#define QUOTED "\"" BOARD "\""

TEST(json_is_read_field_by_field)
{
    static const struct example examples[] = {
        {"{\"p\": " QUOTED "}\n{\"p\":\n  " QUOTED "}", READ READ},
        {"[[" QUOTED ", \"easy\"], [" QUOTED ", \"hard\"]]", READ READ},
        {"[[" QUOTED ", " QUOTED "], [" QUOTED ", \"timed out\"]]", READ READ READ "!1:65 lacks"},
        {"{\"r1\": [1,2,0,0], \"r2\": [3,4,0,0], \"r3\": [0,0,1,0], \"r4\": [4,0,0,3]}", READ},
        {"{" QUOTED ": 7}", READ},
        {"{\"p\": 1200340000104003, \"t\": 0.000123456789012345}", READ},
        {"[" LIST ", null, " LIST ", [], 7]", READ "!1:45 lacks\n" READ "!1:94 lacks"},
        {"{\"a\": {\"p\": " QUOTED "}, \"b\": {\"p\": \"timed out\"}}", READ "!1:45 lacks"},
        {"{\"a\": {\"p\": " QUOTED "}, \"b\": {\"p\": null}}", READ "!1:39 lacks"},
        {"{\"p\": {\"0\": " QUOTED ", \"1\": null}, \"level\": {\"0\": \"easy\"}}",
         READ "!1:38 lacks"},
        {"{\"p\": " QUOTED ", \"s\": \"timed out\"}\n{\"p\": " QUOTED ", \"s\": " QUOTED "}",
         READ READ READ "!1:32 lacks"},
        {LIST "\n[[1,2,0,0],[3,4,0,0]\n" LIST, READ "!2:1 broken JSON\n" READ},
        {"{\"p\": " QUOTED "} // no JSON, so text", READ},
        {"{\"note\": \"there is no board in these words\"}", "!0:0 no board"},
    };
    assert_examples(format_of(2, 2), examples, COUNT(examples));
    assert_job(format_of(2, 2), (struct sudoku_job){.pairs = true},
               &(struct example){"{\"p\": [" QUOTED ", " QUOTED "], \"s\": [" QUOTED ", " QUOTED
                                 "]}",
                                 "!1:7 no pair\n!1:54 no pair"},
               1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_listing_loses_no_board),
        cmocka_unit_test(a_list_loses_no_board),
        cmocka_unit_test(a_record_is_like_its_neighbours),
        cmocka_unit_test(a_pair_is_a_line_or_an_object),
        cmocka_unit_test(the_lines_of_a_board_follow_it),
        cmocka_unit_test(a_missing_record_keeps_its_turn),
        cmocka_unit_test(no_line_of_a_listing_lacks_its_board),
        cmocka_unit_test(json_is_read_field_by_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
