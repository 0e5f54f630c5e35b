/* Fills in the tables that say what each character is. */
#include "tokens.h"

static void fill_tables(struct sudoku_format *format)
{
    static const char *const characters[] = {
        /* in the order of the kinds */
        "\r\n", "", " \v\f\x1A\x1B`/!~$", ",;\t|&", ":=#%<>", "[{(", "]})", "\"'", "\\"};
    memset(format->kind_of + 1, TOKEN_TEXT, 0x7F);
    memset(format->kind_of + 0x80, TOKEN_UNSURE, 0x80);
    for (size_t kind = 0; kind <= TOKEN_UNSURE; kind++) {
        for (const char *c = characters[kind]; *c != '\0'; c++)
            format->kind_of[(unsigned char)*c] = (uint8_t)kind;
    }

    static const char blanks[] = "-_*+.0?xX"; /* the first six in the order of their marks */
    memset(format->value_of, NOT_A_CELL, sizeof format->value_of);
    memset(format->mark_of, OTHER_MARK, sizeof format->mark_of);
    for (unsigned i = 0; blanks[i] != '\0'; i++) {
        format->value_of[(unsigned char)blanks[i]] = BLANK;
        format->mark_of[(unsigned char)blanks[i]] = (uint8_t)(i < 6 ? 2U << i : OTHER_MARK);
    }
}

void sudoku_format_set(struct sudoku_format *format, unsigned box_rows, unsigned box_columns,
                       const char *symbols)
{
    const unsigned side = box_rows * box_columns;
    *format = (struct sudoku_format){box_rows, box_columns, side, side * side, .symbols = {'.'}};
    format->own_symbols = symbols != NULL;
    fill_tables(format);
    symbols = symbols ? symbols : "123456789ABCDEFGHIJKLMNOP";
    for (uint8_t value = 1; value <= side; value++) {
        const uint32_t c = format->symbols[value] = utf8_next(&symbols);
        if (c >= 0x80)
            continue;
        format->kind_of[c] = TOKEN_TEXT;
        format->mark_of[c] = OTHER_MARK;
        format->value_of[c] = value;
        if (!format->own_symbols)
            format->value_of[c | 0x20] = value; /* a small letter */
    }
}
