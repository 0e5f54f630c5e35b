/* Which part of a letter board a picture shows. */
#include "picture.h"
#include "print.h"

static void widen(struct range *range, size_t at)
{
    range->first = at < range->first ? at : range->first;
    range->last = at > range->last ? at : range->last;
}

void window_include(struct window *window, const struct letter_board *letters, size_t cell)
{
    widen(&window->rows, cell / letters->column_count);
    widen(&window->columns, cell % letters->column_count);
}

static struct range cropped(struct range marked, size_t size)
{
    if (size <= MOST_DRAWN)
        return (struct range){0, size - 1};
    return (struct range){marked.first - (marked.first > 0),
                          marked.last + (marked.last < size - 1)};
}

void window_frame(struct window *window, const struct letter_board *letters)
{
    window->rows = cropped(window->rows, letters->row_count);
    window->columns = cropped(window->columns, letters->column_count);
    window->label_width = snprintf(NULL, 0, "%lu", (unsigned long)window->rows.last + 1);
    window->wide = letters->qu_tiles;
    for (size_t row = window->rows.first; row <= window->rows.last; row++) {
        for (const char *at = letters->rows[row]; *at != '\0';)
            window->wide |= is_wide(utf8_next(&at));
    }
    if (window->columns.first > 0)
        printf("%*sc%lu\n", window->label_width + 3, "", (unsigned long)window->columns.first + 1);
}
