#include "margin.h"

#include "read/kinds.h"
#include "sizes.h"

static void refuse(struct margin *margin, struct position position, struct origin origin,
                   const char *message)
{
    struct trouble trouble;
    fail(&trouble, position, "%s", message);
    entries_add_trouble(margin->entries, ENTRY_UNREADABLE, &trouble, origin);
}

static void add_suspect(struct suspects *suspects, size_t count, const struct margin *margin)
{
    if (suspects->count == 0)
        *suspects = (struct suspects){0, margin->record.start, margin->extent};
    suspects->count += count;
    suspects->extent.to = margin->extent.to;
}

/* ---- Boards ---- */

static bool holds_a_board(struct runs runs)
{
    struct entry board;
    unsigned spellings = 0;
    return runs_next_board(&runs, &board, &spellings);
}

void margin_start(struct margin *margin, const struct piece *piece, const struct sudoku_line *line,
                  struct extent extent)
{
    runs_start(&margin->runs, margin->entries->format, piece->text, piece->ruler);
    margin->extent = extent;
    margin->record = (struct record){.start = line ? line->start : piece->ruler.position};
    if (!line)
        return;
    const struct shape shape = margin->record.shape = shape_of_line(line->text);
    const struct shape earlier = margin->boardless_shape;
    if (margin->boardless.count > 0 && shape.kind == earlier.kind && shape.name == earlier.name &&
        (shape.kind != SHAPE_TABLE || shape.fields == earlier.fields) &&
        holds_a_board(margin->runs))
        margin->boardless_due = margin->boardless.count;
}

bool margin_take_board(struct margin *margin)
{
    if (margin->boardless_due > 0) {
        struct position position = margin->boardless.first;
        position.line += margin->boardless.count - margin->boardless_due--;
        refuse(margin, position, (struct origin){FROM_ELSEWHERE, margin->boardless.extent, 0},
               "this record has no board, but those after it have; mend it, or start it with #");
        return true;
    }
    struct entry board;
    unsigned spellings = 0;
    if (!runs_next_board(&margin->runs, &board, &spellings))
        return false;
    block_end(margin->block);
    board.is_grid = board.has_puzzle = false;
    entries_add(margin->entries, &board,
                (struct origin){FROM_RUN, margin->extent, margin->entries->format->size});
    margin->spellings |= spellings;
    margin->record.boards++;
    margin->record.is_damaged |= board.kind != ENTRY_BOARD;
    margin_interrupt(margin);
    return true;
}

void margin_interrupt(struct margin *margin)
{
    margin->row_like.count = margin->boardless.count = 0;
    margin->boardless_shape.kind = SHAPE_FREE;
}

bool margin_wants_rule(const struct margin *margin, struct span rule)
{
    return character_cell(margin->entries->format, utf8_peek(rule.at)).spelling & margin->spellings;
}

/* ---- Rows among words ---- */

/* How many cells of a board the piece may hold. */
static size_t row_like_cells(const struct margin *margin, const struct sudoku_line *line)
{
    const struct remains *const remains = &margin->runs.remains;
    const size_t side = margin->entries->format->side;
    if (remains->rows > 0 && (margin->record.boards == 0 || remains->rows >= side))
        return remains->rows * side;
    if (!line || margin->record.boards > 0)
        return 0;
    /* "5,3,nil,nil,7,...": a row with a word for a blank. */
    if (line->row.width == side && !line->row.odd_fields_differ && line->row.symbols > 1)
        return side;
    /* "<cell>5</cell>": half a board of these is enough. */
    return line->kind == LINE_MARKUP && !remains->has_other && remains->cells == 1 ? 2 : 0;
}

/* A line of only tags, or with a rule in it, may stand between the rows of a board. */
static bool may_be_between_rows(const struct margin *margin, const struct piece *piece)
{
    const struct remains *const remains = &margin->runs.remains;
    return piece->kind == PIECE_KEY || piece->kind == PIECE_BESIDE ||
           (!remains->has_other && remains->cells == 0) || find_text(piece->text, "---") ||
           find_text(piece->text, "===") || find_text(piece->text, "──");
}

/* "Row 1: 5 3 . . 7 . . . ." is a note, but nine such lines together are a board that we cannot
 * read. A 4x4 answer often lists its boxes like that to show that each has every symbol, and then
 * a warning is enough. */
static void watch_for_rows(struct margin *margin, const struct piece *piece,
                           const struct sudoku_line *line)
{
    const struct sudoku_format *const format = margin->entries->format;
    const struct remains *const remains = &margin->runs.remains;
    const size_t cells = row_like_cells(margin, line);
    const size_t leeway =
        format->side > GRIDCHECK_MIN_SIDE ? format->side : 0; /* for one damaged row */
    if (cells == 0) {
        if (margin->row_like.count == 0 || may_be_between_rows(margin, piece))
            return;
        if (margin->row_like_has_other || leeway == 0)
            margin->row_like.count = 0;
        margin->row_like_has_other = true;
        return;
    }
    margin->row_like_has_other &= margin->row_like.count > 0;
    margin->row_like_are_units = (margin->row_like_are_units || margin->row_like.count == 0) &&
                                 remains->rows > 0 && !remains->has_odd_row;
    add_suspect(&margin->row_like, cells, margin);
    if (margin->row_like.count + leeway < format->size)
        return;

    const bool is_check_list = format->side == GRIDCHECK_MIN_SIDE && margin->row_like_are_units;
    struct trouble trouble;
    fail(&trouble, margin->row_like.first,
         is_check_list ? "skipped the lines from here, which hold the symbols of a row each"
                       : "the lines from here look like a board with words among its cells; "
                         "remove the words, or see --box and --symbols");
    entries_add_trouble(
        margin->entries, is_check_list ? ENTRY_WARNING : ENTRY_UNREADABLE, &trouble,
        (struct origin){FROM_ELSEWHERE, margin->row_like.extent, is_check_list ? 0 : format->size});
    margin->row_like.count = 0;
}

