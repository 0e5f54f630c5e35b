/* Draws an answer key: the cells that any word uses, and then the letters left over. */
#include "picture.h"
#include "print.h"

static void print_letter(const struct letter_board *letters, struct span letter)
{
    fwrite(letter.at, 1, span_bytes(letter), stdout);
    if (is_tile(letters, letter))
        putchar('u');
}

static void draw_row(const struct letter_board *letters, const struct window *window,
                     const uint8_t *used, size_t row)
{
    printf("r%-*lu ", window->label_width, (unsigned long)row + 1);
    struct span rest = span_of(letters->rows[row]);
    bool was_narrow = false;
    for (size_t column = 0; column <= window->columns.last; column++) {
        struct span letter = take_character(&rest);
        if (column < window->columns.first)
            continue;
        if (!used[row * letters->column_count + column])
            letter = span_of("·");
        fputs(window->wide && was_narrow ? "  " : " ", stdout);
        print_letter(letters, letter);
        was_narrow = !is_tile(letters, letter) && !is_wide(utf8_peek(letter.at));
    }
    putchar('\n');
}

static void list_leftovers(const struct letter_board *letters, const uint8_t *used)
{
    for (size_t row = 0; row < letters->row_count; row++) {
        for (struct span rest = span_of(letters->rows[row]); !is_empty(rest);) {
            const struct span letter = take_character(&rest);
            if (!*used++)
                print_letter(letters, letter);
        }
    }
}

void draw_key(const struct letter_board *letters, const uint8_t *used)
{
    const size_t cells = letters->row_count * letters->column_count;
    size_t left_over = cells;
    struct window window = empty_window();
    for (size_t cell = 0; cell < cells; cell++) {
        left_over -= used[cell];
        if (used[cell])
            window_include(&window, letters, cell);
    }
    if (left_over < cells || is_drawn_whole(letters)) {
        window_frame(&window, letters);
        for (size_t row = window.rows.first; row <= window.rows.last; row++)
            draw_row(letters, &window, used, row);
    }
    printf("%lu left over", (unsigned long)left_over);
    if (left_over > 0 && left_over <= (size_t)MOST_DRAWN * MOST_DRAWN) {
        fputs(": ", stdout);
        list_leftovers(letters, used);
    }
    putchar('\n');
}
