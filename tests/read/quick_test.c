/* The quick way through lines, grids and fields, against the scanner alone. */
#include "boards.h"
#include "read/sudoku/quick.h"
#include "reading.h"
#include "testing.h"

/* In a record, B is a board, R its next row, S that row spaced, F with bars and C with commas, N a
 * number and W a word. */
static const struct layout {
    const char *head, *record;
    bool is_usual; /* so it must take the quick way */
} layouts[] = {
    {"", "B\n", true},
    {"puzzle,solution\r\n", "B,B\r\n", true},
    {"id,puzzle,rating\n", "N,B,N.N\n", true},
    {"", "W B  N.N # N\n", true},
    {"", "W_W,B,B,N\n", true},
    {"", "\"N\",\"N\",\"B\",\"W\"\n", true},
    {"", "R\nR\nR\nR\nR\nR\nR\nR\nR\n\n", true},
    {"", "Grid N\nR\nR\nR\nR\nR\nR\nR\nR\nR\n", true},
    {"", "S\r\nS\r\nS\r\nS\r\nS\r\nS\r\nS\r\nS\r\nS\r\n\r\n", true},
    {"", "C\nC\nC\nC\nC\nC\nC\nC\nC\n\n", true},
    {"", "F\nF\nF\n--+--\nF\nF\nF\n--+--\nF\nF\nF\n\n", true},
    {"", "Grid N\n ┌─┐\n │F│\n │F│\n │F│\n ├─┤\n │F│\n │F│\n │F│\n ├─┤\n │F│\n │F│\n │F│\n └─┘\n",
     true},
    {"", "R\nR\nR\n---------\nR\nR\nR\n---------\nR\nR\nR\n\n", true},
    {"", "{\"né\": \"W\", \"p\": \"B\", \"s\": \"B\"}\n", true},
    {"", "{\"p\": \"B\", \"note\": \"W W, W\"}\n", true},
    {"", "{\"g\": [[C], [C], [C], [C], [C], [C], [C], [C], [C]], \"grade\": \"W\"}\n", true},
    {"",
     "{\"g\": [\n \"R\",\n \"R\",\n \"R\",\n \"R\",\n \"R\",\n \"R\",\n \"R\",\n \"R\",\n "
     "\"R\"\n]}\n",
     true},
    {"", "{\"g\": \"S\\nS\\nS\\nS\\nS\\nS\\nS\\nS\\nS\\n\"}\n", true},
    {"", "[C,C,C,C,C,C,C,C,C]\n", true},
    {"", "[\"N\", \"B\"]\n", true},
    {"<all>\n", "<g id='N' d='B'/>\n", false},
    {"", "#N B\n\n", false},
    {"", "F\nF\nF\n\nF\nF\nF\n\nF\nF\nF\n\n", false},
    {"", "R\nR\nR\nR\n-\nR\nR\nR\nR\nR\n\n", false},
    {"", "[[S],[S],[S],[S],[S],[S],[S],[S],[S]]\n", false},
    {"", "R\nR\nR\nR\nR\nR\nR\nR\nR\n", false},
    {"", "N,\"[[S],[S],[S],[S],[S],[S],[S],[S],[S]]\",W\n", false},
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

/* R is bare, S has spaces, F has bars too, and C has commas and zeros. */
static void append_row(struct buffer *file, char kind, const char *row)
{
    const char *const gap = kind == 'C' ? "," : " ";
    for (unsigned i = 0; i < 9; i++)
        append(file, "%s%s%c", kind == 'F' && (i == 3 || i == 6) ? " |" : "",
               kind != 'R' && i > 0 ? gap : "", kind == 'C' && row[i] == '.' ? '0' : row[i]);
}

static void append_record(struct buffer *file, uint64_t *seed, const char *record)
{
    char board[82] = {0};
    const char *row = board + 81;
    for (const char *at = record; *at != '\0'; at++) {
        const bool is_row = strchr("RSFC", *at) != NULL;
        if (*at == 'B' || (is_row && *row == '\0')) {
            const struct sudoku sudoku = random_sudoku(seed, 3, 3, 40);
            spell_sudoku(&sudoku, board);
            row = board;
        }
        if (is_row) {
            append_row(file, *at, row);
            row += 9;
        } else if (*at == 'N' || *at == 'W') {
            append_field(file, seed, *at == 'N' ? "0123456789" : "abcxyz019_.-");
        } else if (*at == 'B') {
            append(file, "%s", board);
        } else {
            append(file, "%c", *at);
        }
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

/* Returns how many records took the quick way. */
static uint64_t assert_twins_agree(const struct buffer *file, struct sudoku_job job, size_t block)
{
    const struct span bytes = {file->bytes, file->bytes + file->size};
    const struct sudoku_format format = format_of(3, 3);
    uint64_t batched = 0;
    char *const fast = read_data_set(bytes, &format, job, block, &batched);
    job.scans_all = true;
    char *const plain = read_data_set(bytes, &format, job, block, &batched);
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

TEST(the_usual_layouts_take_the_quick_way)
{
    uint64_t seed = 3;
    for (size_t i = 0; layouts[i].is_usual; i++) {
        const struct buffer file = random_data_set(&seed, &layouts[i], 1000);
        const uint64_t batched = assert_twins_agree(&file, (struct sudoku_job){0}, USUAL_BLOCK);
        expect(batched > 800, "only %u of %s", (unsigned)batched, layouts[i].record);
        free(file.bytes);
    }
}

static char *read_with(const struct buffer *file, size_t block)
{
    const struct sudoku_format format = format_of(3, 3);
    return read_sudokus(span_of(file->bytes), &format, (struct sudoku_job){0}, block);
}

TEST(reading_by_line_finds_the_same_boards)
{
    uint64_t seed = 5;
    unsigned compared = 0;
    for (unsigned i = 0; i < 10 * COUNT(layouts); i++) {
        struct buffer file = random_data_set(&seed, &layouts[i % COUNT(layouts)], 1 + i % 5);
        char *const plain = read_with(&file, USUAL_BLOCK);
        char *const by_line = read_with(&file, BY_LINE);
        if (!strchr(plain, '!') && !starts_with(span_of(file.bytes), "[\"")) { /* no tuples */
            assert_string_equal(by_line, plain);
            compared++;
        }
        free(plain);
        free(by_line);
        free(file.bytes);
    }
    assert_true(compared > 100);
}

static struct buffer random_field(uint64_t *seed, const struct sudoku_format *format)
{
    /* Before, in a row, between rows, and after. The first two make no board. */
    static const char *const dresses[][4] = {{"", ": ", "\n", ""},
                                             {"", "", " or ", ""},
                                             {"", "", "", ""},
                                             {"", "", "\n", "\n"},
                                             {" ", " ", " \r\n", ""},
                                             {"", ", ", ", ", ""},
                                             {"", "\t", "\\n", "\\n"},
                                             {"[[", ",", "], [", "]]"},
                                             {"[[", " ", "]\n [", "]]"},
                                             {"[\"", "", "\",\n \"", "\"]"},
                                             {"[[\"", "\", \"", "\"], [\"", "\"]]"},
                                             {"[\n [\n  ", ",\n  ", "\n ],\n [\n  ", "\n ]\n]"}};
    static const char slips[] = "0._-xa1A ,\n[]\"";
    const char *const *const dress = dresses[random_below(seed, COUNT(dresses))];
    const struct sudoku sudoku =
        random_sudoku(seed, format->box_rows, format->box_columns, random_below(seed, 101));
    char cells[MAX_BOARD_CELLS + 1];
    spell_sudoku(&sudoku, cells);
    struct buffer text = {NULL, 0};
    const bool has_zeros = random_below(seed, 3) == 0;
    for (unsigned i = 0; i < format->size; i++) {
        const char *const between = i % format->side ? dress[1] : dress[2];
        append(&text, "%s%c", i == 0 ? dress[0] : between,
               cells[i] == '.' && has_zeros ? '0' : cells[i]);
    }
    append(&text, "%s", dress[3]);
    for (unsigned left = random_below(seed, 3); left-- > 0;)
        text.bytes[random_below(seed, text.size)] = slips[random_below(seed, sizeof slips - 1)];
    return text;
}

TEST(a_field_of_any_size_reads_the_same)
{
    static const unsigned boxes[][2] = {{2, 2}, {2, 3}, {3, 3}, {3, 4}, {4, 4}};
    uint64_t seed = 6;
    unsigned taken = 0;
    for (unsigned i = 0; i < 20000; i++) {
        const struct sudoku_format format = format_of(boxes[i % 5][0], boxes[i % 5][1]);
        const struct buffer text = random_field(&seed, &format);
        struct quick_board board;
        if (quick_field(&format, span_of(text.bytes), &board)) {
            char cells[MAX_BOARD_CELLS + 1] = {0};
            for (unsigned cell = 0; cell < format.size; cell++)
                cells[cell] = (char)(board.cells[cell] == '0' ? '.' : board.cells[cell]);
            char *const scanned =
                read_text(span_of(text.bytes), &format, (enum which_board)(ONLY_BOARD + i % 3));
            expect(*scanned != '!' && strstr(scanned, cells), "%s\nis %s and %s", text.bytes, cells,
                   scanned);
            free(scanned);
            taken++;
        }
        free(text.bytes);
    }
    expect(taken > 4000, "only %u took the quick way", taken);
}

TEST(a_nul_is_no_separator)
{
    static const char rows[] = "12..\n\0"
                               "34..\n\0"
                               "..1.\n\0"
                               "4..3\n";
    const struct sudoku_format format = format_of(2, 2);
    struct quick_board board;
    assert_false(quick_field(&format, (struct span){rows, rows + sizeof rows - 1}, &board));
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
        cmocka_unit_test(a_field_of_any_size_reads_the_same),
        cmocka_unit_test(a_nul_is_no_separator),
        cmocka_unit_test(the_usual_layouts_take_the_quick_way),
        cmocka_unit_test(reading_by_line_finds_the_same_boards),
        cmocka_unit_test(a_board_in_one_step_reads_as_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
