/* Properties that hold in every form that a board may be written in. */
#include "reading.h"
#include "testing.h"
#include "textbook.h"

/* NULL is "". */
struct form {
    const char *head, *left, *quote, *between, *right, *between_rows, *tail;
    const char *between_boxes, *between_bands, *below_first; /* in place of the usual */
    const char *blank;                                       /* if set, for sudoku only */
};

static const struct form forms[] = {
    {.between_rows = "\n"},
    {.head = "\n\n", .left = "\t  ", .right = " ", .between_rows = "\n", .tail = "\n \n"},
    {.between = " ", .between_rows = "\n\n", .tail = "\n"},
    {.between = "\u00A0 ", .between_rows = "\n"},
    {.between = "\t", .between_rows = "\n"},
    {.between = ";", .quote = "\"", .between_rows = "\n"},
    {.between = ", ", .right = ",", .between_rows = "\n", .tail = "\n,,,\n"},
    {.left = "\"", .right = "\"", .between_rows = "\n"},
    {.left = "| ",
     .between = " | ",
     .right = " |",
     .between_rows = "\n",
     .below_first = "\n|:--|--:|\n"},
    {.head = "╔══╗\n",
     .left = "║",
     .between = "│",
     .right = "║",
     .between_rows = "\n╟──╢\n",
     .tail = "\n╚══╝"},
    {.head = "Sunday's puzzle, no. 12 [easy]\n\n```\n",
     .between = " ",
     .between_rows = "\n",
     .tail = "\n```\nGood luck!"},
    {.head = "[",
     .left = "[",
     .quote = "\"",
     .between = ",",
     .right = "]",
     .between_rows = ",",
     .tail = "]"},
    {.head = "board = [\n",
     .left = " '",
     .right = "',",
     .between_rows = "\n",
     .tail = "\n]\nOutput:\ntrue"},
    {.head = "[", .left = "[\"", .right = "\"]", .between_rows = ",\n", .tail = "]"},
    {.head = "char b[9][9] = {\n",
     .left = "{",
     .quote = "'",
     .between = ",\n",
     .right = "}, // a row",
     .between_rows = "\n",
     .tail = "\n};"},
    {.head = "array([",
     .left = "[",
     .between = " ",
     .right = "]",
     .between_rows = "\n ",
     .tail = "])",
     .blank = "0."},
    {.head = "{\"id\": 1, \"rows\": [",
     .left = "[",
     .between = ",",
     .right = "]",
     .between_rows = ",",
     .tail = "]}",
     .blank = "null"},
    {.between = ",", .between_rows = "\n", .blank = ""},
    {.between = "\t", .between_rows = "\n", .blank = ""},
    {.between = " ", .between_rows = "\n", .blank = "-1"},
    {.between_rows = "\n", .blank = "_"},
    {.between_rows = "\n", .between_boxes = " ", .between_bands = "\n\n", .blank = "x"},
    {.between = " ",
     .between_rows = "\n",
     .between_boxes = " |",
     .between_bands = "\n---+---\n",
     .blank = "*"},
    {.head = "+--+\n",
     .left = "|",
     .between = "|",
     .right = "|",
     .between_rows = "\n+--+\n",
     .blank = " "},
    {.head = "id,puzzle\n7,", .tail = ",2.5\n", .blank = "0"},
    {.head = "<all>\n<game data='", .tail = "'/>\n</all>", .blank = "?"},
    {.head = "{\"puzzle\": \"", .tail = "\"}", .blank = "."},
};

struct table {
    unsigned rows, columns, box_rows, box_columns;
    char cells[MAX_BOARD_CELLS][5];
};

static void put(struct buffer *out, const char *special, const char *usual)
{
    const char *const text = special ? special : usual;
    append(out, "%s", text ? text : "");
}

