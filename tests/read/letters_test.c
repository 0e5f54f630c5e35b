/* The letter reader's hard cases, and the word list. */
#include "boards.h"
#include "reading.h"
#include "testing.h"

static void assert_examples(char *(*read)(struct span, size_t), const char *const examples[][2],
                            size_t count)
{
    bool all_right = true;
    for (size_t i = 0; i < count; i++) {
        char *const actual = read(span_of(examples[i][0]), USUAL_BLOCK);
        if (!reads_as(actual, examples[i][1])) {
            print_error("%s\nwas read as\n%s not as %s\n\n", examples[i][0], actual,
                        examples[i][1]);
            all_right = false;
        }
        free(actual);
    }
    assert_true(all_right);
}

TEST(any_visible_character_is_a_cell)
{
    static const char *const examples[][2] = {
        {"A", "A/"},
        {"# A B\n# C .", "#AB/#C./"},
        {"12\n34", "12/34/"},
        {"E\u0301B\nCD", "ÉB/CD/"},
        {"Qu A\nqu B", "QA/qB/Qu"},
        {"A,B,,,\nC,D,,,", "AB/CD/"},
        {"Quiz time\n\nQu A", "QA/Qu"},
        {"Qu A\nQ B", "!2:1 a bare Q"},
        {"AB\nCO\u0302\u0300", "!2:2 not one character"},
        {"AB\nC\xE9", "!2:2 UTF-8"},
        {"A\u200BB\nC\u200BD", "!1:2 U+200B"},
        {"[AB]\n[CD]", "AB/CD/"},
        {"A,B,C\nD,,F", "!2:1 damaged row"},
        {"A B C\nD EF", "!2:1 damaged row"},
        {"", "!0:0 no board"},
    };
    assert_examples(read_letters, examples, COUNT(examples));
}

TEST(what_may_be_a_damaged_row_is_never_skipped)
{
    static const char *const examples[][2] = {
        {"ABC\nSFCS", "!1:1 damaged row"},
        {"A B\nC,D", "AB/CD/"},
        {"\tB\tC\nD\tE\t", "!2:1 damaged row"},
        {"ABC E\nSFCS", "!1:1 damaged row"},
        {"ABCE\nSFC S", "!2:1 damaged row"},
        {"ABC E\n\nSFCS\n\nADEE", "!1:1 damaged row"},
        {"A B C\n\nD oops F", "!3:1 damaged row"},
        {"ABC E\n\nSFCS\nADEE", "SFCS/ADEE/"},
        {"# a comment\nA B C", "ABC/"},
        {"ANIMALS\n\nA B\nC D", "AB/CD/"},
        {"ABCE\n\nS F C S", "!1:1"},
        {"sep=;\nA;B;C;D", "ABCD/"},
        {"AB\nand then some\nCD", "!3:1 several boards"},
        {"ABCE\nSFCS\n\nFISH", "!4:1 several boards"},
        {"A B\nC D\n\nE F\nG H", "!4:1 a gap"},
        {"A B C\nD E F\n\nG H I", "ABC/DEF/GHI/"},
        {"0,1,2\nA,B,C", "ABC/"},
        {"1 A\n2 B\n3 C", "A/B/C/"},
        {"1 2 3\n4 5 6", "123/456/"},
    };
    assert_examples(read_letters, examples, COUNT(examples));
}

TEST(rules_and_sizes_depend_on_the_other_rows)
{
    static const char *const examples[][2] = {
        {"--\nAB\nCD\n--", "AB/CD/"},
        {"**\nA*\n**\nCD", "**/A*/**/CD/"},
        {"AB\n**\nCD", "!2:1 holes"},
        {"|A|B|\n|-|-|\n|C|D|", "AB/CD/"},
        {"2 3\nABC\nDEF", "ABC/DEF/"},
        {"3 × 2\nABC\nDEF", "ABC/DEF/"},
        {"2 2\nA B\nC D", "AB/CD/"},
        {"3 2\nA B\nC D", "!1:1 2x2"},
        {"4 4\n1 2\n3 4", "44/12/34/"},
        {"4 4", "44/"},
        {"0|2", "02/"},
    };
    assert_examples(read_letters, examples, COUNT(examples));
}

