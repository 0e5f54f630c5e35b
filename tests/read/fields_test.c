#include "read/fields.h"
#include "read/kinds.h"
#include "reading.h"
#include "testing.h"

TEST(a_line_splits_at_its_first_separator)
{
    static const char *const cases[][2] = {
        {"  abc ", "abc/"},
        {"a b, c;d", "a b/c;d/"},
        {"a;b\tc", "a/b\tc/"},
        {"a\t\tb|c", "a//b|c/"},
        {"| a |   | b c |", "a//b c/"},
        {"║ a │ b ║", "a/b/"},
        {"| a  b |", "a/b/"},
        {"a\u00A0\u3000b", "a/b/"},
        {",a,,", "/a///"},
        {"\"a\" , 'b',\",\",\"\"", "a/b/,//"},
        {"' a '", "'/a/'/"},
        {"\"a\"b,c", "\"a\"b/c/"},
        {"\"a b\"", "a/b/"},
        {"abc,", "abc/"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct buffer out = {NULL, 0};
        struct fields fields = fields_of(span_of(cases[i][0]));
        for (struct span field; fields_next(&fields, &field);)
            append(&out, "%.*s/", (int)span_bytes(field), field.at);
        assert_string_equal(out.bytes, cases[i][1]);
        free(out.bytes);
    }
}

TEST(kinds_of_line)
{
    assert_true(is_rule(span_of("+--=:|_*~ ,;╔═╗")) && is_rule(span_of("\"\",\"\"")));
    assert_false(is_rule(span_of("--.--")));
    assert_true(has_words(span_of("1 e\u0301te\u0301")) && has_words(span_of("\xE9t\xE9")));
    assert_false(has_words(span_of("ab cd ═══ ５５５")));
    assert_true(is_markup(span_of("```c")) && is_markup(span_of("~~~text")) &&
                is_markup(span_of("sep=;")));
    assert_false(is_markup(span_of("~~~~")));
}

TEST(trimming_and_excerpts_keep_characters_whole)
{
    assert_true(
        equals(trim(span_of(" à ")), "à")); /* à ends in the byte that ends a no-break space */
    assert_true(equals(trim(span_of("x \xA0")), "x \xA0"));
    const struct excerpt excerpt = excerpt_of(span_of("x日日日日日日日日日日"));
    assert_string_equal(excerpt.text, "x日日日日日日日日...");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_splits_at_its_first_separator),
        cmocka_unit_test(kinds_of_line),
        cmocka_unit_test(trimming_and_excerpts_keep_characters_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
