/* Two properties of the margin, over random forms and decorations. */
#include "reading.h"
#include "testing.h"
#include "textbook.h"

#define PICK(seed, array) ((array)[random_below(seed, COUNT(array))])

static const char *const notes[] = {"",
                                    "",
                                    "\n",
                                    "Sunday puzzle no. 12\n",
                                    "# seed 1206619459572574490\n",
                                    "Good luck, have fun!\n\n",
                                    "```\n",
                                    "Saved 2025-06-08 at 14:03:59\n",
                                    "<set>\n",
                                    "\nHint: row 1 starts 5, 3, 4\n"};

/* What stands around a board, around each row, and between cells. */
static void append_sudoku(struct buffer *out, uint64_t *seed, const struct sudoku *board)
{
    static const char *const wrappers[][2] = {{"", "\n"},
                                              {"Answer: ", "\n"},
                                              {"<answer>", "</answer>\n"},
                                              {"b = (", ")\n"},
                                              {"[", "]\n"},
                                              {"```", "```\n"},
                                              {"#2 ", "\n"},
                                              {"7,\"", "\",easy\n"},
                                              {"{\"reply\": \"It is ", ".\"}\n"},
                                              {"{\"id\": 4, \"grid\": [", "]}\n"}};
    static const char *const rows[][3] = {{"", "", "\n"},
                                          {"", "", ""},
                                          {"", "", " "},
                                          {"", "", "/"},
                                          {"", "", "\\n"},
                                          {"[", "]", ", "},
                                          {"(", ")", ",\n"},
                                          {"'", "'", ",\n"},
                                          {"<row>", "</row>", "\n"},
                                          {"INFO solver: ", "", "\n"},
                                          {"", "  // checked by hand", "\n"},
                                          {"| ", " |", "\n"},
                                          {"", " \\\\", "\n"},
                                          {"", "", "\n\n"}};
    static const char *const betweens[] = {"", "", " ", ",", ", ", "\t", " | ", " & ", "</td><td>"};
    static const char *const blanks[] = {".", "0", "_", "x", "-1", "NaN", "null", "X", "nil"};
    const char *const *const wrapper = PICK(seed, wrappers);
    const char *const *const row = PICK(seed, rows);
    const char *const between = PICK(seed, betweens);
    const size_t kinds =
        *between == '\0' ? 4
                         : COUNT(blanks) - (*row[0] != '\0' || *row[1] != '\0' || *row[2] != '\n' ||
                                            strlen(between) > 1 || wrapper != wrappers[0]);
    const char *const blank = blanks[random_below(seed, kinds)];
    append(out, "%s", wrapper[0]);
    for (unsigned cell = 0; cell < 81; cell++) {
        append(out, "%s", cell % 9 == 0 ? row[0] : between);
        if (board->cells[cell] == 0)
            append(out, "%s", blank);
        else
            append(out, "%u", board->cells[cell]);
        if (cell % 9 == 8)
            append(out, "%s%s", row[1], cell == 80 ? "" : *row[2] == '\0' ? between : row[2]);
    }
    append(out, "%s", wrapper[1]);
}

TEST(a_file_with_an_invalid_sudoku_never_passes)
{
    uint64_t seed = 1;
    unsigned passed = 0;
    for (unsigned i = 0; i < 20000; i++) {
        const unsigned boards = 1 + random_below(&seed, 3);
        const unsigned invalid = i % 10 ? random_below(&seed, boards) : boards;
        struct buffer file = {NULL, 0};
        for (unsigned k = 0; k < boards; k++) {
            struct sudoku board = random_sudoku(&seed, 3, 3, 50 + random_below(&seed, 51));
            while (k == invalid && textbook_valid(&board))
                scribble(&seed, &board);
            append(&file, "%s", PICK(&seed, notes));
            append_sudoku(&file, &seed, &board);
        }
        append(&file, "%s", PICK(&seed, notes));
        const bool passes = passes_as_sudoku(span_of(file.bytes));
        expect(!passes || invalid == boards, "case %u passes:\n%s", i, file.bytes);
        passed += passes;
        free(file.bytes);
    }
    expect(passed > 100, "only %u passed", passed); /* so it is not that everything is refused */
}

/* One row may have something before it or after it, or two of its cells run together. */
static void append_letter_row(struct buffer *out, uint64_t *seed, const char *cells,
                              const char *between, bool is_dressed)
{
    static const char *const dresses[][2] = {
        {"", "  LLAMA"},       {"", "  HALL HILL HULL"}, {"Board: ", ""}, {"", "  # the edge"},
        {"", " (start here)"}, {"", ",,HELLO"},          {"\t", " "},     {"", ""}};
    const char *const *const dress = is_dressed ? PICK(seed, dresses) : dresses[COUNT(dresses) - 1];
    const bool runs_together = is_dressed && dress == dresses[COUNT(dresses) - 1];
    append(out, "%s", dress[0]);
    for (size_t i = 0; cells[i] != '\0'; i++)
        append(out, "%s%c", i == 0 || (i == 2 && runs_together) ? "" : between, cells[i]);
    append(out, "%s\n", dress[1]);
}

TEST(a_letter_board_is_read_whole_or_refused_or_warned_of)
{
    static const char *const betweens[] = {"", " ", ",", "\t", " | ", ";"};
    static const char *const words[] = {"", "", "\nWords:\nCAT\nHORSE\n", "\nCROCODILE\nOX\n",
                                        "CAT, DOG, HORSE\n"};
    uint64_t seed = 2;
    unsigned whole = 0;
    for (unsigned i = 0; i < 20000; i++) {
        const unsigned rows = 3 + random_below(&seed, 5);
        const unsigned columns = 4 + random_below(&seed, 6);
        const unsigned dressed = random_below(&seed, 2 * (size_t)rows);
        const char *const between = PICK(&seed, betweens);
        const bool double_spaced = random_below(&seed, 6) == 0;
        struct buffer file = {NULL, 0};
        struct buffer wanted = {NULL, 0};
        append(&wanted, "%s", "");
        append(&file, "%s", PICK(&seed, notes));
        for (unsigned row = 0; row < rows; row++) {
            char cells[16] = {0};
            for (unsigned column = 0; column < columns; column++)
                cells[column] = (char)('A' + random_below(&seed, 26));
            append_letter_row(&file, &seed, cells, between, row == dressed);
            append(&file, "%s", double_spaced && row + 1 < rows ? "\n" : "");
            append(&wanted, "%s/", cells);
        }
        append(&file, "%s", PICK(&seed, words));
        append(&file, "%s", PICK(&seed, notes));
        char *const actual = read_letters(span_of(file.bytes), USUAL_BLOCK);
        whole += strcmp(actual, wanted.bytes) == 0;
        expect(strcmp(actual, wanted.bytes) == 0 || *actual == '!' ||
                   strstr(actual, " warning at "),
               "case %u:\n%s\nwas read as %s", i, file.bytes, actual);
        free(actual);
        free(file.bytes);
        free(wanted.bytes);
    }
    assert_true(whole > 8000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_with_an_invalid_sudoku_never_passes),
        cmocka_unit_test(a_letter_board_is_read_whole_or_refused_or_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
