/* Damage stays where it is: in its own line of a data set, or above the blank line under a grid. */
#include "reading.h"
#include "testing.h"

#define PUZZLE "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define ANSWER "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define PAIR PUZZLE " " ANSWER "\n"

/* Returns what the file gives if `odd` stands between two records above and two below. */
static char *read_between(const char *record, struct span odd)
{
    const struct sudoku_format format = format_of(3, 3);
    struct buffer file = {NULL, 0};
    append(&file, "%s\n%s\n", record, record);
    append_bytes(&file, odd.at, span_bytes(odd));
    append(&file, "\n%s\n%s\n", record, record);
    char *const actual =
        read_sudokus(span_of(file.bytes), &format, (struct sudoku_job){.pairs = true}, USUAL_BLOCK);
    free(file.bytes);
    return actual;
}

static size_t count_lines(const char *text)
{
    return count_in(span_of(text), "\n");
}

TEST(a_line_cut_at_any_length_spoils_only_itself)
{
    static const char *const records[] = {
        "1001," PUZZLE "," ANSWER ",easy",
        "\"1001\",\"" PUZZLE "\",\"" ANSWER "\",\"easy, short\"",
        "{\"id\": 1001, \"puzzle\": \"" PUZZLE "\", \"answer\": \"" ANSWER "\", \"tags\": [\"a\"]}",
    };
    for (size_t i = 0; i < COUNT(records); i++) {
        for (size_t length = 12; length < strlen(records[i]); length++) {
            char *const actual =
                read_between(records[i], (struct span){records[i], records[i] + length});
            const struct span all = span_of(actual);
            expect(count_lines(actual) == 5 && starts_with(all, PAIR PAIR) &&
                       ends_with(all, "\n" PAIR PAIR),
                   "%.*s was read as\n%s", (int)length, records[i], actual);
            free(actual);
        }
    }
}

TEST(a_row_of_empty_fields_spoils_only_itself)
{
    static const char *const rows[] = {"1002,,,81,7.9", "1002,,,0,0.0", "1002,NaN,NaN,25,1.0"};
    for (size_t i = 0; i < COUNT(rows); i++) {
        char *const actual = read_between("1001," PUZZLE "," ANSWER ",30,2.5", span_of(rows[i]));
        expect(reads_as(actual, PAIR PAIR "!3:1\n" PAIR PAIR), "%s gave\n%s", rows[i], actual);
        free(actual);
    }
}

TEST(a_note_is_only_text)
{
    static const char *const notes[] = {"Bob's", "I'll try", "players'", "[draft", "{x", "odd :("};
    static const char *const forms[][2] = {
        {"7," PUZZLE "," ANSWER ",", ""},
        {"7," PUZZLE "," ANSWER ",\"", "\""},
        {"{\"puzzle\": \"" PUZZLE "\", \"answer\": \"" ANSWER "\", \"note\": \"", "\"}"}};
    for (size_t i = 0; i < COUNT(notes) * COUNT(forms); i++) {
        const char *const *const form = forms[i % COUNT(forms)];
        struct buffer usual = {NULL, 0};
        struct buffer odd = {NULL, 0};
        append(&usual, "%sfine%s", form[0], form[1]);
        append(&odd, "%s%s%s", form[0], notes[i / COUNT(forms)], form[1]);
        char *const actual = read_between(usual.bytes, span_of(odd.bytes));
        expect(reads_as(actual, PAIR PAIR PAIR PAIR PAIR), "%s gave\n%s", odd.bytes, actual);
        free(actual);
        free(odd.bytes);
        free(usual.bytes);
    }
}

static void append_grid(struct buffer *file, const char *rule, size_t lost_cell)
{
    for (size_t cell = 0; cell < 81; cell++) {
        if (cell != lost_cell)
            append_bytes(file, &PUZZLE[cell], 1);
        if (cell % 3 == 2)
            append(file, "%s", cell % 9 == 8 ? "\n" : "|");
        if (cell == 26 || cell == 53)
            append(file, "%s", rule);
    }
    append(file, "\n");
}

TEST(a_lost_cell_spoils_no_grid_below_a_blank_line)
{
    const struct sudoku_format format = format_of(3, 3);
    for (size_t i = 0; i < (size_t)2 * 81; i++) {
        const char *const rule = i < 81 ? "" : "-----------\n";
        struct buffer file = {NULL, 0};
        append_grid(&file, rule, i % 81);
        append_grid(&file, rule, SIZE_MAX);
        append_grid(&file, rule, SIZE_MAX);
        char *const actual =
            read_sudokus(span_of(file.bytes), &format, (struct sudoku_job){0}, USUAL_BLOCK);
        expect(*actual == '!' && count_lines(actual) == 3 &&
                   ends_with(span_of(actual), "\n" PUZZLE "\n" PUZZLE "\n"),
               "%s was read as\n%s", file.bytes, actual);
        free(actual);
        free(file.bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_cut_at_any_length_spoils_only_itself),
        cmocka_unit_test(a_row_of_empty_fields_spoils_only_itself),
        cmocka_unit_test(a_note_is_only_text),
        cmocka_unit_test(a_lost_cell_spoils_no_grid_below_a_blank_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