static void write_row(struct buffer *out, const struct form *form, const struct table *table,
                      unsigned row)
{
    put(out, NULL, form->left);
    for (unsigned column = 0; column < table->columns; column++) {
        const char *const cell = table->cells[row * table->columns + column];
        if (column > 0)
            put(out, column % table->box_columns == 0 ? form->between_boxes : NULL, form->between);
        put(out, NULL, form->quote);
        put(out, *cell == '.' ? form->blank : NULL, cell);
        put(out, NULL, form->quote);
    }
    put(out, NULL, form->right);
}

static void put_unit(struct buffer *out, uint32_t unit, bool big_endian)
{
    const unsigned char bytes[] = {(unsigned char)unit, (unsigned char)(unit >> 8),
                                   (unsigned char)unit};
    append_bytes(out, bytes + big_endian, 2);
}

/* Encodings: UTF-8, with a BOM, and UTF-16 each way round. */
static void put_character(struct buffer *out, uint32_t c, unsigned encoding)
{
    char bytes[4];
    if (encoding < 2) {
        append_bytes(out, bytes, (size_t)(utf8_put(bytes, c) - bytes));
        return;
    }
    if (c >= 0x10000)
        put_unit(out, 0xD800 + ((c - 0x10000) >> 10), encoding == 3);
    put_unit(out, c >= 0x10000 ? 0xDC00 + (c & 0x3FF) : c, encoding == 3);
}

/* With a random encoding and line ending. */
static struct buffer save(uint64_t *seed, const struct form *form, const struct table *table)
{
    struct buffer text = {NULL, 0};
    put(&text, NULL, form->head);
    for (unsigned row = 0; row < table->rows; row++) {
        const char *const in_band = row == 1 ? form->below_first : NULL;
        if (row > 0)
            put(&text, row % table->box_rows == 0 ? form->between_bands : in_band,
                form->between_rows);
        write_row(&text, form, table, row);
    }
    put(&text, NULL, form->tail);

    const unsigned encoding = random_below(seed, 4);
    const unsigned ending = random_below(seed, 3);
    struct buffer file = {NULL, 0};
    if (encoding > 0)
        put_character(&file, 0xFEFF, encoding);
    for (const char *at = text.bytes; *at != '\0';) {
        const uint32_t c = utf8_next(&at);
        if (c == '\n' && ending > 0)
            put_character(&file, '\r', encoding);
        if (c != '\n' || ending < 2)
            put_character(&file, c, encoding);
    }
    free(text.bytes);
    return file;
}

static struct buffer save_sudoku(uint64_t *seed, const struct form *form,
                                 const struct sudoku *board)
{
    struct table table = {board->side, board->side, board->box_rows, board->box_columns, {{0}}};
    char text[MAX_BOARD_CELLS + 1];
    spell_sudoku(board, text);
    for (size_t cell = 0; text[cell] != '\0'; cell++)
        table.cells[cell][0] = text[cell];
    return save(seed, form, &table);
}

static size_t random_block(uint64_t *seed)
{
    return 4 + random_below(seed, 200);
}

/* Rows of blanks are told from rules by the board's other blanks, so it needs one. */
static bool has_row_with_blank_and_clue(const struct sudoku *board)
{
    for (unsigned cell = 1; cell < board->side * board->side; cell++) {
        if (cell % board->side > 0 && !board->cells[cell] != !board->cells[cell - 1])
            return true;
    }
    return false;
}

TEST(any_sudoku_reads_back_the_same)
{
    static const unsigned boxes[][2] = {{3, 3}, {2, 2}, {2, 3}, {3, 3},
                                        {4, 3}, {4, 4}, {3, 3}, {5, 5}};
    uint64_t seed = 1;
    for (unsigned i = 0; i < 200 * COUNT(forms); i++) {
        const unsigned *const box = boxes[random_below(&seed, COUNT(boxes))];
        const struct sudoku board = random_sudoku(&seed, box[0], box[1], random_below(&seed, 101));
        if (!has_row_with_blank_and_clue(&board))
            continue;
        const struct sudoku_format format = format_of(box[0], box[1]);
        const struct buffer file = save_sudoku(&seed, &forms[i % COUNT(forms)], &board);
        char *const actual = read_sudokus((struct span){file.bytes, file.bytes + file.size},
                                          &format, (struct sudoku_job){0}, random_block(&seed));
        char wanted[MAX_BOARD_CELLS + 1];
        spell_sudoku(&board, wanted);
        expect(reads_as(actual, wanted), "form %u: %s was read as\n%s", i % (unsigned)COUNT(forms),
               wanted, actual);
        free(actual);
        free(file.bytes);
    }
}

