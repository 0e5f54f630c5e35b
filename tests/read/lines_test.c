#include "read/lines.h"
#include "reading.h"
#include "testing.h"

#define BYTES(literal)                           \
    {                                            \
        literal, &(literal)[sizeof(literal) - 1] \
    }

static void assert_lines(struct span bytes, size_t block, const char *wanted)
{
    struct buffer out = {NULL, 0};
    struct lines lines = lines_of(bytes_of(open_bytes(bytes), block == BY_LINE));
    struct trouble trouble;
    enum reading reading = READ_END;
    lines.bytes.block = block == BY_LINE ? lines.bytes.block : block;
    append_bytes(&out, "", 0);
    for (struct span line; (reading = lines_next(&lines, &line, &trouble)) == READ_ONE;)
        append(&out, "%.*s/", (int)(span_bytes(line) < 20 ? span_bytes(line) : 20), line.at);
    if (reading == READ_FAILED)
        append(&out, "!%u:%u", (unsigned)trouble.position.line, (unsigned)trouble.position.column);
    assert_string_equal(out.bytes, wanted);
    fclose(lines.bytes.file);
    bytes_free(&lines.bytes);
    free(out.bytes);
}

TEST(endings_and_encodings_wherever_a_block_ends)
{
    static const struct {
        struct span bytes;
        const char *lines;
    } cases[] = {
        {BYTES(""), ""},
        {BYTES("x"), "x/"},
        {BYTES("one\r\ntwo\rthree\n\r\n\rlast"), "one/two/three///last/"},
        {BYTES("ends in CR\r"), "ends in CR/"},
        {BYTES("\xEF\xBB\xBFx\n\xEF\xBB\xBFy"), "x/y/"},
        {BYTES("\xFF\xFEx\0\r\0\n\0\xE9\0\x42\xD8\xB7\xDF"), "x/é𠮷/"},
        {BYTES("\xFE\xFF\0x\0\n\xD8\x42\xDF\xB7"), "x/𠮷/"},
        {BYTES("\xFF\xFE\x42\xD8\n\0\xB7\xDFx\0y"), "\xFF/\xFFx\xFF/"},
        {BYTES("\xFF\xFE"), ""},
        {BYTES("x\né\0y\n"), "x/!2:2"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        for (size_t block = BYTES_LEAST_ROOM; block < 32; block++)
            assert_lines(cases[i].bytes, block, cases[i].lines);
        assert_lines(cases[i].bytes, BY_LINE, cases[i].lines);
    }
}

TEST(the_longest_line_is_read_and_one_byte_more_is_not)
{
    char *const text = malloc(MAX_LINE_BYTES + 1);
    expect(text, "out of memory");
    memset(text, 'x', MAX_LINE_BYTES + 1);
    assert_lines((struct span){text, text + MAX_LINE_BYTES}, USUAL_BLOCK, "xxxxxxxxxxxxxxxxxxxx/");
    assert_lines((struct span){text, text + MAX_LINE_BYTES + 1}, USUAL_BLOCK, "!1:0");
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(endings_and_encodings_wherever_a_block_ends),
        cmocka_unit_test(the_longest_line_is_read_and_one_byte_more_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
