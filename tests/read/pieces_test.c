#include "read/escapes.h"
#include "read/pieces.h"
#include "reading.h"
#include "testing.h"

/* Lines are <...>, text beside a list ~...~, items i, keys k, values v, and trouble ! or, if final,
 * !!. */
static void assert_pieces(const char *text, const char *wanted)
{
    static const char *const marks[][2] = {
        [PIECE_LINE] = {"<", ">"}, [PIECE_BESIDE] = {"~", "~"}, [PIECE_OPEN] = {"", ""},
        [PIECE_ITEM] = {"i", " "}, [PIECE_VALUE] = {"v", " "},  [PIECE_CLOSE] = {"", ""},
        [PIECE_KEY] = {"k", " "},  [PIECE_LINE_END] = {"", ""}};
    struct buffer out = {NULL, 0};
    struct pieces pieces = {.lines = lines_of(open_bytes(span_of(text)), false), .csv = true};
    for (struct piece p = {0};
         p.kind != PIECE_FAILED && (p = pieces_next(&pieces)).kind != PIECE_END;) {
        if (p.kind == PIECE_BROKEN || p.kind == PIECE_FAILED)
            append(&out, "%s%u:%u", p.kind == PIECE_BROKEN ? "!" : "!!",
                   (unsigned)pieces.trouble.position.line,
                   (unsigned)pieces.trouble.position.column);
        else
            append(&out, "%s%.*s%s", marks[p.kind][0], (int)span_bytes(p.text), p.text.at,
                   marks[p.kind][1]);
    }
    assert_string_equal(out.bytes, wanted);
    fclose(pieces.lines.bytes.file);
    lines_free(&pieces.lines);
    free(out.bytes);
}

TEST(lists_are_taken_apart)
{
    assert_pieces("b = [[1, 2],\n\n [3 4,],];\nend", "~b = ~[[i1 i2 ][i3 i4 ]]~;~<end>");
    assert_pieces("{\"a\": [1,2], b:null}", "{ka [i1 i2 ]kb vnull }");
    assert_pieces("[('a', \"]\")]", "[(ia i] )]");
    assert_pieces("[ // one\n1, /* two */ 2, # three\n#, 4]", "[i1 i2 i# i4 ]");
    assert_pieces("int b[2][2] = {1, 2, 3, 4}", "~int b[2][2] = ~{i1 i2 i3 i4 }");
}

TEST(asides_are_not_lists)
{
    assert_pieces("\\[\n\x1B[0m", "<\\[><\x1B[0m>");
    assert_pieces("[Puzzle]\n[1] x\nno. [3, 4]\n# [[1, 2]]\n<![[",
                  "<[Puzzle]><[1] x><no. [3, 4]><# [[1, 2]]><<![[>");
}

TEST(escapes_are_undone)
{
    char text[64];
    unescape(span_of("\\u00e9\\ud842\\udfb7\\U00020BB7\\x41\\t\\'\\\\"), text);
    assert_string_equal(text, "é𠮷𠮷A\t'\\");
    unescape(span_of("\\ud842 \\q \\u12"), text);
    assert_string_equal(text, "\xFF \xFF \xFF");
}

TEST(a_quoted_field_may_hold_brackets_and_line_breaks)
{
    assert_pieces("1,\"['a', 'b']\"\nx", "<1,\"['a', 'b']\"><x>");
    assert_pieces("1,\"a \"\"b\"\"\nc\",\"d\ne\"\nx", "<1,\"a \"\"b\"\"\nc\",\"d\ne\"><x>");
    assert_pieces("1,\"stray\nx\n2,\"y\"", "<1,\"stray><x><2,\"y\">");
    assert_pieces("1,\"stray\nx", "<1,\"stray><x>");
}

TEST(a_broken_list_is_left_behind)
{
    assert_pieces("[1, , 3]", "[i1 !1:5");
    assert_pieces("[1, 2}, 3\nnext", "[i1 i2 !1:6<next>");
    assert_pieces("['é\\u00e9', 'open\nnext", "[ié\\u00e9 !1:13<next>");
    assert_pieces("\n [[1, 2]", "<>~ ~[[i1 i2 ]!2:2");
    assert_pieces("{\"a\": 1\n{\"b\": 2}", "{ka v1 !1:1{kb v2 }");
}

TEST(sixteen_deep_is_the_limit)
{
    assert_pieces("[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]", "[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]");
    assert_pieces("[[[[[[[[[[[[[[[[[", "[[[[[[[[[[[[[[[[!!1:17");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_are_taken_apart),
        cmocka_unit_test(asides_are_not_lists),
        cmocka_unit_test(escapes_are_undone),
        cmocka_unit_test(a_quoted_field_may_hold_brackets_and_line_breaks),
        cmocka_unit_test(a_broken_list_is_left_behind),
        cmocka_unit_test(sixteen_deep_is_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
