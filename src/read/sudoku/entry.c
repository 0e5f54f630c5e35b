/* Fills in entries, and gives a board's cells their last check. */
#include "entry.h"

void entry_begin(struct entry *entry, enum entry_kind kind, struct position start,
                 uint64_t last_line)
{
    entry->kind = kind;
    entry->start = start;
    entry->first_line = start.line;
    entry->last_line = last_line;
    entry->is_grid = last_line > start.line;
    entry->cells_touch = false;
    entry->has_numbers = false;
    entry->cause = BAD_BOARD;
    entry->size = 0;
    entry->marks = 0;
}

void entry_refuse(struct entry *entry, enum cause cause, struct position start, uint64_t last_line,
                  const char *message)
{
    entry_begin(entry, ENTRY_UNREADABLE, start, last_line);
    entry->cause = cause;
    fail(&entry->trouble, start, "%s", message);
}

void entry_of_trouble(struct entry *entry, const struct trouble *trouble, enum cause cause,
                      uint64_t last_line)
{
    entry_begin(entry, ENTRY_TROUBLE, trouble->position, last_line);
    entry->cause = cause;
    entry->trouble = *trouble;
}

void entry_copy(struct entry *to, const struct entry *from)
{
    memcpy(to, from, offsetof(struct entry, trouble));
    if (from->kind != ENTRY_BOARD) {
        to->trouble = from->trouble;
        return;
    }
    memcpy(to->cells, from->cells, from->size);
    if (!from->cells_touch)
        memcpy(to->positions, from->positions, from->size * sizeof *from->positions);
}

static const char spellings[] = ".123456789ABCDEFGHIJKLMNOP";

void entry_spell(const struct entry *board, char *cells)
{
    for (size_t i = 0; i < board->size; i++)
        cells[i] = spellings[board->cells[i]];
}

bool are_spelled_as(const uint8_t *values, const char *cells, size_t count)
{
    size_t same = 0;
    while (same < count && spellings[values[same]] == (cells[same] == '0' ? '.' : cells[same]))
        same++;
    return same == count;
}

void entry_move_to_file(struct entry *entry, struct field_map *map)
{
    const struct position start = field_map_to_file(map, entry->start);
    if (entry->kind == ENTRY_BOARD) {
        for (uint32_t cell = 0; cell < entry->size; cell++)
            entry->positions[cell] = field_map_to_file(map, cell_position(entry, cell));
        entry->cells_touch = false;
    } else {
        entry->trouble.position = field_map_to_file(map, entry->trouble.position);
    }
    entry->start = start;
}

/* The row "0,7," has lost a cell if all the board's other blanks are written out. */
static bool check_row_ends(struct cells cells, size_t side, struct trouble *trouble)
{
    for (size_t i = side - 1; i < cells.count; i += side) {
        if (cells.at[i].mark != EMPTY_FIELD)
            continue;
        if (count_cells(cells).filled != cells.count - 1 || count_cells(cells).blanks <= 1)
            break;
        fail(trouble, cells.at[i].position, "this row's last cell is missing");
        return advise(trouble, "add it");
    }
    return true;
}

/* Above 9x9 some people count from zero, as in 0 to F. Such a board writes its blanks in another
 * way, or else has few zeros, and neither a G nor a 10. */
static bool may_have_zero_as_symbol(const struct sudoku_format *format, struct cells cells)
{
    if (format->side <= 9 || format->own_symbols)
        return false;
    size_t zeros = 0;
    bool counts_from_one = false;
    for (const struct cell *cell = cells.at; cell < cells.at + cells.count; cell++) {
        zeros += cell->mark == ZERO;
        counts_from_one |= cell->character == 0 || cell->value == format->side;
    }
    if (zeros == 0)
        return false;
    const bool has_few_zeros = zeros <= 2 * (size_t)format->side;
    return zeros < count_cells(cells).blanks || (has_few_zeros && !counts_from_one);
}

static bool check_board(const struct sudoku_format *format, struct cells cells,
                        struct trouble *trouble)
{
    if (!check_row_ends(cells, format->side, trouble))
        return false;
    if (!may_have_zero_as_symbol(format, cells))
        return check_cells(cells, trouble);
    fail(trouble, cells.at->position, "0 may be a symbol on this board");
    return advise(trouble, "give --symbols, or write every blank as .");
}

void make_board(const struct sudoku_format *format, struct cell *first, struct entry *board)
{
    const struct cells cells = {first, format->size};
    const bool is_readable = check_board(format, cells, &board->trouble);
    entry_begin(board, is_readable ? ENTRY_BOARD : ENTRY_UNREADABLE, first->position,
                first[cells.count - 1].position.line);
    board->size = format->size;
    for (size_t i = 0; i < cells.count; i++) {
        board->cells[i] = first[i].value;
        board->positions[i] = first[i].position;
        board->marks |= first[i].mark;
        board->has_numbers |= first[i].value > 9 && first[i].character == 0;
    }
}

bool make_plain_board(const struct sudoku_format *format, const char *text, struct position start,
                      struct entry *board)
{
    const size_t size = format->size;
    unsigned all_values = 0; /* joined with | */
    unsigned marks = 0;
    for (size_t i = 0; i < size; i++) {
        const unsigned char byte = (unsigned char)text[i];
        const uint8_t value = format->value_of[byte];
        board->cells[i] = value;
        all_values |= value;
        marks |= format->mark_of[byte];
    }
    entry_begin(board, ENTRY_BOARD, start, start.line);
    board->size = format->size;
    board->cells_touch = true;
    board->marks = (uint8_t)marks;
    const bool zero_may_be_symbol = format->side > 9 && (marks & ZERO);
    return all_values != BLANK && all_values < NOT_A_CELL && !zero_may_be_symbol;
}