TEST(a_list_is_one_board)
{
    static const char *const examples[][2] = {
        {"Example\n[\"AB\", \"CD\"], word = \"AB\"\nOutput:\ntrue\n1 <= m, n <= 6", "AB/CD/"},
        {"['A', 'B']\n['C', 'D']", "AB/CD/"},
        {"{\"id\": 4, \"grid\": [[\"Qu\", \"[\"]], \"tags\": []}", "Q[/Qu"},
        {"[[\"A\",\"B\"],[\"C\"]]", "!1:14 damaged row"},
        {"[[\"A\",\"B\"],[],[\"C\",\"D\"]]", "!1:17 damaged row"},
        {"[[\"AB\",\"CD\"],[\"EF\",\"GH\"]]", "!1:16 damaged row"},
        {"board = [\"AB\"], words = [\"CD\"]", "AB/"},
        {"AB\nCD\n[\"CAT\", \"DOG\"]", "!2:1 damaged row"},
        {"Find [\"CAT\", \"DOG\"]\nABCE\nSFCS", "ABCE/SFCS/"},
        {"[\"AB\", \"CD\"", "!1:1 file ends"},
    };
    assert_examples(read_letters, examples, COUNT(examples));
}

TEST(a_word_list_has_lines_or_fields)
{
    static const char *const examples[][2] = {
        {"\xEF\xBB\xBFone\r\n\r\n ice cream \r\nlast", "one/ice cream/last/"},
        {"a, \"b, c\",,\nd;e\nf\tg\n'tis|x", "a/b, c/d/e/f/g/'tis|x/ warning at 4"},
        {"3\nCAT\nFOX, last word: DOG", "CAT/FOX/last word: DOG/ warning at 3"},
        {"3\nCAT\n\"a \"\"b\"\", c\"", "CAT/a \"b\", c/ warning at 1"},
        {" ,\n\n", "!0:0 no word"},
        {"[\"CAT\",\n \"\\u00e9\"]", "CAT/é/"},
        {"{\"tags\": [\"a\"], \"words\": [\"CAT\"], \"more\": [{\"word\": \"DOG\"}]}", "CAT/DOG/"},
        {"words = ['CAT', 'DOG'];", "CAT/DOG/"},
        {"[\"CAT\", \"DOG\"", "CAT/DOG/!1:1 the file ends before this list does; close it"},
        {"# animals\n5\n- CAT\n2. DOG # a pet\n• ELK\n[ ] OWL\n7", "CAT/DOG/ELK/OWL/7/"},
        {"Words to find: CAT, DOG\n-----\nEL\u00ADK\u200B\n\u200B", "CAT/DOG/ELK/"},
        {"RED HOT CHILI\nCAT DOG HORSE EAGLE\nUNITED KINGDOMS",
         "RED HOT CHILI/CAT/DOG/HORSE/EAGLE/UNITED KINGDOMS/ warning at 2"},
    };
    assert_examples(read_words, examples, COUNT(examples));
}

