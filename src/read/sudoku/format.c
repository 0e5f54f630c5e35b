/* Fills in the tables that say what each byte is. */
#include "format.h"

#include "tokens.h"

static void fill_token_kinds(struct sudoku_format *format)
{
    static const char *const characters[] = {
        [TOKEN_BREAK] = "\r\n",       [TOKEN_TEXT] = "",       [TOKEN_SPACE] = " \v\f\x1A\x1B`/!~$",
        [TOKEN_SEPARATOR] = ",;\t|&", [TOKEN_STOP] = ":=#%<>", [TOKEN_OPEN] = "[{(",
        [TOKEN_CLOSE] = "]})",        [TOKEN_QUOTE] = "\"'",   [TOKEN_UNSURE] = "\\"};
    memset(format->kind_of, TOKEN_TEXT, 0x80);
    memset(format->kind_of + 0x80, TOKEN_UNSURE, 0x80);
    format->kind_of['\0'] = TOKEN_BREAK;
    for (size_t kind = 0; kind <= TOKEN_UNSURE; kind++) {
        for (const char *c = characters[kind]; *c != '\0'; c++)
            format->kind_of[(unsigned char)*c] = (uint8_t)kind;
    }
}

static void fill_blanks(struct sudoku_format *format)
{
    static const struct {
        unsigned char character;
        uint8_t mark;
    } blanks[] = {{'.', DOT},  {'0', ZERO},       {'-', DASH},       {'_', UNDERSCORE}, {'*', STAR},
                  {'+', PLUS}, {'?', OTHER_MARK}, {'x', OTHER_MARK}, {'X', OTHER_MARK}};
    memset(format->value_of, NOT_A_CELL, sizeof format->value_of);
    memset(format->mark_of, OTHER_MARK, sizeof format->mark_of);
    for (size_t i = 0; i < sizeof blanks / sizeof *blanks; i++) {
        format->value_of[blanks[i].character] = BLANK;
        format->mark_of[blanks[i].character] = blanks[i].mark;
    }
}

/* A symbol is a symbol, whatever else its character would have been. */
static void add_symbol(struct sudoku_format *format, uint8_t value, uint32_t c)
{
    format->symbols[value] = c;
    if (c >= 0x80)
        return;
    format->kind_of[c] = TOKEN_TEXT;
    format->mark_of[c] = OTHER_MARK;
    format->value_of[c] = value;
    if (!format->own_symbols)
        format->value_of[c | 0x20] = value; /* a small letter */
}

void sudoku_format_set(struct sudoku_format *format, unsigned box_rows, unsigned box_columns,
                       const char *symbols)
{
    const unsigned side = box_rows * box_columns;
    *format = (struct sudoku_format){.box_rows = box_rows,
                                     .box_columns = box_columns,
                                     .side = side,
                                     .size = side * side,
                                     .own_symbols = symbols != NULL,
                                     .symbols = {'.'}};
    fill_token_kinds(format);
    fill_blanks(format);
    const char *next = symbols ? symbols : "123456789ABCDEFGHIJKLMNOP";
    for (uint8_t value = 1; value <= side; value++)
        add_symbol(format, value, utf8_next(&next));
}

bool advise_boxes(const struct sudoku_format *format, size_t side, struct trouble *trouble)
{
    bool has_advised = false;
    if (side == format->side || side > GRIDCHECK_MAX_SIDE || format->own_symbols)
        return false;
    for (size_t rows = 2; rows < side; rows++) {
        if (side % rows != 0)
            continue;
        trouble_add(trouble, "%s --box=%ux%u", strstr(trouble->message, "--box=") ? " or" : ": try",
                    (unsigned)rows, (unsigned)(side / rows));
        trouble->remedy[0] = '\0';
        has_advised = true;
    }
    return has_advised;
}
