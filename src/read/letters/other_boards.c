/* Makes sure that the block which was chosen is the only board in the file. */
#include "other_boards.h"

#include "blocks.h"
#include "likeness.h"
#include "numbers.h"
#include "prose.h"

#define SEVERAL_BOARDS                                                                            \
    "this may be a row, so there may be several boards; keep one in a file, and put words under " \
    "\"Words:\""

/* Under "Words:", "Solution:" or a key such as "tags", while the board has a better name. */
static bool is_named_otherwise(const struct page_board *board, struct line line)
{
    const enum purpose own = board->top.under;
    if (line.under == own || own == FOR_WORDS)
        return false;
    if (line.under == FOR_ANSWER || line.under == OTHER_KEY)
        return own != FOR_ANSWER;
    return line.under == FOR_WORDS;
}

/* A bare word that could be a row of this board, which has no size to say otherwise. */
static bool is_as_wide(const struct page_board *board, struct line line)
{
    if (!is_bare(line) || line.width != board->width || line.depth != board->top.depth)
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
    const bool is_typed_grid = first.separated && other->has_rows && first.depth == 0;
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

static bool is_paragraph_by_bare_board(const struct page_board *board,
                                       const struct other_block *other)
{
    return other->is_paragraph && !board->top.separated;
}

static bool may_be_board(const struct page_board *board, const struct other_block *other)
{
    if (is_separated_rows(board, other))
        return true;
    if (!other->has_rows)
        return false;
    const struct numbers size = size_above(board->page, other->lines.first);
    if (is_size(size, lines_in(other->lines), other->first.width) || is_as_large(board, other))
        return true;
    if (!is_paragraph_by_bare_board(board, other))
        return false;
    const bool are_both_lists = other->first.depth > 0 && board->top.depth > 0;
    const bool board_is_like_words = board->height > board->width;
    return are_both_lists || (board_is_like_words && may_be_board_above(board, other));
}

static bool check_block(const struct page_board *board, struct range lines, struct trouble *warning,
                        struct trouble *trouble)
{
    struct page *const page = board->page;
    const struct other_block other = {.lines = lines,
                                      .first = line_at(page, lines.first),
                                      .has_rows = lines.last > lines.first,
                                      .is_paragraph = !are_joined(page, lines.first) &&
                                                      !are_joined(page, lines.last + 1)};
    if (is_explained(board, &other))
        return true;
    if (may_be_board(board, &other))
        return fail(trouble, other.first.position, SEVERAL_BOARDS);
    if (is_paragraph_by_bare_board(board, &other) &&
        (may_be_board_above(board, &other) || is_as_wide(board, other.first)))
        warn(warning, other.first, MAY_BE_ROW);
    return true;
}

bool check_other_blocks(const struct page_board *board, struct trouble *warning,
                        struct trouble *trouble)
{
    struct range block;
    for (size_t from = 0; find_block(board->page, from, &block); from = block.last + 1) {
        const bool is_other = block.last < board->rows.first || block.first > board->rows.last;
        if (is_other && !check_block(board, block, warning, trouble))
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
        if (line.kind != LINE_TEXT || line.depth > 0)
            continue;
        const struct line_survey survey = survey_line(board, line);
        if (survey.cells > 2 && 2 * survey.cells > survey.fields)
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
        if (!is_bare(line) || is_named_otherwise(board, line) || is_prose(line))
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
    if (line.depth > 0 && (line.under == FOR_WORDS || board->top.under == FOR_BOARD))
        return false;
    const bool is_flat_string = line.depth > 0 && line.width == 0;
    const bool is_by_one_row = board->height == 1 && !is_named_otherwise(board, line);
    if (!is_above && !is_flat_string && !is_by_one_row)
        return false;
    return !is_in_other_case(board, line.text) && !is_prose(line);
}

/* More letters in such lines than on the board get a warning. They are trouble if all the lines but
 * one are alike, as ABCE, SFC and ADEE are above the "board" of CAT and DOG. */
static bool check_for_broken_board(const struct page_board *board, struct trouble *warning,
                                   struct trouble *trouble)
{
    struct line first = {0};
    size_t lines = 0;
    size_t alike = 0;
    size_t letters = 0;
    for (size_t i = outside(board, 0); i < board->page->count; i = outside(board, i + 1)) {
        const struct line line = line_at(board->page, i);
        const bool is_above = i < board->rows.first;
        if (!may_be_lost_row(board, line, is_above))
            continue;
        if (lines++ == 0)
            first = line;
        const bool is_like_first = line.width > 0 && same_shape(line, first);
        if (is_like_first && is_above && line.under != FOR_WORDS)
            alike++;
        letters += count_in(line.text, LETTERS);
    }
    if (letters <= board->height * board->width)
        return true;
    warn(warning, first, MAY_BE_ROW);
    if (alike >= 2 && alike + 1 >= lines)
        return fail(trouble, first.position, SEVERAL_BOARDS);
    return true;
}

bool check_other_lines(const struct page_board *board, struct trouble *warning,
                       struct trouble *trouble)
{
    if (board->top.separated)
        return board->height > 1 || check_for_broken_board(board, warning, trouble);
    if (board->height == 1 && !check_for_dressed_rows(board, trouble))
        return false;
    return check_bare_words(board, trouble) && check_for_broken_board(board, warning, trouble);
}
