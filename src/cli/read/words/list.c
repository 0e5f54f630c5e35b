/* Follows a letter board written as a list. Innermost lists and strings are rows. */
#include "../kinds.h"
#include "gridcheck.h"
#include "reader.h"

static bool end_listed_row(struct letter_reader *r)
{
    const struct letter_row row = r->row;
    r->row.shape.width = r->row_bytes = 0;
    return row.shape.width == 0 || letters_take_row(r, &row, LETTERS);
}

static bool take_item(struct letter_reader *r, const struct piece *piece)
{
    const struct span text = trim(piece->text);
    const struct position position = piece->ruler.position;
    char *const room = letter_grid_room(&r->grid, r->row_bytes, span_bytes(text), r->trouble);
    if (!room)
        return false;
    if (r->row_bytes == 0 && piece->quoted && !is_empty(text) && !is_one_cell(text)) {
        struct letter_row row;
        return letter_row_read(&row, room, piece->text, piece->ruler, r->trouble) &&
               letters_take_row(r, &row, LETTERS);
    }
    if (r->row_bytes == 0)
        r->row = (struct letter_row){.shape.separator = LIST_SEPARATOR, .start = position};
    r->row.end = room + r->row_bytes;
    if (!letter_row_add(&r->row, text, position, r->trouble))
        return false;
    r->row_bytes = (size_t)(r->row.end - room);
    return r->row.shape.width <= GRIDCHECK_MAX_CELLS || end_listed_row(r); /* which refuses it */
}

static bool open_list(struct letter_reader *r, const struct piece *piece)
{
    if (!r->listed && r->lone_word)
        letters_drop_lone_word(r);
    if (!r->listed && r->grid.sure_count > 0)
        return fail(
            r->trouble, piece->ruler.position,
            "a list after the board; keep one board in a file, and give words with --words");
    if (!r->listed)
        letter_grid_clear(&r->grid);
    r->listed = true;
    r->nested = piece->depth > 1;
    if (!end_listed_row(r))
        return false;
    r->rows_before[piece->depth] = r->grid.count;
    return true;
}

/* A list of rows is the whole board. A list that is one row may be followed by the next. */
static bool close_list(struct letter_reader *r, const struct piece *piece)
{
    if (!end_listed_row(r))
        return false;
    const size_t before = r->rows_before[piece->depth];
    const size_t rows = r->grid.count - before;
    if (rows == 0 ? before > 0 && !r->closed : rows > 1 && before > 0)
        return fail(r->trouble, piece->ruler.position,
                    "the list that ends here is not one row of the board; mend or remove it");
    r->closed |= rows > 1 || (rows == 1 && piece->depth == 1 && r->nested);
    return true;
}

bool letters_take_list_piece(struct letter_reader *r, const struct piece *piece)
{
    switch (piece->kind) {
    case PIECE_OPEN:
        return open_list(r, piece);
    case PIECE_ITEM:
        return take_item(r, piece);
    case PIECE_CLOSE:
        return close_list(r, piece);
    default: /* a name beside a list, or a key: what follows is something else */
        r->closed |= r->listed && r->grid.count > 0 &&
                     (piece->kind == PIECE_VALUE || has_words(piece->text));
        return true;
    }
}
