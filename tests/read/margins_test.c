/* Properties of the margin, over random forms and decorations. */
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

static void append_cell(struct buffer *out, unsigned value, const char *blank)
{
    if (value == 0)
        append(out, "%s", blank);
    else
        append(out, "%u", value);
}

/* What stands around a board, around each row, and between cells. A board is more often than not
 * in a form that is read, so that files pass or fail by their boards. */
static void append_sudoku(struct buffer *out, uint64_t *seed, const struct sudoku *board)
{
    static const char *const wrappers[][2] = {{"\n", "\n\n"},
                                              {"<answer>", "</answer>\n"},
                                              {"b = (", ")\n"},
                                              {"[", "]\n"},
                                              {"```\n", "\n```\n"},
                                              {"Answer: ", "\n"},
                                              {"#2 ", "\n"},
                                              {"7,\"", "\",easy\n"},
                                              {"{\"reply\": \"It is ", ".\"}\n"},
                                              {"{\"id\": 4, \"grid\": [", "]}\n"}};
    static const char *const rows[][3] = {{"", "", "\n"},
                                          {"[", "]", ", "},
                                          {"(", ")", ",\n"},
                                          {"<row>", "</row>", "\n"},
                                          {"| ", " |", "\n"},
                                          {"", " \\\\", "\n"},
                                          {"", "", "\n\n"},
                                          {"", "", ""},
                                          {"", "", " "},
                                          {"", "", "/"},
                                          {"", "", "\\n"},
                                          {"'", "'", ",\n"},
                                          {"INFO solver: ", "", "\n"},
                                          {"", "  // checked by hand", "\n"}};
    static const char *const betweens[] = {"", " ", ",", ", ", "\t", " | ", " & ", "</td><td>"};
    static const char *const blanks[] = {".", "0", "_", "x", "-1", "NaN", "null", "X", "nil"};
    const bool is_usual = random_below(seed, 3) > 0;
    const char *const *const wrapper = wrappers[random_below(seed, is_usual ? 5 : COUNT(wrappers))];
    const char *const *const row = rows[random_below(seed, is_usual ? 7 : COUNT(rows))];
    const char *const between = betweens[random_below(seed, COUNT(betweens) - is_usual)];
    const bool is_plain_csv = row == rows[0] && wrapper == wrappers[0] && *between == ',';
    const char *const blank =
        blanks[random_below(seed, *between == '\0' ? 4 : COUNT(blanks) - !is_plain_csv)];
    append(out, "%s", wrapper[0]);
    for (unsigned cell = 0; cell < 81; cell++) {
        append(out, "%s", cell % 9 == 0 ? row[0] : between);
        append_cell(out, board->cells[cell], blank);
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
    expect(passed >= 1550, "only %u of the 2,000 valid files passed", passed);
}

/* The first `rows` rows, with some cells in a dress, and perhaps with every 1 mistyped. */
static void append_reply(struct buffer *out, uint64_t *seed, const struct sudoku *board,
                         unsigned rows)
{
    static const char *const dresses[][2] = {{"", ""},
                                             {"**", "**"},
                                             {"__", "__"},
                                             {"\\mathbf{", "}"},
                                             {"(", ")"},
                                             {"<b>", "</b>"},
                                             {"\\color{red}{", "}"},
                                             {"`", "`"},
                                             {"\\uff1", ""},
                                             {"", "\uFE0F\u20E3"},
                                             {"<span class=new>", "</span>"},
                                             {"*", "*"}};
    static const char *const lines[][2] = {{"", "\n"},
                                           {"| ", " |\n"},
                                           {"Row #: ", "\n"},
                                           {"#. ", "\n"},
                                           {"- **Line #** is ", " (done)\n"},
                                           {"[", "],\n"},
                                           {"", " \\\\\n\\hline\n"},
                                           {"> ", "\n\n"},
                                           {"", " / "}};
    static const char *const betweens[] = {" ", ", ", " | ", " & "};
    static const char *const openings[] = {"Wait.\n", "\n### Final answer\n",
                                           "No. I meant:\n\n```\n"};
    const char *const *const dress = PICK(seed, dresses);
    const char *const *const line = lines[random_below(seed, COUNT(lines) - (rows < 9))];
    const char *const between = PICK(seed, betweens);
    const unsigned every = 1 + random_below(seed, 3);
    const bool has_typos = dress == dresses[0] && random_below(seed, 2);
    append(out, "%s", PICK(seed, openings));
    for (unsigned cell = 0; cell < 9 * rows; cell++) {
        for (const char *c = cell % 9 == 0 ? line[0] : between; *c != '\0'; c++)
            append(out, "%c", *c == '#' ? '1' + (int)cell / 9 : *c);
        const char *const *const own = cell % every == 0 ? dress : dresses[0];
        append(out, "%s%c%s%s", own[0],
               has_typos && board->cells[cell] == 1 ? 'l' : '0' + board->cells[cell], own[1],
               cell % 9 == 8 ? line[1] : "");
    }
    append(out, "\nEach row has the digits 1-9.\n");
}

TEST(a_draft_is_never_graded_in_place_of_the_answer)
{
    const struct sudoku_format format = format_of(3, 3);
    uint64_t seed = 3;
    unsigned graded = 0;
    for (unsigned i = 0; i < 10000; i++) {
        const struct sudoku draft = random_sudoku(&seed, 3, 3, 100);
        struct sudoku answer = i % 4 < 2 ? random_sudoku(&seed, 3, 3, 100) : draft;
        answer.cells[80] = answer.cells[79]; /* so it may differ from the draft only here */
        struct buffer file = {NULL, 0};
        char text[82];
        spell_sudoku(&draft, text);
        for (size_t row = 0; row < 9; row++)
            append(&file, "%.9s%s", text + 9 * row, i % 3 == 0 && row < 8 ? "" : "\n");
        append_reply(&file, &seed, &answer, i % 4 == 0 ? 3 + random_below(&seed, 6) : 9);

        char *const actual = read_text(span_of(file.bytes), &format, LAST_BOARD);
        spell_sudoku(&answer, text);
        graded += strstr(actual, text) != NULL;
        expect(*actual == '!' || strstr(actual, text), "case %u:\n%s\nwas read as %s", i,
               file.bytes, actual);
        free(actual);
        free(file.bytes);
    }
    expect(graded > 3650, "only %u answers were graded", graded);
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

TEST(a_letter_board_is_read_whole_or_refused)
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
        expect(strcmp(actual, wanted.bytes) == 0 || *actual == '!', "case %u:\n%s\nwas read as %s",
               i, file.bytes, actual);
        free(actual);
        free(file.bytes);
        free(wanted.bytes);
    }
    expect(whole > 15200, "only %u were read whole", whole);
}

