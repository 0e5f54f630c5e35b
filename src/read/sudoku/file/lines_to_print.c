/* Finds the text of lines by their numbers, moving only forward through the buffer. */
#include "lines_to_print.h"

uint64_t to_print_keep(struct lines_to_print *to_print, uint64_t number)
{
    const struct lines *const lines = to_print->lines;
    if (number > lines->number) {
        to_print->lines_passed = lines->number;
        to_print->offset = lines->last.to;
    }
    for (; to_print->lines_passed + 1 < number && to_print->offset < lines->last.to;
         to_print->lines_passed++) {
        const char *const start = lines_at(lines, to_print->offset);
        const size_t length = strcspn(start, "\r\n");
        to_print->offset += length + line_ending_bytes(start + length);
    }
    return to_print->offset;
}

void to_print_find(struct lines_to_print *to_print, struct board_source *source)
{
    const struct entry *const entry = source->entry;
    if (entry->last_line == 0)
        return;
    source->is_grid = entry->is_grid;
    source->shares_lines =
        entry->first_line <= to_print->lines_passed && entry->last_line >= to_print->lines_passed;
    source->lines.at = lines_at(to_print->lines, to_print_keep(to_print, entry->first_line));
    source->lines.end = lines_at(to_print->lines, to_print_keep(to_print, entry->last_line + 1));
}

uint64_t to_print_bytes(const struct lines_to_print *to_print)
{
    return to_print->lines->last.to - to_print->offset;
}
