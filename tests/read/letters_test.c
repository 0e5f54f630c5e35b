/* The letter reader's hard cases. */
#include "boards.h"
#include "examples.h"
#include "read/letters/plain_list.h"
#include "read/letters/reader.h"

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
        {"[[\"A\",\"B\"],[\"C\"]]", "!1:14 1 cell"},
        {"[[\"A\",\"B\"],[],[\"C\",\"D\"]]", "!1:13 empty"},
        {"[[\"AB\",\"CD\"],[\"EF\",\"GH\"]]", "!1:16 several boards"},
        {"board = [\"AB\"], words = [\"CD\"]", "AB/"},
        {"AB\nCD\n[\"CAT\", \"DOG\"]", "!1:1 several boards"},
        {"Find [\"CAT\", \"DOG\"]\nABCE\nSFCS", "ABCE/SFCS/"},
        {"[\"AB\", \"CD\"", "!1:1 file ends"},
    };
    assert_examples(read_letters, examples, COUNT(examples));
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

static struct buffer random_list(uint64_t *seed)
{
    static const char *const cells[] = {"A", "Q", "u", "U", "q", "B", "x", "Qu", "", "1", " ", "é"};
    struct buffer list = {NULL, 0};
    const unsigned columns = 1 + random_below(seed, 4);
    const bool has_cells = random_below(seed, 2);
    for (unsigned row = 0, rows = 1 + random_below(seed, 3); row < rows; row++) {
        const bool is_list = random_below(seed, 30) ? has_cells : !has_cells;
        append(&list, "%s%s", row == 0 ? "[" : ",\n ", is_list ? "[\"" : "\"");
        for (unsigned column = random_below(seed, 30) == 0; column < columns; column++)
            append(&list, "%s%s",
                   cells[random_below(seed, random_below(seed, 8) ? 7 : COUNT(cells))],
                   is_list && column + 1 < columns ? "\", \"" : "");
        append(&list, "%s", is_list ? "\"]" : "\"");
    }
    append(&list, "%s", random_below(seed, 30) ? "]" : ", null]");
    return list;
}

TEST(a_plain_list_reads_as_any_other)
{
    uint64_t seed = 5;
    unsigned taken = 0;
    for (unsigned i = 0; i < 20000; i++) {
        const struct buffer list = random_list(&seed);
        struct letter_board quick;
        struct letter_file file;
        struct trouble trouble;
        if (take_plain_list(span_of(list.bytes), &quick) == READ_ONE) {
            expect(
                letter_file_read(&file, lines_of_text(span_of(list.bytes)), LIST_FIELD, &trouble),
                "%s: %s", list.bytes, trouble.message);
            assert_int_equal(quick.row_count, file.board.row_count);
            for (size_t row = 0; row < quick.row_count; row++)
                assert_string_equal(quick.rows[row], file.board.rows[row]);
            assert_false(file.board.qu_tiles);
            assert_true(quick.has_capitals == file.board.has_capitals &&
                        quick.has_small_letters == file.board.has_small_letters);
            letter_page_free(&file);
            letter_board_free(&file.board);
            letter_board_free(&quick);
            taken++;
        }
        free(list.bytes);
    }
    assert_true(taken > 8000);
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
        {"3 4\n" BARE "FISH\nCAT\nHORSE", READ},
        {"3 4\n" BARE "FISH", "!1:1 size"},
        {"5\n" BARE, "!1:1 size"},
        {"3x5\n" BARE, "!1:1 size"},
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
        {"abce/sfc/adee", "!1:1 part the cells or the rows"},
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
        {"X Y\n\nAB CD EF\nGH IJ KL", "!3:1 damaged board"},
        {"Board: A B C E\nS F C S", "!1:1"},
        {"ABCE CAT\nSFCS\nADEE", "!1:1 damaged row"},
        {"WORD SEARCH\n" BARE, "!1:1 damaged row"},
        {"Find a word\n" BARE "Good luck, have fun!", READ},
        {"ABCE CAT\nSFCS HORSE\nADEE\nXYZW", "!2:1 damaged row"},
        {"A,B\nX,Y\n,\nD,E", "!3:1 holes"},
        {"A|B\nX|Y\n*|*\nD|E", "!3:1 holes"},
        {"|A|B|\n|-|-|\n|C|-|", "AB/C-/"},
        {"C A   T\nX   Y Z", "!2:1 damaged row"},
        {"C A   T\nX Y   Z", "CAT/XYZ/"},
        {"कि ता\nक म", "!1:1 'कि' is not one character"},
        {"\"A\",\"\"\"\"\n\",\",\"[\"", "A\"/,[/"},
        {"ABCE\nSFCS\nADEE\n\nOTTER\nSHEEP\nPANDA", "!1:1 several boards"},
        {"ABCE\nSFC\nADEE\n\nCAT\nDOG", "!1:1 damaged board"},
        {"CAT\nFISH\nDOG\nBEAR\n\n" BARE, "!1:1 damaged board"},
        {"2\nCAT\nOX\n\n3 4\n" BARE, READ},
        {"Boggle\n\n1 5\nHELLO", "HELLO/"},
        {"2 4\nCATSDOGS", "CATS/DOGS/"},
        {"2 4\nCATS DOGS", "CATS/DOGS/"},
        {"CAT DOG ELK", "CAT/DOG/ELK/"},
        {"CATOXXWXX", "!1:1 \"3 3\" or \"1 9\""},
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
        {"[\"A\\u0000\", \"CD\"]", "!1:3 UTF-8"},
        {"[[\"A\",\"B\"}", "!1:10 does not match"},
        {"[\"AB\", \"CD", "!1:9 does not end"},
        {"[[[[[[[[[[[[[[[['A']]]]]]]]]]]]]]]]", "A/"},
        {"[[[[[[[[[[[[[[[[[", "!1:17 16 deep"},
        {"{\"letters\":\"XYZQRSTUV\",\"answers\":[\"CAT\",\"DOG\"]}", "!0:0 no board"},
        {"Find the words:\n[[\"A\",\"B\"],[\"C\",\"D\"]]", "AB/CD/"},
        {"[A, B, C]\nD, E, F", "!2:1 several boards"},
        {"[[\"A\",\"B\"],[\"C\",\"D\"]]\nE F\nG H", "!2:1 several boards"},
    };
    assert_examples(read_letters, examples, COUNT(examples));
}