/* A no-break space after a line changes nothing, but keeps it off the quick path for plain ones. */
TEST(plain_lines_read_as_any_other)
{
    static const char *const words[] = {"Words", "word", "key", "Qu", "Q",
                                        "AB",    "ab",   "x",   "7",  "-"};
    static const char *const betweens[] = {"", "", " ", ",", "\t", ";"};
    static const char *const odd_gaps[] = {"", " ", ",", "X", "."};
    uint64_t seed = 1;
    unsigned boards = 0;
    for (unsigned i = 0; i < 5000; i++) {
        struct buffer files[2] = {{NULL, 0}, {NULL, 0}};
        const char *const between = betweens[random_below(&seed, COUNT(betweens))];
        for (unsigned cell = 0; cell < 4 * 5; cell++) {
            const char letter[2] = {(char)('A' + random_below(&seed, 26)), '\0'};
            const char *const text =
                random_below(&seed, 30) ? letter : words[random_below(&seed, COUNT(words))];
            const char *const gap =
                random_below(&seed, 60) ? between : odd_gaps[random_below(&seed, COUNT(odd_gaps))];
            append(&files[0], "%s%s", text, cell % 5 == 4 ? "\n" : gap);
            append(&files[1], "%s%s", text, cell % 5 == 4 ? "\u00A0\n" : gap);
        }
        char *const quick = read_letters(span_of(files[0].bytes), USUAL_BLOCK);
        char *const plain = read_letters(span_of(files[1].bytes), USUAL_BLOCK);
        expect(strcmp(quick, plain) == 0 || (*quick == '!' && *plain == '!'), "%s\nis %s and %s",
               files[0].bytes, quick, plain);
        boards += *quick != '!';
        free(quick);
        free(plain);
        free(files[0].bytes);
        free(files[1].bytes);
    }
    assert_true(boards > 2000);
}

#define BARE "ABCE\nSFCS\nADEE\n"
#define SPACED "A B C E\nS F C S\nA D E E\n"
#define READ "ABCE/SFCS/ADEE/"

TEST(labels_and_numbers_are_no_cells)
{
    static const char *const examples[][2] = {
        {",0,1,2,3\n0,A,B,C,E\n1,S,F,C,S\n2,A,D,E,E", READ},
        {"  A B C D\n1 A B C E\n2 S F C S\n3 A D E E", READ},
        {"    1 2 3 4\n  +--------\nA | A B C E\nB | S F C S\nC | A D E E", READ},
        {". 1 2\n1 A B\n2 C D", "AB/CD/"},
        {"  1234\n1 ABCE\n2 SFCS\n3 ADEE", READ},
        {"1 A B C E 1\n2 S F C S 2\n3 A D E E 3\n  1 2 3 4", READ},
        {"1 A\n2 B\n3 C\n4 D\n5 E\n6 F\n7 G\n8 H\n9 I\n10 J", "A/B/C/D/E/F/G/H/I/J/"},
        {"1 2 3 4 5 6 7 8 9 10\nA B C D E F G H I J", "ABCDEFGHIJ/"},
        {"1 A\n2 7", "1A/27/"},
        {"11 A B\n13 C D", "!1:1 '11'"},
        {"3\n" BARE, READ},
        {"4\n3\n" BARE, READ},
        {"3 4 2\n" BARE "CAT\nHORSE", READ},
        {"3 4\n" BARE "FISH\nCAT\nHORSE", READ " warning at 5"},
        {"3 4\n" BARE "FISH", "!1:1 size"},
        {"5\n" BARE, "!1:1 size"},
        {"3x5\n" BARE, "!1:1 size"},
        {"4 x 4 grid\nA B C\nD E F", "ABC/DEF/"},
    };
    assert_examples(read_letters, examples, COUNT(examples));
}

