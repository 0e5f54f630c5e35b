/* The fast path through a data set, against the general reader alone. */
#include "boards.h"
#include "reading.h"
#include "testing.h"

/* In a record, B is a board, R its next row and S that row spaced, N a number and W a word. */
static const struct layout {
    const char *head, *record;
    bool is_usual; /* so it must take the fast path */
} layouts[] = {
    {"", "B\n", true},
    {"puzzle,solution\r\n", "B,B\r\n", true},
    {"id,puzzle,rating\n", "N,B,N.N\n", true},
    {"", "W B  N.N\n", true},
    {"<all>\n", "<g id='N' d='B'/>\n", true},
    {"", "#N B\n\n", true},
    {"", "{\"id\": N, \"né\": \"W\", \"p\": \"B\", \"s\": \"B\"}\n", true},
    {"[\n", " {\n  \"id\": N,\n  \"p\": \"B\"\n },\n", true},
    {"", "R\nR\nR\nR\nR\nR\nR\nR\nR\n\n", true},
    {"", "Grid N\nR\nR\nR\nR\nR\nR\nR\nR\nR\n", true},
    {"", "S\nS\nS\n-+-\nS\nS\nS\n-+-\nS\nS\nS\n\n", true},
    {"", "[[S],[S],[S],[S],[S],[S],[S],[S],[S]]\n", true},
    {"", "R\nR\nR\nR\nR\nR\nR\nR\nR\n", false},
    {"[\n", " {\n  \"id\": N,\n  \"p\": \"B\",\n  \"s\": \"B\"\n },\n", false},
    {"", "B\r", false},
    {"", "B [W N N N]\n", false},
    {"", "N R/R/R/R/R/R/R/R/R W\n", false},
    {"", "N,B,N,N,N,N,N,N,N\n", false},
    {"", "B,null,W\n", false},
    {"", "B,\"W\n", false},
};

static void append_field(struct buffer *file, uint64_t *seed, const char *characters)
{
    for (unsigned length = 1 + random_below(seed, random_below(seed, 30) ? 7 : 45); length-- > 0;)
        append(file, "%c", characters[random_below(seed, strlen(characters))]);
}

static void append_record(struct buffer *file, uint64_t *seed, const char *record)
{
    char board[82] = {0};
    const char *row = board + 81;
    for (const char *at = record; *at != '\0'; at++) {
        if (*at == 'B' || (strchr("RS", *at) && *row == '\0')) {
            const struct sudoku sudoku = random_sudoku(seed, 3, 3, 40);
            spell_sudoku(&sudoku, board);
            row = board;
        }
        if (*at == 'N' || *at == 'W')
            append_field(file, seed, *at == 'N' ? "0123456789" : "abcxyz019");
        else if (*at == 'B')
            append(file, "%s", board);
        else if (*at != 'R' && *at != 'S')
            append(file, "%c", *at);
        for (unsigned i = 0; i < 9 && (*at == 'R' || *at == 'S'); i++)
            append(file, "%s%c", *at == 'S' && i > 0 ? " " : "", *row++);
    }
}

static struct buffer random_data_set(uint64_t *seed, const struct layout *layout, unsigned records)
{
    struct buffer file = {NULL, 0};
    append(&file, "%s", layout->head);
    for (unsigned i = 0; i < records; i++)
        append_record(&file, seed, layout->record);
    return file;
}

/* Returns how many records took the fast path. */
static uint64_t assert_twins_agree(const struct buffer *file, struct sudoku_job job, size_t block)
{
    const struct span bytes = {file->bytes, file->bytes + file->size};
    uint64_t batched = 0;
    char *const plain = read_data_set(bytes, job, USUAL_BLOCK, NULL);
    char *const fast = read_data_set(bytes, job, block, &batched);
    size_t same = 0;
    while (plain[same] != '\0' && plain[same] == fast[same])
        same++;
    same -= same < 90 ? same : 90;
    expect(strcmp(plain, fast) == 0, "%.200s\nwas read as\n%.400s\nbut fast as\n%.400s",
           file->bytes, plain + same, fast + same);
    free(plain);
    free(fast);
    return batched;
}

TEST(damaged_data_sets_read_the_same)
{
    static const char noise[] = "\n\r ,#[{\"x1aZ-.\xC3";
    uint64_t seed = 1;
    for (unsigned i = 0; i < 30 * COUNT(layouts); i++) {
        const struct buffer file = random_data_set(&seed, &layouts[i % COUNT(layouts)], 80);
        for (unsigned times = random_below(&seed, 8); times > 0; times--) {
            const uint32_t at = random_below(&seed, file.size);
            file.bytes[at] = noise[random_below(&seed, sizeof noise - 1)];
        }
        const struct sudoku_job job = {.pairs = random_below(&seed, 3) == 0,
                                       .keep_lines = random_below(&seed, 2)};
        assert_twins_agree(&file, job,
                           random_below(&seed, 3) ? USUAL_BLOCK : 50 + random_below(&seed, 3000));
        free(file.bytes);
    }
}

