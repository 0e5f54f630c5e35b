/* Cuts a CSV row into its fields. */
#include "csv.h"

/* The offset of the quote that closes a field, or of the end of the file. */
static size_t find_closing_quote(struct window *window, size_t offset)
{
    for (;; offset += 2) {
        offset = window_find(window, offset, "\"");
        if (window->text[offset] == '\0' || window_byte(window, offset + 1) != '"')
            return offset;
    }
}

static bool ends_field(const struct csv_row *row, char byte)
{
    return byte == '\0' || is_one_of((unsigned char)byte, row->stops);
}

bool csv_next_field(struct window *window, struct csv_row *row, struct csv_field *field)
{
    if (row->state != ROW_GOES_ON)
        return false;
    const size_t first = window_skip(window, row->next, " ");
    size_t end = 0;
    if (window->text[first] == '"') {
        const size_t closing = find_closing_quote(window, first + 1);
        const bool is_closed = window->text[closing] == '"';
        end = is_closed ? window_skip(window, closing + 1, " ") : closing;
        if (!is_closed || !ends_field(row, window->text[end])) {
            row->state = ROW_HAS_BAD_QUOTE;
            row->next = first;
            return false;
        }
        *field = (struct csv_field){FIELD_CSV_STRING, first + 1, closing};
    } else {
        end = window_find(window, first, row->stops);
        *field = (struct csv_field){FIELD_PLAIN, row->next, end};
    }

    row->count++;
    if (window->text[end] == row->stops[0]) {
        row->next = end + 1;
    } else {
        row->state = ROW_HAS_ENDED;
        row->next = window_skip_line_ending(window, end);
    }
    return true;
}