TEST(the_board_is_the_largest_block_and_the_rest_is_examined)
{
    static const char *const examples[][2] = {
        {"C A T  CAT\nD O G\nX X X", "CAT/DOG/XXX/"},
        {"A,B,C,,CAT\nD,E,F,,", "ABC/DEF/"},
        {"A B C    1. CAT, DOG\nD E F", "ABC/DEF/"},
        {"abce/sfcs/adee", "abce/sfcs/adee/"},
        {"abce/sfc/adee", "!1:5 slashes"},
        {"<grid>\n" BARE "</grid>", READ},
        {"HOLIDAYS\n\n" BARE "\nCAT\nFISH\nHORSE", READ},
        {BARE "\nWords:\nAPPLE\nGRAPE\nLEMON", READ},
        {BARE "\nAPPLE\nGRAPE\nLEMON\nFIG", "!8:1 damaged row"},
        {"ABCD\nEFGH\nIJKL\nMNOP\n\nAPPLE\nGRAPE\nLEMON\nMELON\nPEACH\nMANGO",
         "!1:1 several boards"},
        {BARE "\n" BARE, "!5:1 several boards"},
        {SPACED "\nX Y\nZ W", "!5:1 several boards"},
        {SPACED "Next one\n" SPACED, "!5:1 several boards"},
        {SPACED "\n" SPACED, "!5:1 a gap before this row"},
        {"A B C D\nE F G H\n\nI J K L\nM N O P", "ABCD/EFGH/IJKL/MNOP/"},
        {"X Y\n\nAB CD EF\nGH IJ KL", "XY/ warning at 3"},
        {"Board: A B C E\nS F C S", "!1:1"},
        {"ABCE CAT\nSFCS\nADEE", "SFCS/ADEE/ warning at 1"},
        {"WORD SEARCH\n" BARE, READ " warning at 1"},
        {"Find a word\n" BARE "Good luck, have fun!", READ},
        {"ABCE CAT\nSFCS HORSE\nADEE\nXYZW", "!1:1 damaged row"},
        {"A,B\nX,Y\n,\nD,E", "!3:1 holes"},
        {"A|B\nX|Y\n*|*\nD|E", "!3:1 holes"},
        {"|A|B|\n|-|-|\n|C|-|", "AB/C-/"},
        {"C A   T\nX   Y Z", "!2:1 damaged row"},
        {"C A   T\nX Y   Z", "CAT/XYZ/"},
        {"कि ता\nक म", "!1:1 'कि' is not one character"},
        {"\"A\",\"\"\"\"\n\",\",\"[\"", "A\"/,[/"},
        {"ABCE\nSFCS\nADEE\n\nOTTER\nSHEEP\nPANDA", "OTTER/SHEEP/PANDA/ warning at 1"},
        {"ABCE\nSFC\nADEE\n\nCAT\nDOG", "!1:1 several boards"},
        {"CAT\nFISH\nDOG\nBEAR\n\n" BARE, READ " warning at 1"},
        {"2\nCAT\nOX\n\n3 4\n" BARE, READ},
        {"Boggle\n\n1 5\nHELLO", "HELLO/"},
        {"2 4\nCATSDOGS", "CATS/DOGS/"},
        {"2 4\nCATS DOGS", "CATS/DOGS/"},
        {"CAT DOG ELK", "CAT/DOG/ELK/"},
        {"CATOXXWXX", "CATOXXWXX/ warning at 1"},
        {"> A B\n> C D", "AB/CD/"},
        {"AB CD\nEF GH", "!0:0 no board"},
    };
    assert_examples(read_letters, examples, COUNT(examples));
}

