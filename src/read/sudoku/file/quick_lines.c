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

/* ---- One-line boards ---- */

static inline void add_board(struct batch *batch, const char *cells, const char *puzzle,
                             struct span line, uint64_t number, bool shares_line)
{
    if (batch->count == BATCH_BOARDS)
        batch_make_room(batch);
    struct board_source *const source = batch_add_in_place(batch, cells, puzzle);
    source->entry = NULL;
    source->layout = (struct cell_layout){cells, 1, batch->format->side, NULL};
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

/* ---- Grids ---- */

/* "Grid 02" can be no row, and no part of one. */
static bool starts_with_title(const struct sudoku_format *format, struct span text)
{
    const struct span after_word = trim_front(text, LETTERS);
    const bool starts_with_name = after_word.at - text.at > 3 && starts_in(text, CAPITALS);
    return format->side <= 9 && starts_with_name && starts_with(after_word, " ");
}

static bool ends_grid(const struct sudoku_format *format, struct span text)
{
    return starts_with(text, "\n") || starts_with(text, "\r\n") || starts_with_title(format, text);
}

/* Returns false if the line has anything but cells and frame, or cells too many. */
static bool add_line(struct stencil *stencil, const struct sudoku_format *format, struct span text,
                     size_t *cells)
{
    const char *const line = text.at + stencil->bytes;
    const size_t cells_above = *cells;
    const char *at = line;
    for (; at < text.end && *at != '\n' && !starts_with((struct span){at, text.end}, "\r\n");) {
        if (!are_plain_cells(at, 1, format->side)) {
            if (!is_in(utf8_next(&at), SPACES BARS BOX_DRAWING ",;+-="))
                return false;
            continue;
        }
        if (*cells == format->size)
            return false;
        if (*cells == 0) {
            stencil->rows_from = stencil->bytes;
            stencil->first_cell = (size_t)(at - text.at);
            stencil->first_place = ruler_to(&(struct ruler){line, {stencil->lines, 1}}, at);
        }
        stencil->offsets[(*cells)++] = (uint16_t)((size_t)(at++ - text.at) - stencil->first_cell);
    }
    if (at >= text.end)
        return false;
    stencil->bytes = (size_t)(at - text.at) + line_ending_bytes(at);
    stencil->lines++;
    if (*cells > cells_above)
        stencil->rows_to = stencil->bytes;
    return *cells == cells_above || *cells == cells_above + format->side;
}

/* Cuts one from the start of a text, if that has a grid with only bars, rules and spaces in it. */
static bool stencil_cut(struct stencil *stencil, const struct sudoku_format *format,
                        struct span text)
{
    size_t cells = 0;
    stencil->bytes = stencil->lines = stencil->first_cell = 0;
    if (span_bytes(text) > LARGEST_STENCIL)
        text.end = text.at + LARGEST_STENCIL;
    while (!ends_grid(format, (struct span){text.at + stencil->bytes, text.end})) {
        if (!add_line(stencil, format, text, &cells))
            return false;
    }
    memcpy(stencil->text, text.at, stencil->bytes);
    memset(stencil->mask, UINT8_MAX, stencil->bytes);
    for (size_t i = 0; i < cells; i++)
        stencil->mask[stencil->first_cell + stencil->offsets[i]] = 0;
    return cells == format->size;
}

/* Gathers the cells of the grid at the start of a text, if it fits. A blank line or a title must
 * follow, since a row too many would spoil it. */
static bool stencil_gather(const struct stencil *stencil, const struct sudoku_format *format,
                           struct span text, char *restrict cells)
{
    const size_t bytes = stencil->bytes;
    if (span_bytes(text) <= bytes || !ends_grid(format, (struct span){text.at + bytes, text.end}))
        return false;
    uint8_t differences = 0;
    for (size_t i = 0; i < bytes; i++)
        differences |= (uint8_t)(text.at[i] ^ stencil->text[i]) & stencil->mask[i];
    const char *const first = text.at + stencil->first_cell;
    for (size_t i = 0, size = format->size; i < size; i++)
        cells[i] = first[stencil->offsets[i]];
    return differences == 0 && is_plain_grid(format, cells);
}

/* The scanner has read the grid that the stencil was cut from. Did it find just the same board? */
static bool scanner_agrees(const struct quick_grids *grids, const struct boards_found *found)
{
    const bool has_one_more = found->counts.boards == grids->boards_above + 1 &&
                              found->readable_boards == grids->readable_above + 1;
    return has_one_more && are_spelled_as(found->recent.cells, grids->cells, found->format->size);
}

static void cut_stencil(struct quick_grids *grids, const struct progress *progress,
                        const struct boards_found *found, struct batch *batch)
{
    struct stencil stencil;
    if (!stencil_cut(&stencil, batch->format, progress->rest) ||
        !stencil_gather(&stencil, batch->format, progress->rest, grids->cells))
        return;
    batch_release(batch); /* whose boards point into the old one */
    grids->stencil = stencil;
    grids->state = ON_TRIAL;
    grids->last_line = progress->line + stencil.lines;
    grids->boards_above = found->counts.boards;
    grids->readable_above = found->readable_boards;
}

static void take_grids(struct progress *progress, struct quick_grids *grids,
                       const struct boards_found *found, struct batch *batch)
{
    const struct stencil *const stencil = &grids->stencil;
    char cells[MAX_BOARD_CELLS];
    if (progress->line < grids->last_line)
        return;
    if (grids->state == ON_TRIAL)
        grids->state = scanner_agrees(grids, found) ? TRUSTED : NO_STENCIL;
    while (grids->state == TRUSTED &&
           stencil_gather(stencil, batch->format, progress->rest, cells)) {
        const char *const text = progress->rest.at;
        const struct position place = stencil->first_place;
        batch_add(batch, cells, NULL,
                  &(struct board_source){
                      .layout = {text + stencil->first_cell, .offsets = stencil->offsets},
                      .start = {progress->line + 1 + place.line, place.column},
                      .lines = {text + stencil->rows_from, text + stencil->rows_to},
                      .is_grid = true});
        const char *const end = text + stencil->bytes;
        const bool has_gap = *end == '\n' || *end == '\r';
        progress->boards++;
        progress->cells = memcpy(grids->cells, cells, batch->format->size);
        progress->line += stencil->lines + has_gap;
        progress->rest.at = has_gap ? end + line_ending_bytes(end) : end;
    }
    if (progress->boards == 0)
        cut_stencil(grids, progress, found, batch);
}

bool take_quick_lines(struct lines *lines, struct listing *listing, struct quick_grids *grids)
{
    struct scanner *const scanner = listing->scanner;
    struct file_output *const output = listing->output;
    const bool has_read_board = scanner->found.readable_boards > 0;
    if (!has_read_board || output->job.scans_all || output->batch->format->own_symbols)
        return false;
    if (!scanner_is_at_rest(scanner) || listing->waiting.count > 0 || output->held > 0)
        return false;

    struct progress progress = {lines_ahead(lines), .line = lines->number};
    const uint64_t count = listing->model.has_one_line_board ? listing->model.counts.boards : 0;
    if (output->job.pairs ? count == 2 : count > 0 && count <= MOST_BOARDS_ON_LINE)
        take_lines(&progress, (size_t)count, output);
    else if (!output->job.pairs && listing->model.counts.boards == 0)
        take_grids(&progress, grids, &scanner->found, output->batch);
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
