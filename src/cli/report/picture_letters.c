/* Draws a letter board: with a path, or as an answer key. */
#include "report.h"

#include <stdlib.h>

/* ---- Which part of the board is shown ---- */

/* A board with more rows or columns than this is cropped to what is marked on it. */
enum { MOST_DRAWN = 40 };

struct view {
    const struct letter_board *letters;
    struct extremes {
        size_t first, last;
    } rows, columns;
    int label_width;
    bool wide; /* cells take two columns */
};

static bool is_drawn_whole(const struct letter_board *letters)
{
    return letters->row_count <= MOST_DRAWN && letters->column_count <= MOST_DRAWN;
}

static void widen(struct extremes *marked, size_t at)
{
    marked->first = at < marked->first ? at : marked->first;
    marked->last = at > marked->last ? at : marked->last;
}

static void view_include(struct view *view, size_t cell)
{
    widen(&view->rows, cell / view->letters->column_count);
    widen(&view->columns, cell % view->letters->column_count);
}

static struct extremes cropped(struct extremes marked, size_t size)
{
    if (size <= MOST_DRAWN)
        return (struct extremes){0, size - 1};
    return (struct extremes){marked.first - (marked.first > 0),
                             marked.last + (marked.last < size - 1)};
}

/* Once it has all that it must show. Writes the number of its first column, unless that is 1. */
static void view_frame(struct view *view)
{
    const struct letter_board *const letters = view->letters;
    view->rows = cropped(view->rows, letters->row_count);
    view->columns = cropped(view->columns, letters->column_count);
    view->label_width = snprintf(NULL, 0, "%lu", (unsigned long)view->rows.last + 1);
    view->wide = letters->qu_tiles;
    for (size_t row = view->rows.first; row <= view->rows.last; row++) {
        for (const char *at = letters->rows[row]; *at != '\0';)
            view->wide |= is_wide(utf8_next(&at));
    }
    if (view->columns.first > 0)
        put_format(&results, "%*sc%lu\n", view->label_width + 3, "",
                   (unsigned long)view->columns.first + 1);
}

/* Writes the row's label, and returns its first letter that is shown. */
static const char *start_row(const struct view *view, size_t row)
{
    const char *at = view->letters->rows[row];
    for (size_t column = 0; column < view->columns.first; column++)
        utf8_next(&at);
    put_format(&results, "r%-*lu", view->label_width, (unsigned long)row + 1);
    return at;
}

/* Returns how many spaces fill its cell. */
static unsigned put_letter(const struct view *view, uint32_t letter)
{
    const bool is_tile = view->letters->qu_tiles && (letter | 0x20) == 'q';
    put_character(&results, letter);
    put_text(&results, is_tile ? "u" : "");
    return view->wide && !is_tile && !is_wide(letter);
}

/* ---- A path: its [start], its (end), and an arrow for each step ---- */

/* A path cell's byte on the canvas is 1 + its step's place in this table, where staying put is the
 * end. */
static const char *const arrows[] = {"↖", "↑", "↗", "←", NULL, "→", "↙", "↓", "↘"};

struct drawing {
    const uint8_t *canvas;
    size_t start;
    struct view view;
    unsigned owed; /* spaces, written only if something follows them */
};

static uint8_t step_code(ptrdiff_t down, ptrdiff_t right)
{
    return (uint8_t)(1 + (down + 1) * 3 + (right + 1));
}

static void put(struct drawing *d, const char *text)
{
    if (!text) {
        d->owed++;
        return;
    }
    for (; d->owed > 0; d->owed--)
        put_byte(&results, ' ');
    put_text(&results, text);
}

/* The arrow between a cell and its neighbour, whichever way the path goes; or NULL. */
static const char *arrow_between(const struct drawing *d, size_t cell, ptrdiff_t down,
                                 ptrdiff_t right)
{
    const size_t other = cell + (size_t)(down * (ptrdiff_t)d->view.letters->column_count + right);
    if (d->canvas[cell] == step_code(down, right))
        return arrows[d->canvas[cell] - 1];
    return d->canvas[other] == step_code(-down, -right) ? arrows[d->canvas[other] - 1] : NULL;
}

static void draw_path_row(struct drawing *d, size_t row)
{
    const char *at = start_row(&d->view, row);
    d->owed = 1;
    for (size_t column = d->view.columns.first; column <= d->view.columns.last; column++) {
        const size_t cell = row * d->view.letters->column_count + column;
        const bool is_end = d->canvas[cell] == step_code(0, 0);
        put(d, cell == d->start ? "[" : is_end ? "(" : NULL);
        put(d, "");
        const unsigned spaces = put_letter(&d->view, utf8_next(&at));
        put(d, cell == d->start ? "]" : is_end ? ")" : NULL);
        d->owed += spaces;
        if (column < d->view.columns.last)
            put(d, arrow_between(d, cell, 0, 1));
    }
    put_byte(&results, '\n');
}

