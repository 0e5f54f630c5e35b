/* Counts the records that have no board, and refuses them once a neighbour has one. */
#include "lacking.h"

void lacking_wait(struct lacking_records *waiting, struct position start, uint64_t last_line)
{
    if (waiting->count++ == 0)
        waiting->stretch_count = 0;
    if (waiting->stretch_count == MOST_STRETCHES)
        return;
    struct stretch *const latest =
        &waiting->stretches[waiting->stretch_count - (waiting->count > 1)];
    const struct stretch own = {start, 1, 0, last_line - start.line};
    const bool is_alike = waiting->count > 1 && latest->first.column == start.column &&
                          latest->more_lines == own.more_lines;
    if (is_alike && latest->count == 1)
        latest->lines_apart = start.line - latest->first.line;
    if (is_alike && start.line == latest->first.line + latest->count * latest->lines_apart)
        latest->count++;
    else
        waiting->stretches[waiting->stretch_count++] = own;
}

void lacking_refuse(struct lacking_records *waiting, struct file_output *output, struct span lines)
{
    struct entry entry;
    for (size_t i = 0; waiting->count > 0; i++) {
        /* Those that were only counted are told of at the last known place, and have no lines. */
        const bool is_known = i < waiting->stretch_count;
        const struct stretch *const stretch =
            &waiting->stretches[is_known ? i : waiting->stretch_count - 1];
        for (uint64_t k = 0; k < stretch->count; k++, waiting->count--) {
            const struct position start = {stretch->first.line + k * stretch->lines_apart,
                                           stretch->first.column};
            entry_refuse(&entry, NO_BOARD, start, is_known ? start.line + stretch->more_lines : 0,
                         LACKS);
            output_add_alone(output, &entry, lines);
            lines.at = lines.end;
        }
    }
}
