/* Draws a letter board with a path: its [start], its (end), and an arrow for each step. */
#include "print.h"

/* A path cell's byte on the canvas is 1 + its step's place in this table, where staying put is the
 * end. */
static const char *const arrows[] = {"↖", "↑", "↗", "←", NULL, "→", "↙", "↓", "↘"};
enum { MOST_DRAWN = 40 }; /* rows or columns; a larger board is cropped to the path */

struct range {
    size_t first, last;
};

struct drawing {
    const struct letter_board *letters;
    const uint8_t *canvas;
    size_t start;
    struct range rows, columns;
    int label_width;
    bool wide;     /* cells take two columns */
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
    const bool is_tile = d->letters->qu_tiles && (*letter.at | 0x20) == 'q';
    const char *const end_marks[] = {is_end ? "(" : NULL, is_end ? ")" : NULL};
    put(d, is_start ? "[" : end_marks[0]);
    put(d, excerpt_of(letter).text);
    if (is_tile)
        put(d, "u");
    put(d, is_start ? "]" : end_marks[1]);
    d->owed += d->wide && !is_tile && !is_wide(utf8_peek(letter.at));
}

static void draw_row(struct drawing *d, size_t row)
{
    printf("r%-*lu", d->label_width, (unsigned long)row + 1);
    d->owed = 1;
    struct span rest = span_of(d->letters->rows[row]);
    for (size_t column = 0; column <= d->columns.last; column++) {
        const struct span letter = take_character(&rest);
        const size_t cell = row * d->letters->column_count + column;
        if (column < d->columns.first)
            continue;
        draw_letter(d, cell, letter);
        if (column < d->columns.last)
            put(d, arrow_between(d, cell, 0, 1));
    }
    putchar('\n');
}

static void draw_steps_below(struct drawing *d, size_t row)
{
    d->owed = (unsigned)d->label_width + 2;
    for (size_t column = d->columns.first; column <= d->columns.last; column++) {
        const size_t cell = row * d->letters->column_count + column;
        d->owed++;
        put(d, arrow_between(d, cell, 1, 0));
        d->owed += 1U + d->wide;
        if (column == d->columns.last)
            break;
        const char *const falling = arrow_between(d, cell, 1, 1);
        const char *const rising = arrow_between(d, cell + 1, 1, -1);
        const char *const only = falling ? falling : rising;
        put(d, falling && rising ? "╳" : only);
    }
    putchar('\n');
}

static void widen(struct range *range, size_t at)
{
    range->first = at < range->first ? at : range->first;
    range->last = at > range->last ? at : range->last;
}

static struct range cropped(struct range path, size_t size)
{
    if (size <= MOST_DRAWN)
        return (struct range){0, size - 1};
    return (struct range){path.first - (path.first > 0), path.last + (path.last < size - 1)};
}

static bool has_wide_letter(const struct drawing *d)
{
    bool wide = d->letters->qu_tiles;
    for (size_t row = d->rows.first; row <= d->rows.last; row++) {
        for (const char *at = d->letters->rows[row]; *at != '\0';)
            wide |= is_wide(utf8_next(&at));
    }
    return wide;
}

/* `length` may be 0 on a board that needs no cropping. */
static void draw_path(const struct word_result *result, const uint32_t *path, size_t length)
{
    const size_t columns = result->letters->column_count;
    struct drawing d = {.letters = result->letters,
                        .canvas = result->canvas,
                        .start = length > 0 ? path[0] : SIZE_MAX,
                        .rows = {SIZE_MAX, 0},
                        .columns = {SIZE_MAX, 0}};
    for (size_t i = 0; i < length; i++) {
        const size_t from = path[i];
        const size_t to = path[i + 1 < length ? i + 1 : i];
        result->canvas[from] = step_code((ptrdiff_t)(to / columns) - (ptrdiff_t)(from / columns),
                                         (ptrdiff_t)(to % columns) - (ptrdiff_t)(from % columns));
        widen(&d.rows, from / columns);
        widen(&d.columns, from % columns);
    }
    d.rows = cropped(d.rows, result->letters->row_count);
    d.columns = cropped(d.columns, columns);
    d.label_width = snprintf(NULL, 0, "%lu", (unsigned long)d.rows.last + 1);
    d.wide = has_wide_letter(&d);

    if (d.columns.first > 0)
        printf("%*sc%lu\n", d.label_width + 3, "", (unsigned long)d.columns.first + 1);
    for (size_t row = d.rows.first; row <= d.rows.last; row++) {
        draw_row(&d, row);
        if (row < d.rows.last)
            draw_steps_below(&d, row);
    }
    for (size_t i = 0; i < length; i++)
        result->canvas[path[i]] = 0;
}

void picture_word(const struct word_result *result)
{
    const gridcheck_match *const match = result->match;
    const struct letter_board *const letters = result->letters;
    text_word(result);
    if (match->places > 0 ||
        (letters->row_count <= MOST_DRAWN && letters->column_count <= MOST_DRAWN))
        draw_path(result, match->path, match->length);
    if (match->places > 1) {
        puts("and");
        draw_path(result, match->other_path, match->length);
    }
}
