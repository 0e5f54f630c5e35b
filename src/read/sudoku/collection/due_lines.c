/* Finds the text of lines by their numbers, moving only forward through the buffer. */
#include "due_lines.h"

/* Moves on to the start of line `number`, unless that has been passed. Returns the offset. */
static uint64_t go_to(struct due_lines *due, uint64_t number)
{
    const struct lines *const lines = due->lines;
    if (number > lines->number) {
        due->lines_passed = lines->number;
        due->offset = lines->last.to;
    }
    for (; due->lines_passed + 1 < number && due->offset < lines->last.to; due->lines_passed++) {
        const char *const start = lines_at(lines, due->offset);
        const size_t length = strcspn(start, "\r\n");
        due->offset += length + line_ending_bytes(start + length);
    }
    return due->offset;
}

void due_lines_add(struct due_lines *due, const struct entry *board)
{
    if (due->last == 0)
        due->first = board->first_line;
    if (board->last_line > due->last)
        due->last = board->last_line;
    due->are_grid |= board->is_grid;
}

bool are_due_before(const struct due_lines *due, const struct entry *entry)
{
    return due->last > 0 && (entry->first_line > due->last || entry->last_line < due->first);
}

const struct entry *due_lines_take(struct due_lines *due)
{
    if (due->last == 0)
        return NULL;
    due->entry.kind = ENTRY_LINES;
    due->entry.is_grid = due->are_grid;
    due->entry.lines.at = lines_at(due->lines, go_to(due, due->first));
    due->entry.lines.end = lines_at(due->lines, go_to(due, due->last + 1));
    due->first = 0;
    due->last = 0;
    due->are_grid = false;
    return &due->entry;
}

uint64_t due_lines_keep(struct due_lines *due, uint64_t needed)
{
    return go_to(due, earlier_line(needed, due->first));
}

uint64_t due_lines_bytes(const struct due_lines *due)
{
    return due->lines->last.to - due->offset;
}
