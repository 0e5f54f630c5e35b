#include "one_line.h"

#include "../kinds.h"

static bool is_hex_digit(uint32_t c)
{
    return is_digit(c) || (c >= 'a' && c <= 'f');
}

/* A field is nearly a board if it is over half as long and mostly cells, or just as long and has
 * the fewest clues of any puzzle. A hash or a rule of dashes is neither. */
static bool is_nearly_board(const struct sudoku_format *format, struct span field, size_t length,
                            size_t cells)
{
    const size_t size = (size_t)format->side * format->side;
    if (length == size)
        return cells * 5 > length;
    if (length * 2 <= size || cells * 2 <= length || is_rule(field))
        return false;
    const bool is_hash = length == 64 && cells < 58 && is_empty(trim_front(field, is_hex_digit));
    return !is_hash;
}

bool find_board_field(const struct sudoku_format *format, struct span *text, struct span *field)
{
    while (!is_empty(*text)) {
        size_t length = 0;
        size_t cells = 0;
        const char *next = text->at;
        const char *end = next;
        while (next < text->end) {
            const uint8_t value = character_value(format, utf8_next(&next));
            if (value == DELIMITER)
                break;
            length++;
            cells += value != NOT_A_CELL;
            end = next;
        }
        *field = (struct span){text->at, end};
        text->at = next;
        if (is_nearly_board(format, *field, length, cells))
            return true;
    }
    return false;
}

unsigned add_board_field(struct entries *entries, const struct sudoku_format *format,
                         struct span field, struct position start)
{
    const size_t size = (size_t)format->side * format->side;
    const size_t length = span_characters(field);
    struct entry *const entry = entries_add(entries, ENTRY_UNREADABLE, start);
    if (length != size) {
        fail(&entry->trouble, start, "this board has %lu cells, not %lu; mend it%s",
             (unsigned long)length, (unsigned long)size, size_hint(format, length, length).text);
        return 0;
    }
    unsigned marks = 0;
    for (uint32_t cell = 0; cell < size; cell++) {
        const char *const at = field.at;
        const uint32_t c = utf8_next(&field.at);
        entry->cells[cell] = character_value(format, c);
        entry->positions[cell] = (struct position){start.line, start.column + cell};
        if (entry->cells[cell] == NOT_A_CELL) {
            fail_cell(&entry->trouble, format, (struct span){at, field.at}, entry->positions[cell]);
            return 0;
        }
        marks |= c < 128 ? format->mark_of[c] : 0U;
    }
    entry->kind = ENTRY_BOARD;
    entry_check_marks(entry, format, marks);
    return marks;
}