TEST(any_byte_anywhere_in_a_record_reads_the_same)
{
    uint64_t seed = 2;
    for (size_t i = 0; i < COUNT(layouts); i++) {
        const struct buffer file = random_data_set(&seed, &layouts[i], 6);
        for (size_t at = file.size / 2; at < file.size * 2 / 3; at++) {
            const char saved = file.bytes[at];
            for (const char *byte = "\n\r #[a1,."; *byte != '\0'; byte++) {
                file.bytes[at] = *byte;
                assert_twins_agree(&file, (struct sudoku_job){.keep_lines = at % 2}, USUAL_BLOCK);
            }
            file.bytes[at] = saved;
        }
        free(file.bytes);
    }
}

/* Only the last record's open quote is closed, by the line after it. */
TEST(a_record_with_an_open_quote_is_no_template)
{
    struct buffer file = {NULL, 0};
    for (unsigned i = 0; i < 4; i++)
        append(&file, "%s,\"a\n", VALID);
    append(&file, "b\"\n%s\n%s\n", VALID, VALID);
    assert_twins_agree(&file, (struct sudoku_job){0}, USUAL_BLOCK);
    free(file.bytes);
}

TEST(the_usual_layouts_take_the_fast_path)
{
    uint64_t seed = 3;
    for (size_t i = 0; layouts[i].is_usual; i++) {
        const struct buffer file = random_data_set(&seed, &layouts[i], 1000);
        const uint64_t batched = assert_twins_agree(&file, (struct sudoku_job){0}, USUAL_BLOCK);
        expect(batched > 850, "only %u of %s", (unsigned)batched, layouts[i].record);
        free(file.bytes);
    }
}

static char *read_with(const struct buffer *file, struct sudoku_job job)
{
    const struct sudoku_format format = format_of(3, 3);
    return read_sudokus(span_of(file->bytes), &format, job, job.by_line ? BY_LINE : USUAL_BLOCK);
}

TEST(reading_by_line_or_for_the_last_board_finds_the_same_boards)
{
    uint64_t seed = 5;
    unsigned compared = 0;
    for (unsigned i = 0; i < 10 * COUNT(layouts); i++) {
        struct buffer file = random_data_set(&seed, &layouts[i % COUNT(layouts)], 1 + i % 5);
        append(&file, "%s", file.bytes[0] == '[' && file.bytes[1] == '\n' ? "]" : "");
        char *const plain = read_with(&file, (struct sudoku_job){0});
        char *const by_line = read_with(&file, (struct sudoku_job){.by_line = true});
        char *const last = read_with(&file, (struct sudoku_job){.last = true});
        if (!strchr(plain, '!')) {
            assert_string_equal(by_line, plain);
            assert_string_equal(last, plain + strlen(plain) - 82);
            compared++;
        }
        free(plain);
        free(by_line);
        free(last);
        free(file.bytes);
    }
    assert_true(compared > 100);
}

/* A no-break space after a row changes nothing, but keeps it off the fast path for rows. */
TEST(plain_rows_read_as_any_other)
{
    static const char characters[] = "0123456789012345678.x-_*?aAX+ ,";
    uint64_t seed = 4;
    for (unsigned i = 0; i < 3000; i++) {
        const struct sudoku_format format = i % 2 ? format_of(2, 2) : format_of(2, 5);
        const char *const between = (const char *[]){"", " ", ",", "\t"}[random_below(&seed, 4)];
        struct buffer files[2] = {{NULL, 0}, {NULL, 0}};
        for (unsigned cell = 0; cell < format.side * (format.side + i % 3 / 2); cell++) {
            const unsigned kinds = random_below(&seed, 40) ? format.side : sizeof characters - 1;
            const char c =
                characters[i % 3 == 2 && cell < format.side ? cell : random_below(&seed, kinds)];
            const bool ends_row = (cell + 1) % format.side == 0;
            append(&files[0], "%c%s", c, ends_row ? "\n" : between);
            append(&files[1], "%c%s", c, ends_row ? "\u00A0\n" : between);
        }
        char *readings[2];
        for (size_t k = 0; k < 2; k++) {
            const struct span text = {files[k].bytes, files[k].bytes + files[k].size};
            readings[k] = read_sudokus(text, &format, (struct sudoku_job){0}, USUAL_BLOCK);
            free(files[k].bytes);
        }
        assert_string_equal(readings[0], readings[1]);
        free(readings[0]);
        free(readings[1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_data_sets_read_the_same),
        cmocka_unit_test(any_byte_anywhere_in_a_record_reads_the_same),
        cmocka_unit_test(a_record_with_an_open_quote_is_no_template),
        cmocka_unit_test(the_usual_layouts_take_the_fast_path),
        cmocka_unit_test(reading_by_line_or_for_the_last_board_finds_the_same_boards),
        cmocka_unit_test(plain_rows_read_as_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
