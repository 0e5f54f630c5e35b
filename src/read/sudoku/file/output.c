/* Holds boards back until it is known what they are, and gives each its lines. */
#include "output.h"

/* ---- Lines for --print ---- */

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

/* ---- Single boards ---- */

static void give(struct file_output *output, const char *cells, const char *puzzle,
                 struct board_source source)
{
    if (output->to_print && source.entry)
        to_print_find(output->to_print, &source);
    output->boards += !source.entry || source.entry->kind != ENTRY_TROUBLE;
    batch_add(output->batch, cells, puzzle, &source);
}

void output_add_alone(struct file_output *output, const struct entry *entry, struct span lines)
{
    give(output, NULL, NULL, (struct board_source){entry, .lines = lines});
}

void output_tell(struct file_output *output, const struct trouble *trouble, enum cause cause,
                 uint64_t last_line)
{
    struct entry entry;
    entry_of_trouble(&entry, trouble, cause, last_line);
    output_add_alone(output, &entry, NO_TEXT);
}

void output_count_boards(struct file_output *output, uint64_t count)
{
    output->boards += count;
    if (output->to_print)
        to_print_keep(output->to_print, output->to_print->lines->number + 1);
}

/* ---- Pairs ---- */

static bool holds_trouble(const struct file_output *output)
{
    return output->answer.entry && output->entry.kind != ENTRY_BOARD;
}

static void hold(struct file_output *output, const char *cells, const struct board_source *source)
{
    char *const to = output->held == 0 ? output->puzzle_cells : output->answer_cells;
    output->answer.entry = source->entry ? &output->entry : NULL;
    output->answer.layout = source->layout;
    if (!source->entry) {
        memcpy(to, cells, output->batch->format->size);
        return;
    }
    entry_copy(&output->entry, source->entry);
    if (source->entry->kind == ENTRY_BOARD)
        entry_spell(source->entry, to);
    else if (output->held == 0)
        output->entry.cause = BAD_PUZZLE;
}

void output_add(struct file_output *output, const char *cells, const struct board_source *source)
{
    if (!output->job.pairs) {
        give(output, cells, NULL, *source);
        return;
    }
    if (output->held == 0) {
        output->answer = *source;
        output->first_line = source->entry ? source->entry->first_line : 0;
    }
    if (output->held == 0 || !holds_trouble(output))
        hold(output, cells, source);
    output->held++;
    output->answer.lines.end = source->lines.end;
    output->answer.is_grid |= source->is_grid;
    output->entry.first_line = output->first_line;
    output->entry.last_line = source->entry ? source->entry->last_line : 0;
}

static bool is_blank(char cell)
{
    return cell == '.' || cell == '0';
}

bool is_reversed_pair(const char *puzzle, const char *answer, size_t size)
{
    bool has_blank = false;
    for (size_t i = 0; i < size; i++) {
        if (is_blank(puzzle[i]) || (!is_blank(answer[i]) && answer[i] != puzzle[i]))
            return false;
        has_blank |= is_blank(answer[i]);
    }
    return has_blank;
}

bool output_needs_start(const struct file_output *output)
{
    if (output->held == 0 || holds_trouble(output))
        return false;
    return output->held != 2 || is_reversed_pair(output->puzzle_cells, output->answer_cells,
                                                 output->batch->format->size);
}

void output_end_pair(struct file_output *output, struct position start)
{
    struct entry *const entry = &output->entry;
    if (output->held == 0)
        return;
    if (output_needs_start(output)) {
        entry_refuse(entry, output->held == 1 ? NO_BOARD : BAD_RECORD, start, entry->last_line,
                     output->held == 2
                         ? "this pair is reversed; name its fields with --puzzle-field and --field"
                         : NO_PAIR);
        entry->first_line = output->first_line;
        output->answer.entry = entry;
    }
    give(output, output->answer_cells, output->puzzle_cells, output->answer);
    output->held = 0;
}

/* ---- Records that lack a board ---- */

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
