/* Draws a letter board with a path: its [start], its (end), and an arrow for each step. */
#include "picture.h"
#include "print.h"

/* A path cell's byte on the canvas is 1 + its step's place in this table, where staying put is the
 * end. */
static const char *const arrows[] = {"↖", "↑", "↗", "←", NULL, "→", "↙", "↓", "↘"};

struct drawing {
    const struct letter_board *letters;
    const uint8_t *canvas;
    size_t start;
    struct window window;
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
    printf("%*s%s", (int)d->owed, "", text);
    d->owed = 0;
}

/* The arrow between a cell and its neighbour, whichever way the path goes; or NULL. */
static const char *arrow_between(const struct drawing *d, size_t cell, ptrdiff_t down,
                                 ptrdiff_t right)
{
    const size_t other = cell + (size_t)(down * (ptrdiff_t)d->letters->column_count + right);
    if (d->canvas[cell] == step_code(down, right))
        return arrows[d->canvas[cell] - 1];
    return d->canvas[other] == step_code(-down, -right) ? arrows[d->canvas[other] - 1] : NULL;
}

static void draw_letter(struct drawing *d, size_t cell, struct span letter)
{
    const bool is_start = cell == d->start;
    const bool is_end = d->canvas[cell] == step_code(0, 0);
    const char *const end_marks[] = {is_end ? "(" : NULL, is_end ? ")" : NULL};
    put(d, is_start ? "[" : end_marks[0]);
    put(d, excerpt_of(letter).text);
    if (is_tile(d->letters, letter))
        put(d, "u");
    put(d, is_start ? "]" : end_marks[1]);
    d->owed += d->window.wide && !is_tile(d->letters, letter) && !is_wide(utf8_peek(letter.at));
}

static void draw_row(struct drawing *d, size_t row)
{
    printf("r%-*lu", d->window.label_width, (unsigned long)row + 1);
    d->owed = 1;
    struct span rest = span_of(d->letters->rows[row]);
    for (size_t column = 0; column <= d->window.columns.last; column++) {
        const struct span letter = take_character(&rest);
        const size_t cell = row * d->letters->column_count + column;
        if (column < d->window.columns.first)
            continue;
        draw_letter(d, cell, letter);
        if (column < d->window.columns.last)
            put(d, arrow_between(d, cell, 0, 1));
    }
    putchar('\n');
}

static void draw_steps_below(struct drawing *d, size_t row)
{
    d->owed = (unsigned)d->window.label_width + 2;
    for (size_t column = d->window.columns.first; column <= d->window.columns.last; column++) {
        const size_t cell = row * d->letters->column_count + column;
        d->owed++;
        put(d, arrow_between(d, cell, 1, 0));
        d->owed += 1U + d->window.wide;
        if (column == d->window.columns.last)
            break;
        const char *const falling = arrow_between(d, cell, 1, 1);
        const char *const rising = arrow_between(d, cell + 1, 1, -1);
        const char *const only = falling ? falling : rising;
        put(d, falling && rising ? "╳" : only);
    }
    putchar('\n');
}

void draw_path(const struct word_result *result, const uint32_t *path, size_t length)
{
    const size_t columns = result->letters->column_count;
    struct drawing d = {.letters = result->letters,
                        .canvas = result->canvas.steps,
                        .start = length > 0 ? path[0] : SIZE_MAX,
                        .window = empty_window()};
    for (size_t i = 0; i < length; i++) {
        const size_t from = path[i];
        const size_t to = path[i + 1 < length ? i + 1 : i];
        result->canvas.steps[from] =
            step_code((ptrdiff_t)(to / columns) - (ptrdiff_t)(from / columns),
                      (ptrdiff_t)(to % columns) - (ptrdiff_t)(from % columns));
        window_include(&d.window, result->letters, from);
    }
    window_frame(&d.window, result->letters);
    for (size_t row = d.window.rows.first; row <= d.window.rows.last; row++) {
        draw_row(&d, row);
        if (row < d.window.rows.last)
            draw_steps_below(&d, row);
    }
    for (size_t i = 0; i < length; i++)
        result->canvas.steps[path[i]] = 0;
}
