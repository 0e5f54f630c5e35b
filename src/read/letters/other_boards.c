/* Makes sure that the block which was chosen is the only board in the file. */
#include "other_boards.h"

#include "blocks.h"
#include "size.h"
#include "wording.h"

/* A bare word that could be a row of this board, which has no size to say otherwise. */
static bool is_as_wide(const struct page_board *board, struct line line)
{
    if (!is_bare(line) || line.width != board->width || board->top.kind == LINE_ITEM)
        return false;
    return !board->has_size && !is_in_other_case(board, line.text);
}

/* ---- Other blocks ---- */

/* No bare word touches it. */
static bool is_paragraph(const struct page_board *board, const struct block_of_rows *other)
{
    return !bare_words_touch(board->page, other->lines.first) &&
           !bare_words_touch(board->page, other->lines.last + 1);
}

static bool is_explained(const struct page_board *board, const struct block_of_rows *other)
{
    const struct line first = other->first;
    if (first.kind == LINE_NUMBERS || is_labels(board, first))
        return true;
    const bool is_typed_grid = first.separated && other->has_rows;
    if (first.under == FOR_WORDS && is_typed_grid) /* so its heading may be wrong */
        return false;
    return is_named_otherwise(board, first);
}

/* Any are, but for one line of another width with words beside it: "A B C  is how it goes". */
static bool is_separated_rows(const struct page_board *board, const struct block_of_rows *other)
{
    const struct line first = other->first;
    const bool is_note = first.beside > 0 && !other->has_rows && first.width != board->width;
    return first.separated && !is_note;
}

/* Words with blank lines between them, by a separated board that has none. */
static bool is_spaced_list(const struct page_board *board, const struct block_of_rows *other)
{
    if (!board->top.separated || board->height == 1 || board->is_double_spaced)
        return false;
    return line_at(board->page, other->lines.last).apart;
}

static bool is_as_large(const struct page_board *board, const struct block_of_rows *other)
{
    if (other->cells < board->height * board->width)
        return false;
    if (is_spaced_list(board, other) || is_capitalised(other->first.text))
        return false;
    return is_paragraph(board, other) || board->height == 1;
}

/* Equal words above a bare board may be the real one, and the "board" its words. */
static bool may_be_board_above(const struct page_board *board, const struct block_of_rows *other)
{
    if (!other->has_rows || other->lines.first >= board->rows.first)
        return false;
    return bare_words_touch(board->page, other->lines.first + 1) &&
           !is_in_other_case(board, other->first.text);
}

static bool may_be_board(const struct page_board *board, const struct block_of_rows *other)
{
    if (is_separated_rows(board, other))
        return true;
    const struct numbers size = size_above(board->page, other->lines.first);
    const size_t height = lines_in(other->lines);
    const bool is_square_of_size =
        size.count == 1 && size.first == height && height == other->first.width;
    const bool has_size =
        is_size(size, height, other->first.width) || (is_square_of_size && !board->top.separated);
    if (other->has_rows && (has_size || is_as_large(board, other)))
        return true;
    if (!is_paragraph(board, other) || board->top.separated || board->has_size)
        return false;
    return may_be_board_above(board, other) || is_as_wide(board, other->first);
}

/* Strings are words if the board is written in cells, or has a name or a size. */
static bool may_be_listed_board(const struct page_board *board, const struct block_of_rows *list)
{
    const struct line first = list->first;
    const bool is_value = first.width == 0 && !list->has_rows;
    if (!list->has_letters || (is_named_otherwise(board, first) && !is_value))
        return false;
    if (!is_value && (first.separated || first.under == FOR_BOARD))
        return true;
    const bool is_named = board->top.under == FOR_BOARD && first.under != FOR_BOARD;
    if (board->top.separated || board->has_size || is_named)
        return false;
    const uint64_t cells = (uint64_t)board->height * board->width;
    const bool is_like_cells = is_all(first.text, LETTERS) && !is_in_other_case(board, first.text);
    if (is_value) /* "letters": "CATDOGELK" */
        return first.under != FOR_WORDS && is_like_cells && count_characters(first.text) > cells;
    if (board->top.kind != LINE_ITEM)
        return board->height == 1 || (list->is_even && list->cells >= cells);
    const bool may_be_damaged_board =
        list->lines.first < board->rows.first && !is_in_other_case(board, first.text);
    return list->has_rows && (list->is_even || may_be_damaged_board);
}

