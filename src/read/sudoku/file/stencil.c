/* Notes where the cells of one grid are, and reads other grids by that. */
#include "stencil.h"

#include "read/sudoku/quick.h"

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

bool stencil_cut(struct stencil *stencil, const struct sudoku_format *format, struct span text)
{
    size_t cells = 0;
    stencil->bytes = stencil->lines = 0;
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

bool stencil_gather(const struct stencil *stencil, const struct sudoku_format *format,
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
