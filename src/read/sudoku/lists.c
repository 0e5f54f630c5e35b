#include "lists.h"

#include "read/escapes.h"
#include "sizes.h"

/* A longer string is no cell and no row. */
enum { LONGEST_ROW_BYTES = 1024 };

static uint64_t content_so_far(const struct lists *lists)
{
    return lists->rows + lists->entries->added;
}

static bool has_content(const struct lists *lists, unsigned depth)
{
    return content_so_far(lists) >
           lists->open[depth].rows_before + lists->open[depth].boards_before;
}

static bool is_object(const struct lists *lists, unsigned depth)
{
    return depth > 0 && lists->pieces->nests[depth].is_object;
}

static struct origin this_line(const struct lists *lists, size_t cells)
{
    return (struct origin){FROM_ELSEWHERE, lists->pieces->lines.last, cells};
}

/* ---- Members with no board ---- */

static void refuse_member(struct lists *lists, struct position position)
{
    struct trouble trouble;
    fail(&trouble, position, "there is no board in this; mend or remove it, or see --box");
    block_end(lists->block);
    entries_add_trouble(lists->entries, ENTRY_UNREADABLE, &trouble, this_line(lists, 0));
}

/* A member of the list at `depth` holds no board. In "tags": ["easy", 7] that is no trouble, but it
 * is if another member has one, or if the list is in no object. */
static void pass_over(struct lists *lists, unsigned depth, struct position position)
{
    struct open_list *const list = &lists->open[depth];
    if (is_object(lists, depth))
        return;
    if (!pieces_in_object(lists->pieces, depth) || has_content(lists, depth))
        refuse_member(lists, position);
    else if (list->passed_over.line == 0)
        list->passed_over = position;
}

/* ---- Rows, and flat lists of whole boards ---- */

/* In ["53..7...", null, "timed out"], each item stands for a whole board. */
static bool is_among_boards(const struct lists *lists, unsigned depth)
{
    return lists->entries->in_collection &&
           lists->entries->added > lists->open[depth].boards_before;
}

/* Takes `lists->row`, unless it is some tags or numbers in an object. */
static void take_row(struct lists *lists, unsigned depth, size_t cells)
{
    const struct sudoku_format *const format = lists->entries->format;
    const size_t width = lists->row.width;
    const bool is_other_value = is_object(lists, depth - 1) && cells * 2 <= format->size &&
                                (width + 1 < format->side || width > format->side + 1);
    const bool may_be_passed_over =
        pieces_in_object(lists->pieces, depth) || is_among_boards(lists, depth);
    if ((cells * 2 <= format->side || is_other_value) && may_be_passed_over &&
        block_sure_rows(lists->block) == 0) {
        pass_over(lists, depth, lists->row.positions[0]);
        return;
    }
    lists->rows++;
    block_add(lists->block, &lists->row, false, lists->extent);
}

/* Takes the first `count` items as one board, if over half a board of them are cells. */
static bool take_flat_board(struct lists *lists, size_t count)
{
    const struct sudoku_format *const format = lists->entries->format;
    size_t cells = 0;
    unsigned spellings = 0;
    struct entry board;
    for (size_t i = 0; i < count; i++) {
        cells += lists->cells[i].value != NOT_A_CELL;
        if (i < format->size) {
            board.cells[i] = lists->cells[i].value;
            board.positions[i] = lists->positions[i];
            spellings |= lists->cells[i].spelling;
        }
    }
    if (cells * 2 <= format->size)
        return false;

    board.start = lists->positions[0];
    bool readable = false;
    if (count != format->size)
        fail_cell_count(&board, format, count, lists->row.side_needed);
    else if (cells < count)
        fail_cell(&board.trouble, format, lists->row.odd_field.text, lists->row.odd_at);
    else
        readable = check_zeros(format, &board, spellings);
    board.kind = readable ? ENTRY_BOARD : ENTRY_UNREADABLE;
    board.is_grid = board.start.line != lists->positions[count - 1].line;
    board.has_puzzle = false;
    block_end(lists->block);
    entries_add(lists->entries, &board, (struct origin){FROM_GRID, lists->extent, cells});
    return true;
}

static void end_items(struct lists *lists, unsigned depth)
{
    const size_t count = lists->item_count;
    lists->item_count = 0;
    const bool is_row_of_other_size = is_usual_side(count) &&
                                      count != lists->entries->format->size &&
                                      !is_object(lists, depth - 1);
    if (count > 0 && (is_row_of_other_size || !take_flat_board(lists, count)))
        take_row(lists, depth, lists->row.width - lists->row.illegal);
}

/* A board is given only once the next is whole too, or the list ends with it. */
static void add_item(struct lists *lists, struct span text, struct position position)
{
    const size_t size = lists->entries->format->size;
    if (lists->item_count == 0) {
        row_start(&lists->row, position, true);
        lists->extent = lists->pieces->lines.last;
    }
    lists->extent.to = lists->pieces->lines.last.to;
    lists->cells[lists->item_count] = row_add(&lists->row, lists->entries->format, text, position);
    lists->positions[lists->item_count++] = position;
    if (lists->item_count < 2 * size)
        return;
    take_flat_board(lists, size);
    memcpy(lists->cells, lists->cells + size, size * sizeof *lists->cells);
    memcpy(lists->positions, lists->positions + size, size * sizeof *lists->positions);
    lists->item_count = size;
}