TEST(a_board_that_may_be_meant_as_another_is_refused)
{
    static const char *const examples[][2] = {
        {"C,A,T,S,O,X,Y,Z,D,E,F,G,H,I,J,K", "!1:1 \"4 4\" or \"1 16\""},
        {"BSQuMEOLORGSIHHAP", "!1:1 Qu"},
        {"[\"A\",\"B\",\"C\",\"D\",\"E\",\"F\",\"G\",\"H\",\"I\"]", "!1:3 a square"},
        {"3 3\nCATDOGELK", "CAT/DOG/ELK/"},
        {"1 9\nCATDOGELK", "CATDOGELK/"},
        {"[[\"A\",\"B\",\"C\",\"D\",\"E\",\"F\",\"G\",\"H\",\"I\"]]", "ABCDEFGHI/"},
        {"Board: ABCE\n       SFCS\n       ADEE", "!1:1 damaged row"},
        {"The top: ABCE (start here)\nSFCS\nADEE", "!1:1 damaged row"},
        {"ABCE\nSFCS\nADEE  # last row", "!3:1 damaged row"},
        {"The first row of it: C A T\nD O G\nE L K", "!1:1 damaged row"},
        {"**C** **A** **T**\nD O G\nE L K", "!1:1 damaged row"},
        {"\\begin{tabular}{ccc}\nC & A & T \\\\\nD & O & G \\\\\n\\end{tabular}",
         "!1:1 part the cells"},
        {"C-A-T\nD-O-G", "!1:1 part the cells"},
        {"C.A.T\nD.O.G", "!1:1 part the cells"},
        {"[\"C-A-T\", \"D-O-G\"]", "C-A-T/D-O-G/"},
        {"[[\"A\",\"-\",\"B\"]]", "A-B/"},
        {"A#B\nC#D", "!1:1 part the cells"},
        {"[\"A#B\", \"C#D\"]", "A#B/C#D/"},
        {"Animals\nCATSDOG\nFOXYELK", "!1:1 a row or a note"},
        {"catsdog\nfoxyelk\nTHEEND!", "catsdog/foxyelk/THEEND!/"},
        {"catsdog\nfoxyelk\nANIMALS", "!3:1 a row or a note"},
        {"3 7\nAnimals\nCATSDOG\nFOXYELK", "Animals/CATSDOG/FOXYELK/"},
        {"x=[\"A\",\"B\"],[\"C\",\"D\"],[\"E\",\"F\"]]", "AB/CD/EF/"},
        {"x=\"A\",\"B\"],[\"C\",\"D\"],[\"E\",\"F\"]]", "!0:0 no board"},
        {"{\"board\": [[\"1\",\"A\"],[\"2\",\"B\"],[\"3\",\"C\"]]}", "1A/2B/3C/"},
        {"{\"a\": {\"grid\": [\"ABC\"]}, \"b\": {\"grid\": [\"DEF\"]}}", "!1:42 several boards"},
        {"1 A 5\n2 B C\n3 D E", "!1:1 may be labels"},
        {"2\n3\n3\nabc\ndef\nghi\nab\n2\n2\njk\nlm\nj", "!10:1 several boards"},
    };
    assert_examples(read_letters, examples, COUNT(examples));
}