static void draw_steps_below(struct drawing *d, size_t row)
{
    d->owed = (unsigned)d->view.label_width + 2;
    for (size_t column = d->view.columns.first; column <= d->view.columns.last; column++) {
        const size_t cell = row * d->view.letters->column_count + column;
        d->owed++;
        put(d, arrow_between(d, cell, 1, 0));
        d->owed += 1U + d->view.wide;
        if (column == d->view.columns.last)
            break;
        const char *const falling = arrow_between(d, cell, 1, 1);
        const char *const rising = arrow_between(d, cell + 1, 1, -1);
        const char *const only = falling ? falling : rising;
        put(d, falling && rising ? "╳" : only);
    }
    put_byte(&results, '\n');
}

/* A path that is only claimed may jump, or leave the board. Each part of it then has an end. */
static uint8_t step_from(const struct letter_board *letters, const uint32_t *path, size_t left)
{
    const ptrdiff_t columns = (ptrdiff_t)letters->column_count;
    if (left < 2 || path[1] >= letters->row_count * letters->column_count)
        return step_code(0, 0);
    const ptrdiff_t down = (ptrdiff_t)path[1] / columns - (ptrdiff_t)path[0] / columns;
    const ptrdiff_t right = (ptrdiff_t)path[1] % columns - (ptrdiff_t)path[0] % columns;
    return llabs(down) > 1 || llabs(right) > 1 ? step_code(0, 0) : step_code(down, right);
}

void draw_path(const struct letter_board *letters, struct canvas canvas, const uint32_t *path,
               size_t length)
{
    const size_t cells = letters->row_count * letters->column_count;
    struct drawing d = {canvas.steps, length > 0 ? path[0] : SIZE_MAX,
                        .view = {letters, {SIZE_MAX, 0}, {SIZE_MAX, 0}, 0, false}};
    for (size_t i = length; i-- > 0;) { /* so a cell that is used twice shows its first step */
        if (path[i] >= cells)
            continue;
        canvas.steps[path[i]] = step_from(letters, path + i, length - i);
        view_include(&d.view, path[i]);
    }
    if (d.view.rows.first == SIZE_MAX && !is_drawn_whole(letters))
        return;
    view_frame(&d.view);
    for (size_t row = d.view.rows.first; row <= d.view.rows.last; row++) {
        draw_path_row(&d, row);
        if (row < d.view.rows.last)
            draw_steps_below(&d, row);
    }
    for (size_t i = 0; i < length; i++) {
        if (path[i] < cells)
            canvas.steps[path[i]] = 0;
    }
}

/* ---- An answer key: the cells that any word uses, and then the letters left over ---- */

static void draw_key_row(const struct view *view, const uint8_t *used, size_t row)
{
    const char *at = start_row(view, row);
    unsigned spaces = 2;
    for (size_t column = view->columns.first; column <= view->columns.last; column++) {
        const uint32_t letter = utf8_next(&at);
        put_format(&results, "%*s", (int)spaces, "");
        spaces =
            1 + put_letter(view, used[row * view->letters->column_count + column] ? letter : U'·');
    }
    put_byte(&results, '\n');
}

void draw_key(const struct letter_board *letters, const uint8_t *used)
{
    const size_t cells = letters->row_count * letters->column_count;
    size_t left_over = cells;
    struct view view = {letters, {SIZE_MAX, 0}, {SIZE_MAX, 0}, 0, false};
    for (size_t cell = 0; cell < cells; cell++) {
        left_over -= used[cell];
        if (used[cell])
            view_include(&view, cell);
    }
    if (left_over < cells || is_drawn_whole(letters)) {
        view_frame(&view);
        for (size_t row = view.rows.first; row <= view.rows.last; row++)
            draw_key_row(&view, used, row);
    }
    const bool are_listed = left_over > 0 && left_over <= (size_t)MOST_DRAWN * MOST_DRAWN;
    put_format(&results, "%lu left over%s", (unsigned long)left_over, are_listed ? ": " : "");
    for (size_t row = 0; are_listed && row < letters->row_count; row++) {
        for (const char *at = letters->rows[row]; *at != '\0';) {
            const uint32_t letter = utf8_next(&at);
            if (!*used++)
                put_letter(&view, letter);
        }
    }
    put_byte(&results, '\n');
}
