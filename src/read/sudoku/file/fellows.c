/* Counts the records that have no board, and refuses them once a fellow has one. */
#include "fellows.h"

void fellows_wait(struct waiting_fellows *waiting, struct position start, uint64_t last_line)
{
    if (waiting->count++ == 0)
        waiting->first = start;
    waiting->last = start;
    waiting->last_line = last_line;
}

void entry_lacks_board(struct entry *entry, struct position start, uint64_t last_line)
{
    entry_refuse(entry, start, last_line, LACKS);
    entry->cause = NO_BOARD;
}

void fellows_refuse(struct waiting_fellows *waiting, struct file_output *output, struct span lines)
{
    const uint64_t count = waiting->count;
    const uint64_t apart = count > 1 ? (waiting->last.line - waiting->first.line) / (count - 1) : 0;
    waiting->count = 0;
    for (uint64_t i = 0; i < count; i++) {
        struct position start = {waiting->first.line + i * apart, waiting->first.column};
        if (i + 1 == count)
            start = waiting->last;
        struct entry entry;
        entry_lacks_board(&entry, start, start.line + waiting->last_line - waiting->last.line);
        output_add_alone(output, &entry, lines);
        lines.at = lines.end;
    }
}