TEST(among_lists_the_board_is_named_or_alone)
{
    static const char *const examples[][2] = {
        {"{\"mask\": [\"11\", \"11\"], \"dirs\": [\"NE\", \"SW\"], \"grid\": [\"AB\", \"CD\"]}",
         "AB/CD/"},
        {"{\"tags\": [\"easy\", \"daily\"], \"rows\": [\"AB\", \"CD\"], \"at\": [[1, 1], [2, 2]]}",
         "AB/CD/"},
        {"{\"rows\": [\"AB\", \"CD\"], \"find\": [\"CAT\", \"DOG\"]}", "!1:12 several boards"},
        {"{\"rows\": [\"ABCE\", \"SFC\", \"ADEE\"], \"find\": [\"CAT\", \"DOG\"]}",
         "!1:12 several boards"},
        {"{\"words\": [\"CAT\", \"DOG\"]}", "!0:0 no board"},
        {"{\"grid\":\"XYZQRSTUVWXY\",\"words\":[\"CAT\",\"DOG\"]}", "!0:0 no board"},
        {"{\"grid\":\"XYZQ\\nRSTU\",\"words\":[\"CAT\",\"DOG\"]}", "XYZQ/RSTU/"},
        {"{\"puzzle\": \"Autumn 1/2\", \"rows\": [\"AB\", \"CD\"]}", "AB/CD/"},
        {"[\"ABCE\",\"SFCS\"],\"XYZW\"]", "!1:16 not open"},
        {"b = [('A', ','), ('\"', 'D')] // rows", "A,/\"D/"},
        {"{{'A', /* x */ 'B'},\n{'C', 'D'}}", "AB/CD/"},
        {"[\"\\u00e9\\ud842\\udfb7\", \"\\x41\\U00020BB7\"]", "é𠮷/A𠮷/"},
        {"[\"A\\u0000\", \"CD\"]", "!1:4 UTF-8"},
        {"[[\"A\",\"B\"}", "!1:10 does not match"},
        {"[\"AB\", \"CD", "!1:9 does not end"},
        {"[[[[[[[[[[[[[[[['A']]]]]]]]]]]]]]]]", "A/"},
        {"[[[[[[[[[[[[[[[[[", "!1:17 16 deep"},
        {"{\"letters\":\"XYZQRSTUV\",\"answers\":[\"CAT\",\"DOG\"]}", "!0:0 no board"},
        {"Find the words:\n[[\"A\",\"B\"],[\"C\",\"D\"]]", "AB/CD/"},
        {"[A, B, C]\nD, E, F", "!2:1 damaged row"},
        {"[[\"A\",\"B\"],[\"C\",\"D\"]]\nE F\nG H", "!2:1 several boards"},
    };
    assert_examples(read_letters, examples, COUNT(examples));
}

