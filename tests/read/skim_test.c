/* The fast path through a data set, against the general reader alone. */
#include "boards.h"
#include "reading.h"
#include "testing.h"

static const char *const layouts[][3] = {
    /* before the first board, before a second if any, and the ending */
    {"", NULL, "\n"},
    {"", ",", "\r\n"},
    {"id07 ", NULL, "  7.2\n"},
    {"", NULL, "\r"},
    {"<g d='", NULL, "'/>\n"},
    {"#1 ", NULL, "\n"},
    {"", NULL, " [ab 1 2 3]\n"},
    {"{\"p\":\"", "\",\"s\":\"", "\"}\n"},
};

static struct buffer random_collection(uint64_t *seed, const char *const layout[3], unsigned lines)
{
    struct buffer file = {NULL, 0};
    if (random_below(seed, 2))
        append(&file, "%u\n", lines);
    for (unsigned line = 0; line < lines; line++) {
        for (unsigned i = 0; i < 2 && layout[i]; i++) {
            struct sudoku board = random_sudoku(seed, 3, 3, 40);
            char text[82];
            if (random_below(seed, 60) == 0)
                scribble(seed, &board);
            spell_sudoku(&board, text);
            append(&file, "%s%s", layout[i], text);
        }
        append(&file, "%s", layout[2]);
    }
    return file;
}

static uint64_t assert_twins_agree(const struct buffer *file, size_t block)
{
    const struct span bytes = {file->bytes, file->bytes + file->size};
    uint64_t skimmed = 0;
    char *const plain = judge_sudokus(bytes, USUAL_BLOCK, NULL);
    char *const fast = judge_sudokus(bytes, block, &skimmed);
    assert_string_equal(fast, plain);
    free(plain);
    free(fast);
    return skimmed;
}

TEST(damaged_collections_read_the_same)
{
    static const char noise[] = "\n\r ,#[{\"x1aZ-\xC3";
    uint64_t seed = 1;
    for (unsigned i = 0; i < 400; i++) {
        const struct buffer file = random_collection(&seed, layouts[i % COUNT(layouts)], 150);
        for (unsigned times = random_below(&seed, 12); times > 0; times--) {
            const uint32_t at = random_below(&seed, file.size);
            file.bytes[at] = noise[random_below(&seed, sizeof noise - 1)];
        }
        assert_twins_agree(&file, i % 3 ? USUAL_BLOCK : 50 + random_below(&seed, 3000));
        free(file.bytes);
    }
}

TEST(any_byte_anywhere_in_a_line_reads_the_same)
{
    uint64_t seed = 2;
    for (size_t i = 0; i < COUNT(layouts); i++) {
        const struct buffer file = random_collection(&seed, layouts[i], 3);
        for (size_t at = file.size / 3; at < file.size; at++) {
            const char saved = file.bytes[at];
            for (const char *byte = "\n\r #[a1,"; *byte != '\0'; byte++) {
                file.bytes[at] = *byte;
                assert_twins_agree(&file, USUAL_BLOCK);
            }
            file.bytes[at] = saved;
        }
        free(file.bytes);
    }
}

TEST(the_usual_layouts_take_the_fast_path)
{
    uint64_t seed = 3;
    for (size_t i = 0; i < 3; i++) {
        const struct buffer file = random_collection(&seed, layouts[i], 1000);
        assert_true(assert_twins_agree(&file, USUAL_BLOCK) > 900);
        free(file.bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_collections_read_the_same),
        cmocka_unit_test(any_byte_anywhere_in_a_line_reads_the_same),
        cmocka_unit_test(the_usual_layouts_take_the_fast_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
