#include "symbols.h"

#include "read/fields.h"

#include <stdlib.h>

static const char blank_marks[] = "._*-?x0"; /* in the order of their bits */
static const char default_symbols[] = "123456789ABCDEFGHIJKLMNOP";

/* What a character is if it is neither a symbol nor a blank. */
static uint8_t role_of(uint32_t c)
{
    if (c < ' ' || is_separator(c) || is_one_of(c, "\"'`<>[]{}()/\\&") ||
        (c >= 0x2500 && c <= 0x257F))
        return JOINS;
    return is_one_of(c, ":=#%") ? PARTS : NOT_A_CELL;
}

static bool add_symbol(struct sudoku_format *format, uint32_t c, unsigned value,
                       struct trouble *trouble)
{
    const bool is_reserved = is_separator(c) || (c < 128 && c != '&' && role_of(c) != NOT_A_CELL);
    if (c == '.' || c == NOT_UTF8 || is_reserved || is_accent(c))
        return fail(trouble, NOWHERE,
                    "--symbols: symbol %u is a dot, separator, bracket, quote or loose accent; "
                    "use letters and digits",
                    value);
    for (unsigned earlier = 1; earlier < value; earlier++) {
        if (format->symbols[earlier] == c)
            return fail(trouble, NOWHERE, "--symbols: symbols %u and %u are the same", earlier,
                        value);
    }
    format->symbols[value] = c;
    if (c < 128) {
        format->value_of[c] = (uint8_t)value;
        format->spelling_of[c] = 0;
    }
    if (!format->own_symbols && is_ascii_letter(c))
        format->value_of[c | 0x20] = (uint8_t)value;
    return true;
}

bool sudoku_format_set(struct sudoku_format *format, unsigned box_rows, unsigned box_columns,
                       const char *symbols, struct trouble *trouble)
{
    const unsigned side = box_rows * box_columns;
    *format = (struct sudoku_format){.box_rows = box_rows,
                                     .box_columns = box_columns,
                                     .side = side,
                                     .size = side * side,
                                     .own_symbols = symbols != NULL,
                                     .symbols = {'.'}};
    for (uint32_t c = 0; c < 128; c++)
        format->value_of[c] = role_of(c);
    for (unsigned bit = 0; blank_marks[bit] != '\0'; bit++) {
        format->value_of[(unsigned char)blank_marks[bit]] = 0;
        format->spelling_of[(unsigned char)blank_marks[bit]] = (uint8_t)(1U << bit);
    }
    const size_t count = symbols ? span_characters(span_of(symbols)) : side;
    if (count != side)
        return fail(trouble, NOWHERE,
                    "--symbols has %lu symbols, but a side of %u needs %u; see --box",
                    (unsigned long)count, side, side);

    const char *next = symbols ? symbols : default_symbols;
    for (unsigned value = 1; value <= side; value++) {
        if (!add_symbol(format, utf8_next(&next), value, trouble))
            return false;
    }
    return true;
}

uint8_t wide_character_value(const struct sudoku_format *format, uint32_t c)
{
    for (unsigned value = 1; value <= format->side; value++) {
        if (format->symbols[value] == c)
            return (uint8_t)value;
    }
    return role_of(c);
}

static bool is_zero(uint32_t c)
{
    return c == '0';
}

/* A whole number from -1 to 99, however it is spelled: 5, 05, 5.0 or 5.000e+00. */
static bool read_whole_number(struct span field, int *number)
{
    struct span rest = {field.at + (*field.at == '-'), field.end};
    uint64_t digits = 0;
    if (span_bytes(field) > 32 || !take_number(&rest, &digits) || rest.at - field.at > 2)
        return false;
    *number = *field.at == '-' ? -(int)digits : (int)digits;
    if (is_empty(rest))
        return *number >= -1;
    if (*rest.at == '.' && span_bytes(rest) > 1 &&
        is_empty(trim_front((struct span){rest.at + 1, rest.end}, is_zero)))
        return *number >= -1;
    if (!contains(rest, 'e') && !contains(rest, 'E'))
        return false;

    char *end = NULL;
    const double value = strtod(field.at, &end);
    if (end != field.end || !is_one_of((unsigned char)*rest.at, ".eE") || value < -1 || value > 99)
        return false;
    *number = (int)value;
    return *number == value;
}

struct cell field_cell(const struct sudoku_format *format, struct span field)
{
    if (is_empty(field))
        return (struct cell){0, SPELLED_EMPTY};
    const char *after = field.at;
    const uint32_t c = utf8_next(&after);
    if (after == field.end) {
        const struct cell cell = character_cell(format, c);
        if (cell.value == NOT_A_CELL && (c == 'X' || c == '+'))
            return (struct cell){0, c == 'X' ? SPELLED_WORD : SPELLED_PLUS};
        return cell;
    }
    int number = -1;
    if (!is_null(field) && !read_whole_number(field, &number))
        return (struct cell){NOT_A_CELL, 0};
    if (number < 0)
        return (struct cell){0, SPELLED_WORD};
    if (number <= 9)
        return character_cell(format, (uint32_t)('0' + number));
    const bool is_symbol = !format->own_symbols && (unsigned)number <= format->side;
    return (struct cell){is_symbol ? (uint8_t)number : (uint8_t)NOT_A_CELL, SPELLED_NUMBER};
}

bool fail_cell(struct trouble *trouble, const struct sudoku_format *format, const char *text,
               struct position position)
{
    if (utf8_peek(text) == NOT_UTF8)
        return fail(trouble, position, "this byte is not UTF-8; save the file as UTF-8");
    if (format->own_symbols)
        return fail(trouble, position,
                    "'%s' is not a cell; write one of --symbols, or . for a blank", text);
    return fail(trouble, position,
                "'%s' is not a cell; write 1 to %u, or . for a blank, or see --symbols", text,
                format->side);
}

bool check_zeros(const struct sudoku_format *format, struct entry *board, unsigned spellings)
{
    if (format->side <= 9 || format->own_symbols || !(spellings & SPELLED_ZERO))
        return true;
    if ((spellings & SPELLED_BLANK) != SPELLED_ZERO)
        return fail(&board->trouble, board->start,
                    "this board has both 0 and another blank mark; if 0 is a symbol, list the "
                    "symbols with --symbols");

    /* A full board of 0 to F looks like one of 1 to G from which every G has been rubbed out. */
    unsigned zeros = 0;
    for (unsigned cell = 0; cell < format->size; cell++)
        zeros += board->cells[cell] == 0;
    if ((spellings & SPELLED_NUMBER) || zeros > 2 * format->side ||
        memchr(board->cells, (int)format->side, format->size))
        return true;
    return fail(&board->trouble, board->start,
                "this board has few 0s and no %c, so 0 may be a symbol; list the symbols with "
                "--symbols, or write blanks as .",
                (char)format->symbols[format->side]);
}
