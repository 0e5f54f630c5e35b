/* Reads single cells, and answers questions about several. */
#include "cells.h"

#include <stdlib.h>

enum { NO_RANK = 0xFF };

uint32_t next_escaped_character(const char **at)
{
    const size_t length = sizeof "\\u0000" - 1;
    const bool may_be_pair = is_unicode_escape(*at + length);
    struct span escapes = {*at + 1, *at + (may_be_pair ? 2 * length : length)};
    const uint32_t c = take_escape(&escapes);
    *at = escapes.at;
    return is_character(c) ? c : 0xFFFD;
}

uint8_t value_beyond_ascii(const struct sudoku_format *format, uint32_t c)
{
    for (uint8_t value = 1; value <= format->side; value++) {
        if (format->symbols[value] == c)
            return value;
    }
    return NOT_A_CELL;
}

/* ---- One cell ---- */

static uint8_t rank_of(uint32_t c)
{
    if (is_digit(c))
        return (uint8_t)(c - '0');
    return is_ascii_letter(c) ? (uint8_t)(c & ~0x20U) : (uint8_t)NO_RANK;
}

struct cell character_cell(const struct sudoku_format *format, uint32_t c)
{
    return (struct cell){.character = c,
                         .value = value_of(format, c),
                         .mark = c < 0x80 ? format->mark_of[c] : (uint8_t)OTHER_MARK,
                         .rank = rank_of(c)};
}

/* A whole number from -1 to 99: 05, 5., 5.0 or 5.000e+00. But 005 and 0x5 are three cells. */
static bool read_small_number(struct span text, int *number)
{
    const char *const first = *text.at == '-' ? text.at + 1 : text.at;
    if (!is_digit((unsigned char)*first) || strspn(first, "0123456789") > 2)
        return false;
    if (strspn(text.at, "0123456789.eE+-") < span_bytes(text))
        return false;
    char *end = NULL;
    const double value = strtod(text.at, &end);
    if (end != text.end || value < -1 || value > 99)
        return false;
    *number = (int)value;
    return value == *number;
}

/* Programs write a blank as -1, too. */
static uint8_t value_of_number(const struct sudoku_format *format, int number)
{
    if (number < 0)
        return BLANK;
    if (number <= 9)
        return format->value_of['0' + number];
    if (format->own_symbols || (unsigned)number > format->side)
        return NOT_A_CELL;
    return (uint8_t)number;
}

bool is_one_cell(const struct sudoku_format *format, struct span text, struct cell *cell)
{
    *cell = (struct cell){.mark = is_empty(text) ? EMPTY_FIELD : OTHER_MARK, .rank = NO_RANK};
    if (is_empty(text) || is_null(text))
        return true;
    const char *after = text.at;
    const uint32_t first = next_character(&after);
    if (after == text.end) {
        *cell = character_cell(format, first);
        cell->is_escaped = *text.at == '\\';
        return true;
    }
    int number = 0;
    if (!read_small_number(text, &number))
        return false;
    cell->value = value_of_number(format, number);
    cell->rank = (uint8_t)number;
    cell->has_full_stop = ends_with(text, ".");
    return true;
}

unsigned largest_value(const struct cell *cell)
{
    if (cell->value != NOT_A_CELL)
        return cell->value;
    return is_ascii_letter(cell->character) ? (unsigned)(cell->rank - 'A' + 10) : cell->rank;
}

/* ---- Several cells ---- */

struct cell_counts count_cells(struct cells cells)
{
    struct cell_counts counts = {0};
    for (size_t i = 0; i < cells.count; i++) {
        counts.filled += is_filled(&cells.at[i]);
        counts.good += is_good(&cells.at[i]);
        counts.blanks += cells.at[i].value == BLANK;
        counts.marks |= cells.at[i].mark & ~(unsigned)EMPTY_FIELD;
    }
    return counts;
}

struct cells keep_cells(struct cells cells, bool (*is_wanted)(const struct cell *))
{
    size_t count = 0;
    for (size_t i = 0; i < cells.count; i++) {
        if (is_wanted(&cells.at[i]))
            cells.at[count++] = cells.at[i];
    }
    return (struct cells){cells.at, count};
}

bool counts_up(struct cells cells, size_t count)
{
    const struct cell *later = NULL;
    for (size_t i = cells.count; i-- > 0;) {
        const struct cell *const cell = &cells.at[i];
        if (!is_filled(cell))
            continue;
        if (later && cell->rank + 1 != later->rank)
            return false;
        if (--count == 0)
            return cell->rank <= 1 || cell->rank == 'A';
        later = cell;
    }
    return false;
}

bool has_each_symbol(struct cells cells)
{
    uint32_t seen = 1U << BLANK;
    for (size_t i = 0; i < cells.count; i++) {
        if (cells.at[i].value == NOT_A_CELL || (seen >> cells.at[i].value & 1))
            return false;
        seen |= 1U << cells.at[i].value;
    }
    return true;
}

bool check_cells(struct cells cells, struct trouble *trouble)
{
    while (cells.count > 0 && cells.at->value != NOT_A_CELL)
        cells = cells_after(cells, 1);
    if (cells.count == 0)
        return true;
    if (cells.at->character == NOT_UTF8) {
        fail(trouble, cells.at->position, "this byte is not UTF-8");
        return advise(trouble, "save the file as UTF-8");
    }
    char text[8];
    if (cells.at->character != 0)
        *utf8_put(text, cells.at->character) = '\0';
    else
        snprintf(text, sizeof text, "%u", cells.at->rank);
    fail(trouble, cells.at->position, "'%s' is not a cell", text);
    return advise(trouble, "write a symbol or a dot, or see --symbols");
}
