/* The letter reader's hard cases, and the word list. */
#include "reading.h"
#include "testing.h"

static void assert_examples(char *(*read)(struct span, size_t), const char *const examples[][2],
                            size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char *const actual = read(span_of(examples[i][0]), USUAL_BLOCK);
        expect(reads_as(actual, examples[i][1]), "%s\nwas read as\n%s", examples[i][0], actual);
        free(actual);
    }
}

TEST(any_visible_character_is_a_cell)
{
    static const char *const examples[][2] = {
        {"A", "A/"},
        {"# A B\n# C .", "#AB/#C./"},
        {"12\n34", "12/34/"},
        {"E\u0301B\nCD", "E\u0301B/CD/"},
        {"Qu A\nqu B", "QA/qB/Qu"},
        {"A,B,,,\nC,D,,,", "AB/CD/"},
        {"Quiz time\n\nQu A", "QA/Qu"},
        {"Qu A\nQ B", "!2:1 a bare Q"},
        {"AB\nCO\u0302\u0300", "!2:2 the combining mark U+0302"},
        {"AB\nC\xE9", "!2:2 this byte is not UTF-8"},
        {"A\u200BB\nC\u200BD", "!1:2 U+200B cannot be a cell"},
        {"[AB]\n[CD]", "!1:1 a stray bracket"},
        {"A,B,C\nD,,F", "!2:3 this cell is empty"},
        {"A B C\nD EF", "!2:3 'EF' is not one cell"},
        {"", "!0:0 no board found"},
    };
    assert_examples(read_letters, examples, COUNT(examples));
}

TEST(what_may_be_a_damaged_row_is_never_skipped)
{
    static const char *const examples[][2] = {
        {"ABC\nSFCS", "!2:1 this row has 4 cells, but the one above has 3"},
        {"A B\nC,D", "!2:1 this row is not spaced like"},
        {"\tB\tC\nD\tE\t", "!2:1 this row is not spaced like"},
        {"ABC E\nSFCS", "!1:1 this may be a note or a damaged row"},
        {"ABCE\nSFC S", "!2:1 this may be a note"},
        {"ABC E\n\nSFCS\n\nADEE", "!1:1 this may be a note"},
        {"A B C\n\nD oops F", "!3:1 this may be a note"},
        {"ABC E\n\nSFCS\nADEE", "SFCS/ADEE/"},
        {"# a comment\nA B C", "ABC/"},
        {"ANIMALS\n\nA B\nC D", "AB/CD/"},
        {"ABCE\n\nS F C S", "!1:0 this may be a note"},
        {"sep=;\nA;B;C;D", "ABCD/"},
        {"AB\nand then some\nCD", "!3:1 more rows, after the board has ended"},
        {"ABCE\nSFCS\n\nFISH", "!4:0 a gap before this row"},
        {"A B\nC D\n\nE F\nG H", "!4:0 a gap before this row"},
        {"A B C\nD E F\n\nG H I", "ABC/DEF/GHI/"},
        {"0,1,2\nA,B,C", "!1:0 these numbers look like labels"},
        {"1 A\n2 B\n3 C", "!1:0 these numbers look like labels"},
        {"1 2 3\n4 5 6", "123/456/"},
    };
    assert_examples(read_letters, examples, COUNT(examples));
}

TEST(rules_and_sizes_depend_on_the_other_rows)
{
    static const char *const examples[][2] = {
        {"--\nAB\nCD\n--", "AB/CD/"},
        {"**\nA*\n**\nCD", "**/A*/**/CD/"},
        {"AB\n**\nCD", "!2:0 this may be a rule or a row of holes"},
        {"|A|B|\n|-|-|\n|C|D|", "AB/CD/"},
        {"2 3\nABC\nDEF", "ABC/DEF/"},
        {"3 × 2\nABC\nDEF", "ABC/DEF/"},
        {"2 2\nA B\nC D", "AB/CD/"},
        {"3 2\nA B\nC D", "!1:1 this size is not the board's, which is 2x2"},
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
        {"[[\"A\",\"B\"],[\"C\"]]", "!1:14 this row has 1 cell,"},
        {"[[\"A\",\"B\"],[],[\"C\",\"D\"]]", "!1:13 the list that ends here"},
        {"[[\"AB\",\"CD\"],[\"EF\",\"GH\"]]", "!1:16 more rows"},
        {"board = [\"AB\"], words = [\"CD\"]", "!1:27 more rows"},
        {"AB\nCD\n[\"CAT\", \"DOG\"]", "!3:1 a list after the board"},
        {"Find [\"CAT\", \"DOG\"]\nABCE\nSFCS", "!3:1 more rows"},
        {"[\"AB\", \"CD\"", "!1:1 the file ends before this list does"},
    };
    assert_examples(read_letters, examples, COUNT(examples));
}

TEST(a_word_list_has_lines_or_fields)
{
    static const char *const examples[][2] = {
        {"\xEF\xBB\xBFone\r\n\r\n ice cream \r\nlast", "one/ice cream/last/"},
        {"a, \"b, c\",,\nd;e\nf\tg\n'tis|x", "a/b, c/d/e/f/g/'tis|x/"},
        {" ,\n\n", "!0:0 no word found"},
        {"[\"CAT\", \"DOG\"]", "!1:1 a word list has no brackets"},
    };
    assert_examples(read_words, examples, COUNT(examples));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_visible_character_is_a_cell),
        cmocka_unit_test(what_may_be_a_damaged_row_is_never_skipped),
        cmocka_unit_test(rules_and_sizes_depend_on_the_other_rows),
        cmocka_unit_test(a_list_is_one_board),
        cmocka_unit_test(a_word_list_has_lines_or_fields),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
