/* Adds one-line boards and grids to the batch, for as long as they follow each other. */
#include "quick_lines.h"

#include "read/sudoku/quick.h"

/* How far it has come. */
struct progress {
    struct span rest;
    uint64_t line; /* the last that was taken */
    uint64_t boards;
    const char *cells; /* of the latest */
};

static inline void add_board(struct batch *batch, const char *cells, const char *puzzle,
                             struct span line, uint64_t number, bool shares_line)
{
    if (batch->count == BATCH_BOARDS)
        batch_make_room(batch);
    struct board_source *const source = batch_add_in_place(batch, cells, puzzle);
    source->entry = NULL;
    source->layout = (struct cell_layout){cells, 1, batch->format->side};
    source->start = (struct position){number, (uint32_t)(cells - line.at) + 1};
    source->lines = line;
    source->is_grid = false;
    source->shares_lines = shares_line;
}

static void take_bare_lines(struct progress *progress, struct batch *batch)
{
    const struct sudoku_format *const format = batch->format;
    struct span rest = progress->rest;
    uint64_t number = progress->line;
    for (; is_bare_line(format, rest); rest.at += format->size + 1)
        add_board(batch, rest.at, NULL, (struct span){rest.at, rest.at + format->size + 1},
                  ++number, false);
    if (number > progress->line)
        *progress =
            (struct progress){rest, number, number - progress->line, rest.at - format->size - 1};
}

static void take_lines(struct progress *progress, size_t count, const struct file_output *output)
{
    struct batch *const batch = output->batch;
    const size_t first = output->job.pairs ? 1 : 0;
    const char *boards[MOST_BOARDS_ON_LINE];
    if (count == 1)
        take_bare_lines(progress, batch);
    for (const char *end = NULL;
         (end = quick_line(batch->format, progress->rest, count, boards));) {
        if (first > 0 && is_reversed_pair(boards[0], boards[1], batch->format->size))
            return;
        progress->line++;
        for (size_t i = first; i < count; i++)
            add_board(batch, boards[i], boards[0], (struct span){progress->rest.at, end},
                      progress->line, i > first);
        progress->boards += count - first;
        progress->cells = boards[count - 1];
        progress->rest.at = end;
    }
}

/* "Grid 02" can be no row, and no part of one. */
static bool starts_with_title(const struct sudoku_format *format, struct span text)
{
    const struct span after_word = trim_front(text, LETTERS);
    const bool starts_with_name = after_word.at - text.at > 3 && starts_in(text, CAPITALS);
    return format->side <= 9 && starts_with_name && starts_with(after_word, " ");
}

/* A grid must end at a blank line or a title, since a row too many would spoil it. */
static void take_grids(struct progress *progress, struct quick_board *grid, struct batch *batch)
{
    const struct sudoku_format *const format = batch->format;
    struct quick_board next;
    for (const char *end = NULL; (end = quick_grid(format, progress->rest, &next));) {
        const struct span after = {end, progress->rest.end};
        const bool has_gap = starts_with(after, "\n") || starts_with(after, "\r\n");
        if (!has_gap && !starts_with_title(format, after))
            return;
        batch_add(batch, next.cells, NULL,
                  &(struct board_source){.layout = next.layout,
                                         .start = {progress->line + 1, 1},
                                         .lines = {progress->rest.at, end},
                                         .is_grid = true});
        progress->boards++;
        progress->cells = memcpy(grid->room, next.cells, format->size);
        progress->line += format->side + has_gap;
        progress->rest.at = has_gap ? end + line_ending_bytes(end) : end;
    }
}

bool take_quick_lines(struct lines *lines, struct listing *listing)
{
    struct scanner *const scanner = listing->scanner;
    struct file_output *const output = listing->output;
    const bool has_read_board = scanner->findings.readable_boards > 0;
    if (!has_read_board || output->job.scans_all || output->batch->format->own_symbols)
        return false;
    if (!scanner_is_at_rest(scanner) || listing->waiting.count > 0 || output->held > 0)
        return false;

    struct progress progress = {lines_ahead(lines), .line = lines->number};
    const uint64_t count = listing->model.has_one_line_board ? listing->model.counts.boards : 0;
    struct quick_board last_grid;
    if (output->job.pairs ? count == 2 : count > 0 && count <= MOST_BOARDS_ON_LINE)
        take_lines(&progress, (size_t)count, output);
    else if (!output->job.pairs && listing->model.counts.boards == 0)
        take_grids(&progress, &last_grid, output->batch);
    if (progress.boards == 0)
        return false;

    lines_skip(lines, (size_t)(progress.rest.at - lines_ahead(lines).at),
               progress.line - lines->number);
    scanner_skip_boards(scanner, progress.boards, progress.cells, count == 0);
    output_count_boards(output, progress.boards);
    if (count == 0)
        listing_end(listing);
    return true;
}