/* Equal bare lines. Two are enough if they are written as the board's rows are. */
static bool may_be_words_or_board(const struct page_board *board, const struct block_of_rows *other)
{
    if (!other->has_rows || !is_bare(other->first) || !is_paragraph(board, other))
        return false;
    return lines_in(other->lines) > 2 ||
           (is_bare(board->top) && !is_in_other_case(board, other->first.text));
}

static bool check_block(const struct page_board *board, const struct block_of_rows *other,
                        struct kept_words *rows_in_doubt, struct trouble *trouble)
{
    if (other->first.kind == LINE_ITEM)
        return !may_be_listed_board(board, other) ||
               fail(trouble, other->first.position,
                    "this may be rows, so there may be several boards; keep one in a file, or "
                    "name the lists \"board\" and \"words\"");
    if (is_explained(board, other))
        return true;
    if (may_be_board(board, other))
        return fail(trouble, other->first.position, SEVERAL_BOARDS);
    if (!may_be_words_or_board(board, other))
        return true;
    for (size_t i = other->lines.first; i <= other->lines.last;
         i = past_rules(board->page, i, DOWN)) {
        const struct line row = line_at(board->page, i);
        kept_words_add(rows_in_doubt,
                       (struct found_word){cells_of(row).rest, row.position, .is_in_doubt = true});
    }
    return !rows_in_doubt->is_out_of_memory || fail_memory(trouble);
}

bool check_other_blocks(const struct page_board *board, struct kept_words *rows_in_doubt,
                        struct trouble *trouble)
{
    struct block_of_rows block;
    for (size_t from = 0; find_block(board->page, from, &block); from = block.lines.last + 1) {
        const bool is_other =
            block.lines.last < board->rows.first || block.lines.first > board->rows.last;
        if (is_other && !check_block(board, &block, rows_in_doubt, trouble))
            return false;
    }
    return true;
}

/* ---- Other lines ---- */

/* FISH, a blank line under ABCE and SFCS, may be a row: most of the bare words are as wide. */
static bool check_bare_words(const struct page_board *board, struct trouble *trouble)
{
    struct position first = NOWHERE;
    size_t words = 0;
    size_t as_wide = 0;
    for (size_t i = outside(board, 0); i < board->page->count; i = outside(board, i + 1)) {
        const struct line line = line_at(board->page, i);
        if (!is_bare(line) || is_named_otherwise(board, line) || is_prose(line.text))
            continue;
        words++;
        if (is_as_wide(board, line) && as_wide++ == 0)
            first = line.position;
    }
    return 2 * as_wide <= words || fail(trouble, first, SEVERAL_BOARDS);
}

/* Might the line be a row of the real board, if that is broken and this one only words? */
static bool may_be_lost_row(const struct page_board *board, struct line line, bool is_above)
{
    if (line.kind != LINE_TEXT)
        return false;
    const bool is_by_one_row = board->height == 1 && !is_named_otherwise(board, line);
    if (!is_above && !is_by_one_row)
        return false;
    return !is_in_other_case(board, line.text) && !is_prose(line.text);
}

/* More letters in such lines than on the board are trouble, as ABCE, SFC and ADEE are above the
 * "board" of CAT and DOG. Under a heading for words, they are so only if most are alike. */
static bool check_for_broken_board(const struct page_board *board, struct trouble *trouble)
{
    struct line first = {0};
    size_t lines = 0;
    size_t alike = 0;
    size_t letters = 0;
    for (size_t i = outside(board, 0); i < board->page->count; i = outside(board, i + 1)) {
        const struct line line = line_at(board->page, i);
        if (!may_be_lost_row(board, line, i < board->rows.first))
            continue;
        if (lines++ == 0)
            first = line;
        alike += line.width > 0 && same_shape(line, first);
        letters += count_in(line.text, LETTERS);
    }
    const bool are_words = first.under == FOR_WORDS && (alike < 2 || alike + 1 < lines);
    if (letters <= board->height * board->width || are_words)
        return true;
    return fail(trouble, first.position,
                "these lines may be a damaged board; mend it, or if they are words, put them under "
                "\"Words:\" below the board");
}

bool check_other_lines(const struct page_board *board, struct trouble *trouble)
{
    const struct line top = board->top;
    const bool is_sure_list =
        top.kind == LINE_ITEM && (top.is_list_of_cells || top.under == FOR_BOARD);
    if (is_sure_list || board->has_size)
        return true;
    if (top.separated)
        return board->height > 1 || check_for_broken_board(board, trouble);
    return check_bare_words(board, trouble) && check_for_broken_board(board, trouble);
}
