/* Holds boards back until their pair has ended, and gives each its lines. */
#include "output.h"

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