TEST(a_plain_page_is_read)
{
    static const char *const examples[][2] = {
        {SPACED "\n- 12 -", READ},
        {SPACED "\n[https://example.org/cats.jpg]", READ},
        {SPACED "[\"CATS\", \"DOGS\", \"ELKS\", \"FOXY\"]", READ},
        {BARE "[\"CAT\", \"DOG\"]", READ},
        {"[[\"C\",\"A\",\"T\"],[\"D\",\"O\",\"G\"]]\n[\"CATG\",\"DOGT\"]", "CAT/DOG/"},
        {"Find all the hidden words.\nABCE/SFCS/ADEE", READ},
        {"Look for the animals.\n[\"ABCE\", \"SFCS\", \"ADEE\"]", READ},
        {"Find the words hidden here\n[\"CAT\", \"DOG\"]", "CAT/DOG/"},
        {"Words:\nCROCODILE\nELEPHANT\nOX\n\n" BARE, READ},
        {"C A T\r\nD O G\r\n\032", "CAT/DOG/"},
        {"C A T\nD O G\n1 2 3", "CAT/DOG/"},
    };
    assert_examples(read_letters, examples, COUNT(examples));
}

TEST(a_stated_size_is_true_however_it_is_labelled)
{
    static const char *const examples[][2] = {
        {"Size: 3x4\n" SPACED, READ},
        {"Made 2024-04-04, at 4:04\n\n" SPACED, READ},
        {"Size: 4x4\n" SPACED, "!1:1 not the board's"},
        {SPACED "\nThe grid is 5 by 4.", "!5:1 not the board's"},
        {"Rows: 4\n\n" BARE, "!1:1 not the board's"},
        {"Zeilen: 4\nSpalten: 4\n\n" BARE, "!2:1 not the board's"},
        {"{\"size\": 3, \"grid\": [\"AB\", \"CD\"]}", "!1:10 not the board's"},
        {"{\"size\": [3, 2], \"grid\": [\"AB\", \"CD\"]}", "!1:11 not the board's"},
        {"{\"fontSize\": 3, \"width\": 800, \"grid\": [\"AB\", \"CD\"]}", "AB/CD/"},
        {"2\n3\nCATDOG", "CAT/DOG/"},
        {"2\nCATS\nDOG\n" SPACED, READ},
        {"3 A B\n2 C D\n1 E F", "AB/CD/EF/"},
        {"1 A B\n2 C D\n4 E F", "!3:1 skip one"},
        {"2. AB\n3. CD\n4. EF", "!1:1 skip one"},
    };
    assert_examples(read_letters, examples, COUNT(examples));
}

TEST(marks_that_part_rows_or_cells_are_never_cells)
{
    static const char *const examples[][2] = {
        {"CAT\\nDOG", "CAT/DOG/"},
        {"C A T/D O G", "CAT/DOG/"},
        {"CAT / DOG", "CAT/DOG/"},
        {"老，虎\n狮｜子", "老虎/狮子/"},
        {"C→A→T\nD→O→G", "!1:1 part the cells"},
        {"(C)(A)\n(D)(O)", "!1:1 part the cells"},
        {"[C][A]\n[D][O]", "!1:2 part the cells"},
        {"CAT+DOG", "!1:1 part the cells"},
        {"1 7\nCAT+DOG", "CAT+DOG/"},
        {"2\n3\nC\nA\nT\nD\nO\nG", "!1:1 part the cells"},
        {"[['C','A'],['D''O']]", "!1:16 two strings touch"},
        {"P E T S\n\n" SPACED, "!3:1 or a title"},
        {"2024-03-01\nABCDEFGHIJ\nKLMNOPQRST", "!1:1 a row or a note"},
        {"|A|B|C|\n|-|-|-|\n|C|A|T|\n|D|O|G|", "!1:1 name the columns"},
        {"A B   E F\nC D   G H", "!1:1 a gap in each row"},
        {"3\n" BARE "2\nPL\nMU", "!6:1 several boards"},
        {"cat\nhorse\nABCDEFGH\nIJKLMNOP\n/\nFOX", "ABCDEFGH/IJKLMNOP/"},
        {"Find all the hidden words.\n['A', 'B']\n['C', 'D']", "AB/CD/"},
    };
    assert_examples(read_letters, examples, COUNT(examples));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_visible_character_is_a_cell),
        cmocka_unit_test(what_may_be_a_damaged_row_is_never_skipped),
        cmocka_unit_test(rules_and_sizes_depend_on_the_other_rows),
        cmocka_unit_test(a_list_is_one_board),
        cmocka_unit_test(plain_lines_read_as_any_other),
        cmocka_unit_test(a_plain_list_reads_as_any_other),
        cmocka_unit_test(labels_and_numbers_are_no_cells),
        cmocka_unit_test(the_board_is_the_largest_block_and_the_rest_is_examined),
        cmocka_unit_test(among_lists_the_board_is_named_or_alone),
        cmocka_unit_test(a_board_that_may_be_meant_as_another_is_refused),
        cmocka_unit_test(a_plain_page_is_read),
        cmocka_unit_test(a_stated_size_is_true_however_it_is_labelled),
        cmocka_unit_test(marks_that_part_rows_or_cells_are_never_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
