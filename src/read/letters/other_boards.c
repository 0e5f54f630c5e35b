/* Makes sure that the block which was chosen is the only board in the file. */
#include "other_boards.h"

#include "blocks.h"
#include "likeness.h"
#include "prose.h"
#include "size.h"

#define SEVERAL_BOARDS                                                                        \
    "this may be a row, so there may be several boards; keep one in a file, put words under " \
    "\"Words:\", and start a note with \"# \""

/* A bare word that could be a row of this board, which has no size to say otherwise. */
static bool is_as_wide(const struct page_board *board, struct line line)
{
    if (!is_bare(line) || line.width != board->width || board->top.kind == LINE_ITEM)
        return false;
    return !board->has_size && !is_in_other_case(board, line.text);
}

/* ---- Other blocks ---- */

struct other_block {
    struct range lines;
    struct line first;
    bool has_rows;     /* more than one */
    bool is_paragraph; /* no bare word touches it */
};

static bool is_explained(const struct page_board *board, const struct other_block *other)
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
static bool is_separated_rows(const struct page_board *board, const struct other_block *other)
{
    const struct line first = other->first;
    const bool is_note = first.beside > 0 && !other->has_rows && first.width != board->width;
    return first.separated && !is_note;
}

/* Words with blank lines between them, by a separated board that has none. */
static bool is_spaced_list(const struct page_board *board, const struct other_block *other)
{
    if (!board->top.separated || board->height == 1 || board->is_double_spaced)
        return false;
    return line_at(board->page, other->lines.last).apart;
}

static bool is_as_large(const struct page_board *board, const struct other_block *other)
{
    if (lines_in(other->lines) * other->first.width < board->height * board->width)
        return false;
    if (is_spaced_list(board, other) || is_capitalised(other->first.text))
        return false;
    return other->is_paragraph || board->height == 1;
}

/* Equal words above a bare board may be the real one, and the "board" its words. */
static bool may_be_board_above(const struct page_board *board, const struct other_block *other)
{
    if (!other->has_rows || other->lines.first >= board->rows.first)
        return false;
    return are_joined(board->page, other->lines.first + 1) &&
           !is_in_other_case(board, other->first.text);
}

static bool may_be_board(const struct page_board *board, const struct other_block *other)
{
    if (is_separated_rows(board, other))
        return true;
    const struct numbers size = size_above(board->page, other->lines.first);
    const bool has_size = is_size(size, lines_in(other->lines), other->first.width);
    if (other->has_rows && (has_size || is_as_large(board, other)))
        return true;
    if (!other->is_paragraph || board->top.separated || board->has_size)
        return false;
    return may_be_board_above(board, other) || is_as_wide(board, other->first);
}

static bool check_block(const struct page_board *board, struct range lines, struct trouble *trouble)
{
    struct page *const page = board->page;
    const struct other_block other = {.lines = lines,
                                      .first = line_at(page, lines.first),
                                      .has_rows = lines.last > lines.first,
                                      .is_paragraph = !are_joined(page, lines.first) &&
                                                      !are_joined(page, lines.last + 1)};
    return is_explained(board, &other) || !may_be_board(board, &other) ||
           fail(trouble, other.first.position, SEVERAL_BOARDS);
}

bool check_other_blocks(const struct page_board *board, struct trouble *trouble)
{
    struct range block;
    for (size_t from = 0; find_block(board->page, from, &block); from = block.last + 1) {
        const bool is_other = block.last < board->rows.first || block.first > board->rows.last;
        if (is_other && !check_block(board, block, trouble))
            return false;
    }
    return true;
}

/* ---- Other lines ---- */

/* The first line from `i` on that is not the board's. */
static size_t outside(const struct page_board *board, size_t i)
{
    return i == board->rows.first ? board->rows.last + 1 : i;
}

/* One bare line, such as LaTeX's \hline, is not the board if other lines are mostly cells. */
static bool check_for_dressed_rows(const struct page_board *board, struct trouble *trouble)
{
    size_t rows = 0;
    for (size_t i = outside(board, 0); i < board->page->count; i = outside(board, i + 1)) {
        const struct line line = line_at(board->page, i);
        if (line.kind != LINE_TEXT)
            continue;
        const struct line_survey survey = survey_line(board, line);
        if (survey.cells > 2 && 2 * survey.cells > survey.parts)
            rows++;
        if (rows == 2)
            return fail(trouble, line.position,
                        "this may be a row, but has more than cells in it; write only the letters");
    }
    return true;
}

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
                "these lines may be a damaged board; mend it, or put the size of the real one "
                "above that: \"%zu %zu\"",
                board->height, board->width);
}

bool check_other_lines(const struct page_board *board, struct trouble *trouble)
{
    const struct line top = board->top;
    const bool is_sure_list = top.kind == LINE_ITEM && (top.is_joined || top.under == FOR_BOARD);
    if (is_sure_list || board->has_size)
        return true;
    if (top.separated)
        return board->height > 1 || check_for_broken_board(board, trouble);
    if (board->height == 1 && !check_for_dressed_rows(board, trouble))
        return false;
    return check_bare_words(board, trouble) && check_for_broken_board(board, trouble);
}
