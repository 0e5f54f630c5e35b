#include "board.h"

#include "edges.h"
#include "read/kinds.h"

/* What is learnt from the block's lines while their cells are copied. */
struct copy {
    const struct page *page;
    const struct letter_block *block;
    struct placed_board *board;
    struct trouble *trouble;
    bool used[128]; /* the ASCII characters of the sure rows, if some rows may be rules */

    struct position rule;  /* since the last row: one that would leave a row of holes out */
    bool parted;           /* since the last row */
    size_t gaps;           /* between rows so far */
    size_t rows_above[2];  /* the first two of those */
    struct position below; /* the row after the first */

    struct position label; /* the first that could not be a cell */
    uint32_t spacing;      /* of the first row */
    bool spacings_differ;
    struct position hole; /* the first gap that is just as wide as some cells would be */
};

static void find_used(struct copy *copy)
{
    struct page_line place = copy->block->first;
    do {
        const struct letter_line line = classify_letter_line(page_text(copy->page, place));
        for (const char *at = line.cells.rest.at;
             line.kind == LETTERS_ROW && at < line.cells.rest.end; at++) {
            if ((unsigned char)*at < 128 && !is_separator((unsigned char)*at))
                copy->used[(unsigned char)*at] = true;
        }
    } while (place.at < copy->block->last.at && page_next(copy->page, &place));
}

static bool is_row(const struct copy *copy, const struct letter_line *line)
{
    if (line->kind != LETTERS_RULE_OR_ROW || !same_row_shape(line->shape, copy->block->shape))
        return line->kind == LETTERS_ROW;
    const char *at = line->text.at;
    while (at < line->text.end && ((unsigned char)*at >= 128 || !copy->used[(unsigned char)*at]))
        at++;
    return at < line->text.end;
}

/* Between two rows, "* * *" and ",," cannot be dropped: that would make those rows neighbours. */
static bool may_be_row_of_holes(const struct copy *copy, const struct letter_line *line)
{
    const char separator = copy->block->shape.separator;
    if (line->kind == LETTERS_RULE_OR_ROW)
        return same_row_shape(line->shape, copy->block->shape) &&
               (separator != '|' || is_one_of(utf8_peek(trim(line->cells.rest).at), "*+_~"));
    return line->kind == LETTERS_RULE && is_empty(trim_front(line->text, is_separator)) &&
           separator_of(line->text) == separator;
}

/* Where spaces part the cells, notes how they line up:
 *
 *     C A   T
 *     X   Y Z     each row has three cells, but the board is four wide
 */
static void note_spacing(struct copy *copy, struct fields cells, struct ruler ruler)
{
    uint32_t spacing = 0;
    uint32_t previous = 0;
    uint32_t narrowest = UINT32_MAX;
    struct position widest_at = NOWHERE;
    uint32_t widest = 0;
    for (struct span cell; fields_next(&cells, &cell);) {
        const struct position position = ruler_to(&ruler, cell.at);
        const uint32_t step = previous > 0 ? position.column - previous : 0;
        narrowest = step > 0 && step < narrowest ? step : narrowest;
        widest_at = step > widest ? (struct position){position.line, previous + 1} : widest_at;
        widest = step > widest ? step : widest;
        spacing = spacing * 31 + step;
        previous = position.column;
    }
    if (copy->board->grid.rows == 0)
        copy->spacing = spacing;
    copy->spacings_differ |= spacing != copy->spacing;
    if (copy->hole.line == 0 && widest > narrowest && widest % narrowest == 0)
        copy->hole = widest_at;
}

static bool add_row(struct copy *copy, const struct letter_line *line, struct page_line place)
{
    struct placed_board *const board = copy->board;
    struct letter_grid *const grid = &board->grid;
    const struct ruler ruler = page_ruler(copy->page, place);
    const struct position start = page_position(copy->page, place);
    if (grid->rows == 0) {
        board->first = place;
        board->start = start;
    } else if (copy->rule.line > 0) {
        return fail(copy->trouble, copy->rule,
                    "this may be a rule or a row of holes; remove it, or write holes as .");
    } else if (copy->parted && copy->gaps++ < 2) {
        copy->rows_above[copy->gaps - 1] = grid->rows;
        copy->below = copy->gaps == 1 ? start : copy->below;
    }
    copy->rule = NOWHERE;
    copy->parted = false;
    board->last = place;

    if (line->shape.separator == ' ' && find_text(line->cells.rest, "   "))
        note_spacing(copy, line->cells, ruler);
    else
        copy->spacings_differ = true;
    const bool has_label = !is_empty(line->label);
    if (has_label && copy->label.line == 0)
        copy->label = start;
    return (!has_label || grid_add_cell(grid, (struct span){line->label.end - 1, line->label.end},
                                        start, copy->trouble)) &&
           grid_add_cells(grid, line->cells, line->shape.width - has_label, ruler, copy->trouble) &&
           grid_end_row(grid, start, copy->trouble);
}

