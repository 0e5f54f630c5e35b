/* Finds the text of lines by their numbers, moving only forward through the buffer. */
#include "due_lines.h"

uint64_t due_lines_keep(struct due_lines *due, uint64_t number)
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

void due_lines_find(struct due_lines *due, struct board_source *source)
{
    const struct entry *const entry = source->entry;
    if (entry->last_line == 0)
        return;
    source->is_grid = entry->is_grid;
    source->shares_lines =
        entry->first_line <= due->lines_passed && entry->last_line >= due->lines_passed;
    source->lines.at = lines_at(due->lines, due_lines_keep(due, entry->first_line));
    source->lines.end = lines_at(due->lines, due_lines_keep(due, entry->last_line + 1));
}

uint64_t due_lines_bytes(const struct due_lines *due)
{
    return due->lines->last.to - due->offset;
}
