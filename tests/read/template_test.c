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
    {"", "W_W,B,B,N\n", true},
    {"", "\"N\",\"N\",\"B\",\"W\"\n", true},
    {"", "{\"id\": N, \"g\": [[S],[S],[S],[S],[S],[S],[S],[S],[S]], \"grade\": \"W\"}\n", true},
    {"[\n", " {\n  \"id\": N,\n  \"p\": \"B\",\n  \"s\": \"B\"\n },\n", true},
    {"", "R\nR\nR\nR\nR\nR\nR\nR\nR\n", false},
    {"[\n",
     " {\"id\": N, \"g\": [\n[S],\n[S],\n[S],\n[S],\n[S],\n[S],\n[S],\n[S],\n[S]], \"n\": N\n},\n",
     false},
    {"", "N,\"[[S],[S],[S],[S],[S],[S],[S],[S],[S]]\",W\n", false},
    {"", "{\"p\": \"B\", \"note\": \"W W, W\"}\n", false},
    {"", "[\"N\", \"B\"]\n", false},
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
            append_field(file, seed, *at == 'N' ? "0123456789" : "abcxyz019_.-");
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
                                       .lines = random_below(&seed, 3)};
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
                assert_twins_agree(&file, (struct sudoku_job){.lines = at % 3}, USUAL_BLOCK);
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

TEST(reading_by_line_finds_the_same_boards)
{
    uint64_t seed = 5;
    unsigned compared = 0;
    for (unsigned i = 0; i < 10 * COUNT(layouts); i++) {
        struct buffer file = random_data_set(&seed, &layouts[i % COUNT(layouts)], 1 + i % 5);
        append(&file, "%s", file.bytes[0] == '[' && file.bytes[1] == '\n' ? "]" : "");
        char *const plain = read_with(&file, (struct sudoku_job){0});
        char *const by_line = read_with(&file, (struct sudoku_job){.by_line = true});
        if (!strchr(plain, '!')) {
            assert_string_equal(by_line, plain);
            compared++;
        }
        free(plain);
        free(by_line);
        free(file.bytes);
    }
    assert_true(compared > 100);
}

/* A board of characters beyond ASCII is never taken in one step. */
TEST(a_board_in_one_step_reads_as_any_other)
{
    static const char *const cells[] = {"1", "2", "3", "4", "4", ".", "0", "-", "_", "z", ","};
    static const char *const betweens[] = {"\n", ",", " ", ",,", "\",\"", ".\n", ",null\n"};
    struct sudoku_format formats[2];
    sudoku_format_set(&formats[0], 2, 2, "@234");
    sudoku_format_set(&formats[1], 2, 2, "é234");
    uint64_t seed = 4;
    for (unsigned i = 0; i < 3000; i++) {
        struct buffer files[2] = {{NULL, 0}, {NULL, 0}};
        for (unsigned cell = 0; cell < 4 * 16; cell++) {
            const char *const text =
                cells[cell % 16 == 7 ? 0 : random_below(&seed, i % 2 ? 9 : COUNT(cells))];
            const char *const after =
                cell % 16 < 15 ? "" : betweens[random_below(&seed, COUNT(betweens))];
            append(&files[0], "%s%s", *text == '1' ? "@" : text, after);
            append(&files[1], "%s%s", *text == '1' ? "é" : text, after);
        }
        char *const quick =
            read_sudokus(span_of(files[0].bytes), &formats[0], (struct sudoku_job){0}, USUAL_BLOCK);
        char *const plain =
            read_sudokus(span_of(files[1].bytes), &formats[1], (struct sudoku_job){0}, USUAL_BLOCK);
        for (char *at = plain; (at = strstr(at, "é"));) {
            *at = '@';
            memmove(at + 1, at + 2, strlen(at + 1));
        }
        assert_string_equal(quick, plain);
        free(quick);
        free(plain);
        free(files[0].bytes);
        free(files[1].bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_data_sets_read_the_same),
        cmocka_unit_test(any_byte_anywhere_in_a_record_reads_the_same),
        cmocka_unit_test(a_record_with_an_open_quote_is_no_template),
        cmocka_unit_test(the_usual_layouts_take_the_fast_path),
        cmocka_unit_test(reading_by_line_finds_the_same_boards),
        cmocka_unit_test(a_board_in_one_step_reads_as_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