static bool copy_rows(struct copy *copy, size_t most)
{
    if (copy->block->maybe_rows > 0)
        find_used(copy);
    struct page_line place = copy->block->first;
    do {
        const struct letter_line line = classify_letter_line(page_text(copy->page, place));
        if (is_row(copy, &line)) {
            if (!add_row(copy, &line, place))
                return false;
            continue;
        }
        copy->parted = true;
        if (may_be_row_of_holes(copy, &line))
            copy->rule = page_position(copy->page, place);
    } while (copy->board->grid.rows < most && place.at < copy->block->last.at &&
             page_next(copy->page, &place));
    return true;
}

/* A gap parts two boards if the rows above it could be a whole one, or if the gaps cut the rows
 * into equal parts that make no square. The rule under a Markdown table's first row does neither.
 */
static bool check_gaps(const struct copy *copy)
{
    const struct letter_grid *const grid = &copy->board->grid;
    const size_t first_part = copy->rows_above[0];
    if (copy->gaps == 0 || copy->board->double_spaced || copy->board->rows_are_sure ||
        first_part < 2)
        return true;
    const size_t second_part = (copy->gaps > 1 ? copy->rows_above[1] : grid->rows) - first_part;
    const bool may_be_bands =
        grid->rows == grid->columns || (first_part == 2 && grid->rows < grid->columns);
    if (first_part < grid->columns && (second_part != first_part || may_be_bands))
        return true;
    return fail(copy->trouble, copy->below,
                "a gap before this row, so there may be several boards; keep one board in a file, "
                "with no gap in it");
}

static bool drop_labels(struct copy *copy)
{
    struct placed_board *const board = copy->board;
    struct page_line above = board->first;
    const struct span header = find_neighbour(copy->page, &above, false)
                                   ? trim(page_text(copy->page, above))
                                   : span_of("");
    const struct edges labels = find_labels(
        &board->grid, header, is_bare(copy->block->shape) && !copy->block->shape.label_apart);
    board->has_labels = labels.left;
    if (labels.top || labels.bottom || labels.left || labels.right)
        grid_crop(&board->grid, labels);
    return labels.left || copy->label.line == 0 ||
           fail(copy->trouble, copy->label,
                "this is not one cell, and the rows' first fields do not count up as labels do; "
                "mend or remove them");
}

/* "2 2" over two rows of two has the shape of a row. It is their size if it agrees with them, and a
 * wrong size if they have no digits. */
static void take_size_from_block(const struct page *page, struct letter_block *block,
                                 struct size_header *size)
{
    const struct span text = trim(page_text(page, block->first));
    uint64_t numbers[2];
    const unsigned count = read_size(text, numbers);
    if (size->start.line > 0 || block->rows < 2 || count == 0 ||
        columns_counted(text) == block->shape.width)
        return;
    const struct size_header own = size_on_line(page, block->first);
    const struct span below = {page->text + block->first.next, page->text + block->last.next};
    const bool agrees = size_agrees(&own, block->rows - 1, block->shape.width);
    const bool is_size = has_between(below, '0', '9')
                             ? count == 2 && agrees &&
                                   numbers[1] * numbers[0] == (block->rows - 1) * block->shape.width
                             : count == 2 || agrees;
    if (!is_size)
        return;
    *size = own;
    block->rows--;
    page_next(page, &block->first);
}

/* Under "3 4", a fourth line of four letters is the first of the words. */
static size_t rows_wanted(const struct letter_block *block, const struct size_header *size)
{
    const uint64_t rows = size->numbers[0];
    if (size->start.line == 0 || !is_bare(block->shape) ||
        size_agrees(size, block->rows, block->shape.width))
        return SIZE_MAX;
    const bool a_few_too_many = rows < block->rows && 2 * (block->rows - rows) < rows;
    const bool width_agrees = !size->on_one_line || size->numbers[1] == block->shape.width;
    return a_few_too_many && width_agrees ? (size_t)rows : SIZE_MAX;
}

bool board_from_block(struct placed_board *board, const struct page *page,
                      struct letter_block block, struct trouble *trouble)
{
    struct size_header size = size_above(page, &block);
    take_size_from_block(page, &block, &size);
    struct letter_grid *const grid = &board->grid;
    struct copy copy = {.page = page, .block = &block, .board = board, .trouble = trouble};
    if (!copy_rows(&copy, rows_wanted(&block, &size)))
        return false;
    board->separator = block.shape.separator;
    board->double_spaced = copy.gaps > 0 && copy.gaps == grid->rows - 1;
    if (copy.hole.line > 0 && copy.spacings_differ && grid->rows > 1)
        return fail(trouble, copy.hole, "these spaces line up as a hole; write . for a hole");
    if (!drop_labels(&copy) || !grid_split_at_slashes(grid, board->start, trouble))
        return false;

    board->rows_are_sure = size.start.line > 0;
    if (board->rows_are_sure && !size_agrees(&size, grid->rows, grid->columns))
        return fail(trouble, size.start, "this size is not the board's, which is %lux%lu; mend one",
                    (unsigned long)grid->rows, (unsigned long)grid->columns);
    return check_gaps(&copy);
}
