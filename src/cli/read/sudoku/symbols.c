#include "symbols.h"

#include "../fields.h"

#include <stdio.h>

static const char blank_marks[] = "._*-?x 0"; /* by bit; the space only puts 0 on MARK_ZERO */
static const char default_symbols[] = "123456789ABCDEFGHIJKLMNOP";

static bool is_delimiter(uint32_t c)
{
    return c < ' ' || is_separator(c) || is_one_of(c, ":\"'`=<>[]{}()#%/\\");
}

static bool add_symbol(struct sudoku_format *format, uint32_t c, unsigned value,
                       struct trouble *trouble)
{
    if (c == '.' || c == NOT_UTF8 || is_delimiter(c) || is_accent(c))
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
        format->mark_of[c] = 0;
    }
    if (!format->own_symbols && is_ascii_letter(c))
        format->value_of[c | 0x20] = (uint8_t)value;
    return true;
}

bool sudoku_format_set(struct sudoku_format *format, unsigned box_rows, unsigned box_columns,
                       const char *symbols, struct trouble *trouble)
{
    const unsigned side = box_rows * box_columns;
    *format = (struct sudoku_format){box_rows, box_columns, side, symbols != NULL, {'.'}, {0}, {0}};
    for (uint32_t c = 0; c < 128; c++) {
        format->value_of[c] = is_delimiter(c) ? DELIMITER : NOT_A_CELL;
        if (c != ' ' && is_one_of(c, blank_marks)) {
            format->value_of[c] = 0;
            format->mark_of[c] = (uint8_t)(1U << (strchr(blank_marks, (int)c) - blank_marks));
        }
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
    return is_delimiter(c) ? DELIMITER : NOT_A_CELL;
}

static bool is_zero(uint32_t c)
{
    return c == '0';
}

/* Spreadsheets write 5 as 5.0. */
static struct span without_point(struct span field)
{
    const struct span whole = trim_back(field, is_zero);
    if (whole.end < field.end && span_bytes(whole) >= 2 && whole.end[-1] == '.' &&
        is_digit((unsigned char)whole.end[-2]))
        field.end = whole.end - 1;
    return field;
}

uint8_t field_value(const struct sudoku_format *format, struct span field, unsigned *marks)
{
    field = without_point(field);
    if (is_empty(field)) {
        *marks |= MARK_EMPTY;
        return 0;
    }
    const char *after = field.at;
    const uint32_t c = utf8_next(&after);
    if (after == field.end) {
        const uint8_t value = character_value(format, c);
        *marks |= value == 0 ? format->mark_of[c] : 0U;
        return value == DELIMITER ? NOT_A_CELL : value;
    }
    if (equals(field, "-1") || is_null(field)) {
        *marks |= MARK_WORD;
        return 0;
    }
    uint64_t number = 0;
    if (format->side <= 9 || format->own_symbols || span_bytes(field) != 2 ||
        !take_number(&field, &number) || !is_empty(field) || number > format->side)
        return NOT_A_CELL;
    *marks |= number == 0 ? MARK_ZERO : 0U;
    return (uint8_t)number;
}

struct census census_of(const struct sudoku_format *format, struct span text)
{
    struct census census = {0, 0};
    while (!is_empty(text)) {
        const uint8_t value = character_value(format, utf8_next(&text.at));
        census.cells += value < NOT_A_CELL;
        census.others += value == NOT_A_CELL;
    }
    return census;
}

bool fail_cell(struct trouble *trouble, const struct sudoku_format *format, struct span text,
               struct position position)
{
    if (format->own_symbols)
        return fail(trouble, position,
                    "'%s' is not a cell; write one of --symbols, or . for a blank",
                    excerpt_of(text).text);
    return fail(trouble, position,
                "'%s' is not a cell; write 1 to %u, or . for a blank, or see --symbols",
                excerpt_of(text).text, format->side);
}

/* The rows of the squarest box for this side, or 0 if the side is no sudoku's. */
static unsigned usual_box_rows(size_t side)
{
    unsigned found = 0;
    for (unsigned rows = 2; side <= GRIDCHECK_MAX_SIDE && (size_t)rows * rows <= side; rows++)
        found = side % rows == 0 ? rows : found;
    return found;
}

struct size_hint size_hint(const struct sudoku_format *format, size_t width, size_t length)
{
    struct size_hint hint = {{0}};
    for (unsigned side = GRIDCHECK_MIN_SIDE; side <= GRIDCHECK_MAX_SIDE; side++) {
        const unsigned rows = usual_box_rows(side);
        const size_t used = strlen(hint.text);
        if (rows > 0 && side != format->side && (side == width || (size_t)side * side == length))
            snprintf(hint.text + used, sizeof hint.text - used,
                     ", or use --box=%ux%u for %ux%u boards", rows, side / rows, side, side);
    }
    return hint;
}
