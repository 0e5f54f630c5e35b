/* Follows the lists of a sudoku file. Innermost lists and strings are rows, unless they are whole
 * boards. An object may hold anything beside its board, but a list of boards only boards. */
#include "reader.h"

static bool within_object(const struct sudoku_reader *reader, unsigned depth)
{
    while (depth > 0 && !reader->pieces.nests[depth].is_object)
        depth--;
    return depth > 0;
}

static bool has_content(const struct sudoku_reader *reader, unsigned depth)
{
    return reader->content > reader->lists[depth].content_before;
}

static void refuse_member(struct sudoku_reader *reader, struct position position)
{
    sudoku_refuse(reader, position, "there is no board in this; mend or remove it, or see --box");
}

/* A member of the list at `depth` holds no board. Within an object, that is trouble only if
 * another member does. */
static void pass_over(struct sudoku_reader *reader, unsigned depth, struct position position)
{
    struct list_state *const list = &reader->lists[depth];
    if (depth > 0 && reader->pieces.nests[depth].is_object)
        return;
    if (!within_object(reader, depth) || has_content(reader, depth))
        refuse_member(reader, position);
    else if (list->passed_over.line == 0)
        list->passed_over = position;
}

/* Takes `reader->row`, unless it is a few tags or numbers in an object. */
static void take_listed_row(struct sudoku_reader *reader, unsigned depth, size_t cells)
{
    if (reader->row.kind == ROW_DAMAGED && cells * 2 <= reader->format->side &&
        within_object(reader, depth) && !grid_is_open(&reader->grid))
        pass_over(reader, depth, reader->row.positions[0]);
    else
        sudoku_take_row(reader);
}

static void end_row(struct sudoku_reader *reader, unsigned depth)
{
    if (!reader->row_is_open)
        return;
    reader->row_is_open = false;
    row_finish(&reader->row, reader->format);
    take_listed_row(reader, depth, reader->row.width - reader->row.illegal);
}

/* numpy writes 5.0 as "5.", which elsewhere would be a clue and a blank run together. */
static struct span item_text(const struct piece *piece)
{
    struct span text = trim(piece->text);
    if (!piece->quoted && equals(trim_front(text, is_digit), ".") && span_bytes(text) > 1)
        text.end--;
    return text;
}

static void take_item(struct sudoku_reader *reader)
{
    const struct piece piece = reader->piece;
    const struct span text = item_text(&piece);
    unsigned marks = 0;
    const bool is_cell = field_value(reader->format, text, &marks) != NOT_A_CELL;
    const bool is_long = span_bytes(text) >= reader->format->side;
    if (is_cell || !is_long || (!piece.quoted && reader->row_is_open)) {
        if (!reader->row_is_open)
            row_clear(&reader->row, piece.ruler.position);
        reader->row_is_open = true;
        row_add(&reader->row, reader->format, text, piece.ruler.position);
        return;
    }
    end_row(reader, piece.depth);
    if (sudoku_take_board_field(reader))
        return;
    row_read(&reader->row, reader->format, piece.text, piece.ruler);
    const struct census census = census_of(reader->format, text);
    take_listed_row(reader, piece.depth, census.cells > census.others ? census.cells : 0);
}

/* A board spelled some other way, such as rows parted by \n, must not pass for a remark. */
static void take_value(struct sudoku_reader *reader)
{
    const struct census census = census_of(reader->format, reader->piece.text);
    const size_t size = (size_t)reader->format->side * reader->format->side;
    if (!sudoku_take_board_field(reader) && census.cells >= size &&
        census.cells > 8 * census.others)
        sudoku_refuse(reader, reader->piece.ruler.position,
                      "this looks like a board; write its cells with nothing between them");
}

static void close_list(struct sudoku_reader *reader, unsigned depth)
{
    const struct list_state *const list = &reader->lists[depth];
    end_row(reader, depth);
    if (reader->content - list->content_before > 1)
        grid_end(&reader->grid);
    if (!has_content(reader, depth))
        pass_over(reader, depth - 1, reader->pieces.nests[depth].opened);
    else if (list->passed_over.line > 0)
        refuse_member(reader, list->passed_over);
}

/* The rows so far are part of the same wreck. A record that has given its board is not counted
 * again, or every answer after it would meet the wrong puzzle. */
static void take_broken(struct sudoku_reader *reader)
{
    const bool counted =
        reader->pieces.nests[1].is_object && reader->entries.boards > reader->boards_before_list;
    reader->row_is_open = false;
    reader->grid.count = 0;
    entries_add_trouble(&reader->entries, counted ? ENTRY_TROUBLE : ENTRY_UNREADABLE,
                        &reader->pieces.trouble);
}

void sudoku_take_list_piece(struct sudoku_reader *reader)
{
    const unsigned depth = reader->piece.depth;
    switch (reader->piece.kind) {
    case PIECE_OPEN:
        end_row(reader, depth - 1);
        if (depth == 1)
            reader->boards_before_list = reader->entries.boards;
        reader->lists[depth] = (struct list_state){reader->content, NOWHERE};
        break;
    case PIECE_ITEM:
        take_item(reader);
        break;
    case PIECE_VALUE:
        take_value(reader);
        break;
    case PIECE_CLOSE:
        close_list(reader, depth);
        break;
    default:
        take_broken(reader);
    }
}