TEST(a_puzzle_may_list_its_own_words)
{
    static const char *const examples[][2] = {
        {BARE "\nCAT\nICE CREAM\nHORSE", "CAT/ICE CREAM/HORSE/"},
        {"3\n" BARE "2\nCAT\nHORSE", "CAT/HORSE/"},
        {"ANIMALS\n\ncat\nhorse\n\n" SPACED, "cat/horse/"},
        {"Autumn puzzle\n\n" SPACED "\nCat\nNew York\nHorse\n\nGood luck, have fun!",
         "Cat/New York/Horse/"},
        {SPACED "\nCAT DOG HORSE", "CAT/DOG/HORSE/"},
        {SPACED "\nCat\nHorse\nAll Creatures Great And Small\nMade for a rainy day",
         "Cat/Horse/All Creatures Great And Small/ warning at 8"},
        {SPACED "\nCAT    ICE CREAM\nDOG    HORSE", "CAT/ICE CREAM/DOG/HORSE/"},
        {"A B C E    Words:\nS F C S    CAT\nA D E E    ELK\n           HORSE", "CAT/ELK/HORSE/"},
        {SPACED "Word bank\n\n1. CAT\n2. St. Louis\n\nSolution:\nCAT 1,1", "CAT/St. Louis/"},
        {"Find these words: CAT, DOG,\nand ELK.\nThey run across or down.\n\n" SPACED,
         "CAT/DOG/ELK/"},
        {SPACED "Words can go in any direction: up, down\n\n**Words:** cat, dog", "cat/dog/"},
        {SPACED "\n**Words to find:** CAT, DOG, HEN, and COW.", "CAT/DOG/HEN/COW/"},
        {SPACED "\nWords: salt and pepper, cat, dog and cow", "salt and pepper/cat/dog/cow/"},
        {SPACED "\nWords: \"CAT\", \"DOG\" and \"COW\".", "CAT/DOG/COW/"},
        {SPACED "\nWords: CAT, DOG and COW.", "CAT/DOG/COW/"},
        {SPACED "\nWords:\nCAT, DOG and COW.", "CAT/DOG/COW/"},
        {SPACED "\nCAT\nDOG\n\nAcross, down and diagonally.", "CAT/DOG/"},
        {SPACED "\nWords: “CAT”, ‘DOG’, « ELK », „HEN“ and “COW”.", "CAT/DOG/ELK/HEN/COW/"},
        {SPACED "\nWords: ’tis, dogs’, o’clock", "’tis/dogs’/o’clock/"},
        {SPACED "\nWords:\nCAT\nDOG\nLord of the Rings", "CAT/DOG/Lord of the Rings/"},
        {SPACED "\nWords:\nCAT\nFOX: a red animal\n# done\nGood luck, have fun!", "CAT/FOX/"},
        {SPACED "\nWords:\nCAT\nFOX:\nDOG", "CAT/DOG/ warning at 7"},
        {SPACED "\nCAT\nDOG\nWORD LIST\nELK", "ELK/ warning at 5"},
        {SPACED "\nWords:\nCAT\nDOG\n\nGood luck\n\nPage 1", "CAT/DOG/"},
        {SPACED "\n\"Find these words: CAT, DOG\"", "CAT/DOG/"},
        {SPACED "\nWords: CAT, DOG\n\nAnswer Key (*Secret Words): CAT E @ (1, 1)", "CAT/DOG/"},
        {SPACED "\nWords:\n| CAT | DOG |\n|--|--|\n| FOX | OWL |", "CAT/DOG/FOX/OWL/"},
        {"[[\"C\",\"A\"],[\"D\",\"O\"]]\n\"CAT\"", "CAT/"},
        {"board =\n[\"CA\",\"DO\"]\nword =\n\"CAT\"\nOutput\nfalse", "CAT/"},
        {"3 4\n" BARE "NO_WRAP\n2\nCAT\nOX", "CAT/OX/ warning at 5"},
        {SPACED "\nCAT\nWORDS\nDOG", "CAT/WORDS/DOG/"},
        {SPACED "[\"CAT\", \"HORSE\"]", "CAT/HORSE/"},
        {"board = [\"AB\", \"CD\"], word = \"AB\", -> true", "AB/"},
        {"{\"wordCount\": \"two\", \"grid\": [\"AB\", \"CD\"], \"wordsToFind\": [\"X\", \"Y\"], "
         "\"key\": [{\"word\": \"Z\"}]}",
         "X/Y/"},
        {"{\"grid\": [\"AB\", \"CD\"], \"words\": [{\"word\": \"X\", \"clue\": \"?\"}, {\"word\": "
         "\"Y\"}]}",
         "X/Y/"},
        {"{\"tags\": [\"easy\", \"daily\"], \"grid\": [\"AB\", \"CD\"]}", ""},
        {"[\"AB\", \"CD\"]\nOutput:\ntrue\nfalse", ""},
        {"WORD SEARCH PUZZLE\n\n" SPACED "\nGood luck, have fun!", ""},
        {"ANIMALS\n\n" SPACED "\nfind the hidden words", ""},
    };
    assert_examples(read_own_words, examples, COUNT(examples));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_visible_character_is_a_cell),
        cmocka_unit_test(what_may_be_a_damaged_row_is_never_skipped),
        cmocka_unit_test(rules_and_sizes_depend_on_the_other_rows),
        cmocka_unit_test(a_list_is_one_board),
        cmocka_unit_test(a_word_list_has_lines_or_fields),
        cmocka_unit_test(plain_lines_read_as_any_other),
        cmocka_unit_test(labels_and_numbers_are_no_cells),
        cmocka_unit_test(the_board_is_the_largest_block_and_the_rest_is_examined),
        cmocka_unit_test(among_lists_the_board_is_named_or_alone),
        cmocka_unit_test(a_puzzle_may_list_its_own_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
