#include "cells.h"

#include "read/queue.h"

#include <stdlib.h>

enum { NO_RANK = 0xFF };

uint32_t next_escaped_character(const char **at)
{
    const size_t length = sizeof "\\u0000" - 1;
    struct span escapes = {*at + 1, *at + (is_unicode_escape(*at + length) ? 2 * length : length)};
    const uint32_t c = take_escape(&escapes);
    *at = escapes.at;
    return is_character(c) ? c : 0xFFFD;
}

uint8_t value_of(const struct sudoku_format *format, uint32_t c)
{
    for (uint8_t value = 1; c >= 0x80 && value <= format->side; value++) {
        if (format->symbols[value] == c)
            return value;
    }
    return c < 0x80 ? format->value_of[c] : (uint8_t)NOT_A_CELL;
}

struct cell character_cell(const struct sudoku_format *format, uint32_t c)
{
    const uint32_t letter_rank = is_ascii_letter(c) ? c & ~0x20U : NO_RANK;
    return (struct cell){.character = c,
                         .value = value_of(format, c),
                         .mark = c < 0x80 ? format->mark_of[c] : (uint8_t)OTHER_MARK,
                         .rank = (uint8_t)(is_digit(c) ? c - '0' : letter_rank)};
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
    /* A whole number from -1 to 99: 05, 5., 5.0 or 5.000e+00. But 005 and 0x5 are three cells. */
    const size_t digits = strspn(text.at + (first == '-'), "0123456789");
    if (digits == 0 || digits > 2 || strspn(text.at, "0123456789.eE+-") < span_bytes(text))
        return false;
    char *end = NULL;
    const double number = strtod(text.at, &end);
    if (end != text.end || number < -1 || number > 99 || number != (int)number)
        return false;
    cell->rank = (uint8_t)(int)number;
    cell->has_full_stop = ends_with(text, ".");
    if (number >= 0 && number <= 9)
        cell->value = format->value_of['0' + cell->rank];
    else if (number > 9)
        cell->value = format->own_symbols || number > format->side ? NOT_A_CELL : cell->rank;
    return true;
}

struct cell_counts count_cells(struct cells cells)
{
    struct cell_counts counts = {0, 0, 0};
    for (size_t i = 0; i < cells.count; i++) {
        counts.filled += cells.at[i].mark != EMPTY_FIELD;
        counts.good += cells.at[i].mark != EMPTY_FIELD && cells.at[i].value != NOT_A_CELL;
        counts.marks |= cells.at[i].mark & ~(unsigned)EMPTY_FIELD;
    }
    return counts;
}

struct cells filled_cells(struct cells cells, bool only_good)
{
    size_t count = 0;
    for (size_t i = 0; i < cells.count; i++) {
        if (cells.at[i].mark != EMPTY_FIELD && !(only_good && cells.at[i].value == NOT_A_CELL))
            cells.at[count++] = cells.at[i];
    }
    return (struct cells){cells.at, count};
}

bool counts_up(struct cells cells, size_t count)
{
    for (const struct cell *later = NULL; cells.count > 0;) {
        const struct cell *const cell = &cells.at[--cells.count];
        if (cell->mark == EMPTY_FIELD)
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

unsigned largest_value(const struct cell *cell)
{
    if (cell->value != NOT_A_CELL)
        return cell->value;
    return is_ascii_letter(cell->character) ? cell->rank - 'A' + 10U : cell->rank;
}

bool advise_boxes(const struct sudoku_format *format, size_t side, struct trouble *trouble)
{
    bool has_advised = false;
    if (side == format->side || side > GRIDCHECK_MAX_SIDE || format->own_symbols)
        return false;
    for (size_t rows = 2; rows < side; rows++) {
        if (side % rows != 0)
            continue;
        const size_t used = strlen(trouble->message);
        snprintf(trouble->message + used, sizeof trouble->message - used, "%s --box=%ux%u",
                 strstr(trouble->message, "--box=") ? " or" : ": try", (unsigned)rows,
                 (unsigned)(side / rows));
        has_advised = true;
    }
    return has_advised;
}

bool check_cells(struct cells cells, struct trouble *trouble)
{
    while (cells.count > 0 && cells.at->value != NOT_A_CELL)
        cells = cells_after(cells, 1);
    if (cells.count == 0)
        return true;
    if (cells.at->character == NOT_UTF8)
        return fail(trouble, cells.at->position, "this byte is not UTF-8; save the file as UTF-8");
    char text[8];
    if (cells.at->character != 0)
        *utf8_put(text, cells.at->character) = '\0';
    else
        snprintf(text, sizeof text, "%u", cells.at->rank);
    return fail(trouble, cells.at->position,
                "'%s' is not a cell; write a symbol or a dot, or see --symbols", text);
}

/* Looks for blanks that may be something else. */
static bool check_blanks(const struct sudoku_format *format, struct cells cells,
                         struct trouble *trouble)
{
    size_t blanks = 0;
    size_t zeros = 0;
    bool may_count_from_zero = true; /* as 0 to F does, which has no G and no 10 */
    for (const struct cell *cell = cells.at; cell < cells.at + cells.count; cell++) {
        blanks += cell->value == BLANK;
        zeros += cell->mark == ZERO;
        may_count_from_zero &= cell->character != 0 && cell->value != format->side;
    }
    /* The row "0,7," has lost a cell if all the board's other blanks are written out. */
    for (size_t i = format->side - 1; i < cells.count && blanks > 1; i += format->side) {
        if (cells.at[i].mark == EMPTY_FIELD && count_cells(cells).filled == cells.count - 1)
            return fail(trouble, cells.at[i].position, "this row's last cell is missing; add it");
    }
    const bool has_few_zeros = may_count_from_zero && zeros <= 2 * (size_t)format->side;
    if (format->side > 9 && !format->own_symbols && zeros > 0 && (zeros < blanks || has_few_zeros))
        return fail(trouble, cells.at->position,
                    "0 may be a symbol on this board; give --symbols, or write every blank as .");
    return true;
}

void make_board(const struct sudoku_format *format, struct cell *first, struct entry *board)
{
    const struct cells cells = {first, format->size};
    const bool is_readable =
        check_blanks(format, cells, &board->trouble) && check_cells(cells, &board->trouble);
    entry_begin(board, is_readable ? ENTRY_BOARD : ENTRY_UNREADABLE, first->position,
                first[cells.count - 1].position.line);
    board->size = format->size;
    for (size_t i = 0; i < cells.count; i++) {
        board->cells[i] = first[i].value;
        board->positions[i] = first[i].position;
        board->marks |= first[i].mark;
    }
}

bool make_plain_board(const struct sudoku_format *format, const char *text, struct position start,
                      struct entry *board)
{
    unsigned values = 0;
    unsigned marks = 0;
    for (size_t i = 0, size = format->size; i < size; i++) {
        values |= board->cells[i] = format->value_of[(unsigned char)text[i]];
        marks |= format->mark_of[(unsigned char)text[i]];
    }
    entry_begin(board, ENTRY_BOARD, start, start.line);
    board->size = format->size;
    board->cells_touch = true;
    board->marks = (uint8_t)marks;
    const bool zero_may_be_symbol = format->side > 9 && (marks & ZERO);
    return values != BLANK && values < NOT_A_CELL && !zero_may_be_symbol;
}