TEST(any_letter_board_reads_back_the_same)
{
    static const char *const letters[] = {"A", "B",  "z",  "Q", "É", "E\u0301",
                                          "я", "日", "𠮷", "@", "!"};
    enum { MARKS = 2 }; /* those at the end, which in a lone row may part rows */
    uint64_t seed = 2;
    unsigned doubted = 0;
    for (unsigned i = 0; i < 200 * COUNT(forms); i++) {
        const struct form *const form = &forms[i % COUNT(forms)];
        if (form->blank)
            continue;
        struct table table = {1 + random_below(&seed, 7), 0, 99, 99, {{0}}};
        struct buffer wanted = {NULL, 0};
        table.columns = 2 + random_below(&seed, 6);
        for (unsigned cell = 0; cell < table.rows * table.columns; cell++) {
            snprintf(table.cells[cell], sizeof *table.cells, "%s",
                     letters[random_below(&seed, COUNT(letters) - (table.rows == 1 ? MARKS : 0))]);
            const bool is_apart = strcmp(table.cells[cell], "E\u0301") == 0;
            append(&wanted, "%s%s", is_apart ? "É" : table.cells[cell],
                   (cell + 1) % table.columns ? "" : "/");
        }
        const struct buffer file = save(&seed, form, &table);
        char *const actual =
            read_letters((struct span){file.bytes, file.bytes + file.size}, random_block(&seed));
        /* "A@B" may be two cells and a separator, and "яzzz" a title among capitals. */
        const bool is_doubted =
            strstr(actual, "part the cells") || strstr(actual, "a row or a note");
        doubted += is_doubted;
        expect(is_doubted || reads_as(actual, wanted.bytes), "form %u: %s was read as\n%s",
               i % (unsigned)COUNT(forms), wanted.bytes, actual);
        free(actual);
        free(file.bytes);
        free(wanted.bytes);
    }
    expect(doubted < 30, "%u boards were refused", doubted);
}

/* Where blanks are empty fields, a file cut just before its last cell is a whole file of another
 * board, so there the repeat is kept out of that cell. Elsewhere it is put there half the time. */
static struct sudoku random_invalid(uint64_t *seed, const struct form *form)
{
    const bool last_may_matter = !form->blank || *form->blank != '\0';
    const bool in_last = last_may_matter && random_below(seed, 2);
    const struct sudoku valid = random_sudoku(seed, 3, 3, 50);
    for (;;) {
        struct sudoku board = valid;
        const uint32_t cell = in_last ? 80 : random_below(seed, 80);
        board.cells[80] = last_may_matter ? board.cells[80] : 0;
        board.cells[cell] = (uint8_t)(1 + random_below(seed, 9));
        if (!textbook_valid(&board))
            return board;
    }
}

TEST(an_invalid_board_cut_at_any_length_never_passes)
{
    uint64_t seed = 3;
    for (unsigned i = 0; i < 4 * COUNT(forms); i++) {
        const struct form *const form = &forms[i % COUNT(forms)];
        const struct sudoku board = random_invalid(&seed, form);
        const struct buffer file = save_sudoku(&seed, form, &board);
        for (size_t size = 0; size <= file.size; size++) {
            expect(!passes_as_sudoku((struct span){file.bytes, file.bytes + size}),
                   "form %u passes when cut to %u bytes", i % (unsigned)COUNT(forms),
                   (unsigned)size);
        }
        free(file.bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_sudoku_reads_back_the_same),
        cmocka_unit_test(any_letter_board_reads_back_the_same),
        cmocka_unit_test(an_invalid_board_cut_at_any_length_never_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