/* Drops the spaces and slashes, since a list's only line is parted at its spaces. */
static void squeeze(char *text)
{
    for (const char *from = text; (*text = *from) != '\0'; from++)
        text += *from != ' ' && *from != '/';
}

TEST(every_entry_under_a_heading_for_words_is_checked_or_refused)
{
    static const char *const entries[] = {"CAT",
                                          "Horse",
                                          "otter",
                                          "ICE CREAM",
                                          "New York",
                                          "Disk drive",
                                          "Lord of the Rings",
                                          "All Creatures Great And Small",
                                          "Catch 22",
                                          "St. Louis",
                                          "T-shirt",
                                          "Yahoo!",
                                          "Who framed Roger Rabbit?",
                                          "WORDS",
                                          "KEY",
                                          "SOLUTION",
                                          "1984",
                                          "AC/DC",
                                          "Once upon a time",
                                          "WORD SEARCH",
                                          "crêpe"};
    static const char *const headings[] = {"Words:\n", "\nWords to find:\n\n",
                                           "\nWORD BANK\n---------\n", "\n## Words\n\n",
                                           "\n**Word list:**\n"};
    static const char *const bullets[] = {"", "", "- ", "1. ", "  "};
    uint64_t seed = 4;
    unsigned read = 0;
    for (unsigned i = 0; i < 20000; i++) {
        struct buffer file = {NULL, 0};
        const char *const bullet = PICK(&seed, bullets);
        const bool is_double_spaced = random_below(&seed, 4) == 0;
        const char *listed[6];
        const unsigned count = 1 + random_below(&seed, COUNT(listed));
        append(&file, "%sA B C E\nS F C S\nA D E E\n%s", PICK(&seed, notes), PICK(&seed, headings));
        for (unsigned k = 0; k < count; k++)
            append(&file, "%s%s\n%s", bullet, listed[k] = PICK(&seed, entries),
                   is_double_spaced ? "\n" : "");
        append(&file, "\n%s", PICK(&seed, notes));

        char *const actual = read_own_words(span_of(file.bytes), USUAL_BLOCK);
        const bool is_refused = *actual == '!' || *actual == '\0';
        read += !is_refused;
        squeeze(actual);
        for (unsigned k = 0; k < count && !is_refused; k++) {
            char wanted[40];
            snprintf(wanted, sizeof wanted, "%s", listed[k]);
            squeeze(wanted);
            expect(strstr(actual, wanted), "case %u:\n%s\nlost %s: %s", i, file.bytes, listed[k],
                   actual);
        }
        free(actual);
        free(file.bytes);
    }
    /* Each list with a word such as "Yahoo!" or "AC/DC" is refused. */
    expect(read > 10000, "only %u lists were read", read);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_with_an_invalid_sudoku_never_passes),
        cmocka_unit_test(a_draft_is_never_graded_in_place_of_the_answer),
        cmocka_unit_test(a_letter_board_is_read_whole_or_refused),
        cmocka_unit_test(every_entry_under_a_heading_for_words_is_checked_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
