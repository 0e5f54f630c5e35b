/* Finds the column of each cell in a row, and looks ahead for the other rows of its grid. */
#include "spaces.h"

#include "cells.h"

enum { CLUE = '1', BEYOND_LINE = '$', OTHER = '?', LONGEST_STEP = 4 };

/* A line as one byte for each character: a space, a bar, a CLUE, a dot once it is known to be a
 * blank, or OTHER. Its first and last bytes are BEYOND_LINE. */
struct sketch {
    char text[WIDEST_SPACED_ROW + 2];
    size_t length, boxes, box_starts[GRIDCHECK_MAX_SIDE];
    struct box_places places;
    uint32_t clues; /* a bit for each column of the board */
};

/* Returns false if the line is too long, or has a blank of another kind. */
static bool draw(struct sketch *row, const struct sudoku_format *format, struct span line)
{
    row->text[0] = BEYOND_LINE;
    for (row->length = 1; !is_empty(line) && row->length <= WIDEST_SPACED_ROW;) {
        const uint32_t c = utf8_next(&line.at);
        const uint8_t value = value_of(format, c);
        char drawn = value == NOT_A_CELL ? OTHER : CLUE;
        if (value == BLANK)
            return false;
        if (is_bar(c) || (is_space(c) && c != '\t'))
            drawn = is_bar(c) ? '|' : ' ';
        row->text[row->length++] = drawn;
    }
    row->text[row->length++] = BEYOND_LINE;
    return is_empty(line);
}

/* The boxes are between the bars, and equally wide. With no bars at the edges, the outer two may
 * lack their outer space. */
static bool find_boxes(struct sketch *row, size_t wanted)
{
    size_t width = 0;
    size_t count = 0;
    const char *const end = row->text + row->length;
    const char *bar = memchr(row->text, '|', row->length);
    for (const char *next; bar && (next = memchr(bar + 1, '|', (size_t)(end - bar - 1)));
         bar = next) {
        if (next == bar + 1)
            continue;
        if (count == wanted || (count > 0 && (size_t)(next - bar - 1) != width))
            return false;
        width = (size_t)(next - bar - 1);
        row->box_starts[count++] = (size_t)(bar + 1 - row->text);
    }
    if (count == 0)
        return false;
    const size_t left = row->box_starts[0] - 1;
    const size_t right = (size_t)(end - bar - 1);
    row->places = (struct box_places){left, width, 0};
    if (count + 2 == wanted && left - width <= 1 && right - width <= 1) {
        row->places.open_end = row->length;
        row->box_starts[count++] = row->length - right;
        row->box_starts[count++] = left - width;
    }
    row->boxes = count;
    return count == wanted;
}

/* Tries the cells of each box `step` apart, from its character `first` on. */
static bool fill_blanks(struct sketch *row, size_t cells_in_box, size_t first, size_t step)
{
    struct sketch filled = *row;
    filled.clues = 0;
    for (size_t box = 0; box < row->boxes; box++) {
        char *const text = filled.text + row->box_starts[box];
        for (size_t i = 0, cell = 0; i < row->places.width; i++) {
            const bool is_cell = cell < cells_in_box && i == first + cell * step;
            if (text[i] != ' ' && text[i] != (is_cell ? CLUE : BEYOND_LINE))
                return false;
            if (is_cell && text[i] == CLUE)
                filled.clues |= 1U << (box * cells_in_box + cell);
            else if (is_cell)
                text[i] = '.';
            cell += is_cell;
        }
    }
    *row = filled;
    return true;
}

/* The cells of a box are evenly spaced, and in its middle. Any two spacings that fit agree. */
static bool sketch_row(struct sketch *row, const struct sudoku_format *format, struct span line)
{
    if (span_bytes(line) < format->side || !draw(row, format, line))
        return false;
    if (!find_boxes(row, format->box_rows)) {
        row->boxes = row->box_starts[0] = 1;
        row->places = (struct box_places){0, 9, 0};
        return format->side == 9 && row->length == 9 + 2 && fill_blanks(row, 9, 0, 1);
    }
    const size_t cells = format->box_columns;
    for (size_t step = 1; step <= LONGEST_STEP && step * (cells - 1) < row->places.width; step++) {
        const size_t margins = row->places.width - step * (cells - 1) - 1;
        const bool is_snug = step == 1 ? margins == 0 || margins == 2 : margins <= 2 * step - 2;
        if (is_snug && (fill_blanks(row, cells, margins / 2, step) ||
                        fill_blanks(row, cells, (margins + 1) / 2, step)))
            return true;
    }
    return false;
}

static bool is_row_of(const struct spaced_grid *grid, struct sketch *row,
                      const struct sudoku_format *format, struct span line)
{
    return sketch_row(row, format, line) &&
           memcmp(&row->places, &grid->boxes, sizeof grid->boxes) == 0;
}

/* One row proves nothing, since a table may look so too. But over half of a board's rows do, if
 * their clues are in most of its columns. Rules are passed over, and one damaged row. */
static void look_for_grid(struct spaced_grid *grid, const struct sudoku_format *format,
                          struct lines *lines, struct sketch row)
{
    const size_t side = format->side;
    const uint32_t all = (1U << side) - 1;
    uint32_t columns = 0;
    size_t rows = 0;
    size_t damaged = 0;
    bool has_row_with_both = false;
    grid->boxes = row.places;
    size_t ahead = 0;
    struct span line = lines_last(lines);
    for (uint64_t number = lines->number; number < lines->number + 3 * side; number++) {
        if (is_row_of(grid, &row, format, line)) {
            rows++;
            columns |= row.clues;
            has_row_with_both |= row.clues != 0 && row.clues != all;
            grid->last_line = number;
        } else {
            damaged += grid->boxes.first == 0 || has_any(line, DIGITS LETTERS);
        }
        if (rows + damaged == side || damaged > 1 || !lines_peek(lines, &ahead, &line))
            break;
    }
    size_t used = 0;
    for (; columns != 0; columns >>= 1)
        used += columns & 1;
    grid->has_spaces = has_row_with_both && 2 * rows > side && 3 * used >= 2 * side;
}

struct span with_dots_for_spaces(struct spaced_grid *grid, const struct sudoku_format *format,
                                 struct lines *lines)
{
    struct sketch row;
    const bool is_new_row =
        lines->number > grid->last_line && sketch_row(&row, format, lines_last(lines));
    if (is_new_row && (row.clues != 0 || row.places.first > 0))
        look_for_grid(grid, format, lines, row);
    struct span line = lines_last(lines);
    if (lines->number > grid->last_line || !grid->has_spaces ||
        !is_row_of(grid, &row, format, line))
        return line;
    char *end = grid->copy;
    for (size_t i = 1; !is_empty(line); i++) {
        const uint32_t c = utf8_next(&line.at);
        end = utf8_put(end, row.text[i] == '.' ? '.' : c);
    }
    *end = '\0';
    return (struct span){grid->copy, end};
}