/* Returns false if the item is text that is not a cell or a row. */
static bool take_item(struct lists *lists, const struct piece *piece)
{
    const struct sudoku_format *const format = lists->entries->format;
    char unescaped[LONGEST_ROW_BYTES + 1];
    struct span text = piece->text;
    const bool is_short = span_bytes(text) <= LONGEST_ROW_BYTES;
    if (is_short && piece->quoted && contains(text, '\\'))
        text = unescape(text, unescaped);
    struct span field = trim(text);
    /* numpy writes 5.0 as "5.", which elsewhere would be a clue and a blank run together. */
    if (!piece->quoted && span_bytes(field) > 1 && equals(trim_front(field, is_digit), "."))
        field.end--;

    const bool is_as_long_as_row =
        piece->quoted && span_bytes(field) == format->side && !is_null(field);
    if (span_bytes(field) < format->side ||
        (!is_as_long_as_row && field_cell(format, field).value != NOT_A_CELL) ||
        (!piece->quoted && lists->item_count > 0 && span_bytes(field) * 2 <= format->size)) {
        add_item(lists, field, piece->ruler.position);
        if (is_among_boards(lists, piece->depth))
            end_items(lists, piece->depth);
        return true;
    }
    end_items(lists, piece->depth);
    lists->extent = lists->pieces->lines.last;
    row_start(&lists->row, piece->ruler.position, true);
    if (is_short)
        row_read(&lists->row, format, text, (struct ruler){text.at, piece->ruler.position});
    lists->row.in_list = true;
    if (!row_is_whole(&lists->row, format, false))
        return false;
    take_row(lists, piece->depth, format->side);
    return true;
}

/* ---- Lists and objects ---- */

static void end_key(struct lists *lists, struct open_list *object)
{
    object->record.boards += content_so_far(lists) > object->content_before_key;
    object->content_before_key = content_so_far(lists);
}

static void open_list(struct lists *lists, const struct piece *piece)
{
    end_items(lists, piece->depth - 1);
    if (lists->block->count > 0 && !lists->block->rows[lists->block->count - 1].row.in_list)
        block_end(lists->block); /* of rows on lines of their own */
    lists->open[piece->depth] =
        (struct open_list){.rows_before = lists->rows,
                           .boards_before = lists->entries->added,
                           .is_empty = true,
                           .record = {{SHAPE_OBJECT, 0, 0}, piece->ruler.position, 0, 0, 0, false},
                           .content_before_key = content_so_far(lists)};
}

/* A pair is an object that stands alone or in a list, or anything in one that holds two boards. */
static void close_list(struct lists *lists, unsigned depth)
{
    struct open_list *const list = &lists->open[depth];
    end_items(lists, depth);
    if (lists->rows - list->rows_before > 1)
        block_end(lists->block);
    end_key(lists, list);
    if (is_object(lists, depth) && list->record.boards > 0)
        fellows_compare(lists->fellows, depth, &list->record, lists->entries,
                        lists->pieces->lines.last);
    list[-1].record.empty_fields += list->is_empty;

    const bool is_record = is_object(lists, depth) && !is_object(lists, depth - 1);
    if (!has_content(lists, depth))
        pass_over(lists, depth - 1, lists->pieces->nests[depth].opened);
    else if (list->passed_over.line > 0)
        refuse_member(lists, list->passed_over);
    const uint64_t boards = lists->entries->added - list->boards_before;
    if (pieces_in_object(lists->pieces, depth) && boards >= (is_record ? 1U : 2U))
        entries_end_record(lists->entries);
    entries_set_in_object(lists->entries, pieces_in_object(lists->pieces, depth - 1));
}

/* The rows read so far belong to the broken list, and get no message of their own. An object that
 * has already given its board is not counted again, or each later answer would meet the wrong
 * puzzle. */
static void take_broken(struct lists *lists, const struct piece *piece)
{
    const struct sudoku_format *const format = lists->entries->format;
    const bool counted =
        is_object(lists, 1) && lists->entries->added > lists->open[1].boards_before;
    size_t cells = lists->item_count + block_abandon(lists->block) * format->side;
    for (struct span rest = piece->text; !is_empty(rest);)
        cells += character_value(format, utf8_next(&rest.at)) < NOT_A_CELL;
    lists->item_count = 0;
    entries_add_trouble(lists->entries, counted ? ENTRY_TROUBLE : ENTRY_UNREADABLE,
                        &lists->pieces->trouble, this_line(lists, cells / 2));
    entries_end_record(lists->entries);
    entries_set_in_object(lists->entries, false);
}

bool lists_take(struct lists *lists, const struct piece *piece)
{
    struct open_list *const list = &lists->open[piece->depth];
    switch (piece->kind) {
    case PIECE_OPEN:
        list[-1].is_empty = false;
        open_list(lists, piece);
        return true;
    case PIECE_CLOSE:
        close_list(lists, piece->depth);
        return true;
    case PIECE_BROKEN:
        take_broken(lists, piece);
        return true;
    case PIECE_ITEM:
        list->is_empty = false;
        return take_item(lists, piece);
    case PIECE_KEY:
        entries_set_in_object(lists->entries, true);
        end_key(lists, list);
        list->is_empty = false;
        list->record.shape.name = hash_more(list->record.shape.name, piece->text);
        return false;
    default:
        return false;
    }
}

void lists_take_text(struct lists *lists, const struct piece *piece, const struct record *found)
{
    struct record *const record = &lists->open[piece->depth].record;
    if (piece->kind == PIECE_VALUE) {
        record->stumps += found->stumps;
        record->is_damaged |= found->is_damaged;
        record->empty_fields += is_empty(piece->text) || is_null(piece->text);
    }
    if (piece->kind != PIECE_ITEM || found->boards > 0)
        return;
    const size_t cells = lists->row.width - lists->row.illegal;
    take_row(lists, piece->depth, cells > lists->row.illegal ? cells : 0);
}