/* ---- Lines with no board ---- */

/* Above a collection, a line with no board is a title or the header. But if it is not the first of
 * its shape, or has a stump, and the records turn out to have that shape, it is one of them. */
static void watch_for_records(struct margin *margin)
{
    const struct record *const record = &margin->record;
    const bool is_table = record->shape.kind == SHAPE_TABLE;
    const bool is_new = !same_shape(record->shape, margin->boardless_shape);
    const bool may_be_header = is_table && is_new && record->empty_fields <= record->shape.fields;
    const bool is_padded_title = is_table && is_new && record->empty_fields == record->shape.fields;
    if (is_padded_title || (record->shape.kind == SHAPE_TAG && record->stumps == 0))
        return;
    if (is_new && (is_table || record->shape.kind != margin->boardless_shape.kind))
        margin->boardless.count = 0;
    margin->boardless_shape = record->shape;
    if (record->shape.kind != SHAPE_FREE && !may_be_header)
        add_suspect(&margin->boardless, 1, margin);
}

/* A line of cells that is no row. It is what is left of a one-line board if it stands among those,
 * is far too long for a row, or has a board of another size in one of its fields. */
static void take_damaged_line(struct margin *margin, const struct sudoku_line *line)
{
    const struct sudoku_format *const format = margin->entries->format;
    const struct sudoku_row *const row = &line->row;
    const struct size_hint hint = size_hint(format, 0, row->longest, row->longest_needs);
    const bool is_one_field = row->longest == row->width;
    const bool is_far_too_long =
        row->width == 0 || row->longest > GRIDCHECK_MAX_SIDE ||
        (is_one_field && row->width > 2 * (size_t)format->side && row->side_needed <= format->side);
    const bool is_one_line_board = margin->entries->in_collection || is_far_too_long ||
                                   (!is_one_field && hint.text[0] != '\0');
    if (!is_one_line_board || block_sure_rows(margin->block) > 0) {
        block_add(margin->block, row, false, margin->extent);
        return;
    }
    struct trouble trouble;
    fail(&trouble, line->start, "this line holds no board of %u cells; mend it%s", format->size,
         hint.text);
    entries_add_trouble(margin->entries, ENTRY_UNREADABLE, &trouble,
                        (struct origin){FROM_RUN, margin->extent, margin->runs.remains.cells});
}

/* Inside a board, a line with a word for a cell is trouble either way. As a row, its message can
 * name the cell. A line that starts with several words is a note: "Row 1 is 5,3,4,...". */
static bool is_row_with_a_word(const struct margin *margin, const struct sudoku_row *row)
{
    const size_t side = margin->entries->format->side;
    const size_t rows = block_sure_rows(margin->block);
    if (row->width != side || row->odd_fields_differ || row->symbols == 0)
        return false;
    const bool is_note = row->cells[0].value == NOT_A_CELL && strchr(row->odd_field.text, ' ');
    return !is_note && rows > 0 && rows < side;
}

static void finish_line_without_board(struct margin *margin, const struct piece *piece,
                                      const struct sudoku_line *line)
{
    if (line->kind == LINE_RULE) {
        block_break(margin->block, BREAK_RULE);
        return;
    }
    if (line->kind == LINE_CELLS || line->kind == LINE_NUMBER ||
        (line->kind == LINE_WORDS && is_row_with_a_word(margin, &line->row))) {
        take_damaged_line(margin, line);
        return;
    }
    block_end(margin->block);
    const struct shape shape = margin->record.shape;
    const struct shape fellow = margin->fellows->model[0].shape;
    const bool is_like_fellows = (shape.kind == SHAPE_TAG || shape.kind == SHAPE_NUMBERED) &&
                                 shape.kind == fellow.kind && shape.name == fellow.name;
    if (margin->entries->in_collection && (line->kind == LINE_WORDS || is_like_fellows)) {
        refuse(margin, line->start, (struct origin){FROM_ELSEWHERE, margin->extent, 0},
               is_like_fellows
                   ? "this record has no board, but those before it have; mend or remove it"
                   : "words where the next board should be; remove them, or start the line with #");
        if (!margin->entries->job.last)
            return;
    }
    watch_for_rows(margin, piece, line);
    watch_for_records(margin);
}

void margin_finish(struct margin *margin, const struct piece *piece, const struct sudoku_line *line)
{
    margin->record.stumps = margin->runs.remains.stumps;
    margin->record.empty_fields = margin->runs.remains.empty_fields;
    if (line && margin->record.boards == 0) {
        finish_line_without_board(margin, piece, line);
        return;
    }
    if (line)
        fellows_compare(margin->fellows, 0, &margin->record, margin->entries, margin->extent);
    watch_for_rows(margin, piece, line);
}
