/* Makes sure that nothing outside the board is a row of it, or another board (rules 8 and 9). */
#include "words.h"

#define SEVERAL_BOARDS                                                                            \
    "this may be a row, so there may be several boards; keep one in a file, and put words under " \
    "\"Words:\""
#define MAY_BE_ROW "is taken for a word or a note, but may be a row; put words under \"Words:\""

struct line_survey {
    size_t fields, cells;
    size_t length; /* in characters, less the separators */
    struct span first, last;
};

static struct line_survey survey_of(const struct page_board *board, struct line line)
{
    struct line_survey survey = {.first = line.text, .last = line.text};
    struct fields fields = fields_of(line.text, SEPARATORS);
    for (; next_field(&fields); survey.last = fields.text) {
        const uint32_t cell = cell_of(fields.text);
        const bool is_label =
            cell == LONG_NUMBER || (is_digit(cell) && !board->file->rules.has[cell]);
        survey.cells += cell != 0 && !is_label && cell != '[' && cell != ']'; /* [ ] is to tick */
        survey.length += count_characters(fields.text);
        survey.first = survey.fields++ == 0 ? fields.text : survey.first;
    }
    return survey;
}

/* "Title" beside a board of capitals. One such letter may be a slip. */
static bool is_in_other_case(const struct page_board *board, struct span text)
{
    if (!board->has_small_letters)
        return count_in(text, SMALL_LETTERS) > 1;
    return !board->has_capitals && (is_capitalised(text) || count_in(text, CAPITALS) > 1);
}

static bool could_be_bare_row(const struct page_board *board, struct span word)
{
    return is_all(word, LETTERS) && count_characters(word) == board->width &&
           !is_in_other_case(board, word);
}

/* ---- The line next to the board (rule 8) ---- */

enum neighbour { NO_ROW, DAMAGED_ROW, HOLDS_A_ROW };

/* "**C** **A** **T**", but not the labels "**A** **B** **C**". */
static bool is_bold_row(const struct page_board *board, struct line line)
{
    size_t cells = 0;
    bool counts_up = true;
    for (struct fields fields = fields_of(line.text, SEPARATORS); next_field(&fields);) {
        const struct span text = trim_by(fields.text, "*_`");
        if (is_empty(text) || number_in(text) >= 0)
            continue;
        if (cell_of(text) == 0)
            return false;
        counts_up &= (cell_of(text) | 0x20) == 'a' + cells;
        cells++;
    }
    return cells == board->width && !counts_up && count_in(line.text, "*_`") > 1;
}

/* By "A B C E", that is "S FC S" anywhere, and "S F C", "SFCS" or "Board: S F C S" if it is near.
 */
static bool may_be_separated_row(const struct page_board *board, struct line line, bool is_near)
{
    const struct line_survey survey = survey_of(board, line);
    const bool is_mostly_cells = 2 * survey.cells + (survey.fields == board->width) > survey.fields;
    const bool holds_row = survey.cells >= board->width && survey.cells >= 4;
    const bool may_be_cells = count_in(line.text, LETTERS) > 0 || has_digits(&board->file->rules);
    const bool is_run_together = survey.length == board->width && may_be_cells &&
                                 !board->has_size && !is_in_other_case(board, line.text);
    return is_near ? is_mostly_cells || holds_row || is_run_together
                   : is_mostly_cells && !line.separated;
}

/* By "ABCE", "SFC S" is a damaged row, and so is "CAT" unless a size says otherwise. */
static enum neighbour neighbour_of_bare_row(const struct page_board *board, struct line line)
{
    const struct line_survey survey = survey_of(board, line);
    if (is_bare(line) && line.wide_gap == board->top.wide_gap && line.depth == board->top.depth)
        return board->has_size ? NO_ROW : DAMAGED_ROW;
    const bool is_about_as_long =
        survey.length + 1 >= board->width && survey.length <= board->width + 1;
    if (is_about_as_long && !is_in_other_case(board, line.text))
        return DAMAGED_ROW;
    return could_be_bare_row(board, survey.first) || could_be_bare_row(board, survey.last)
               ? HOLDS_A_ROW
               : NO_ROW;
}

/* What stands next to the line `edge`, beyond any rules. */
static enum neighbour neighbour_of(const struct page_board *board, size_t edge, size_t step)
{
    const size_t i = past_rules(board->page, edge, step);
    const struct line line = line_at(board->page, i);
    const struct line_survey survey = survey_of(board, line);
    const bool is_named_heading = line.kind == LINE_HEADING && line.under != UNNAMED;
    const bool is_count = line.kind == LINE_NUMBERS && line.depth == 0 &&
                          (step == UP || !has_digits(&board->file->rules));
    const bool is_comment = equals(survey.first, "#") && survey.length > survey.fields + 1;
    if (is_named_heading || is_count || is_comment || is_labels(board, line))
        return NO_ROW;

    const bool has_gap = line_at(board->page, step == UP ? edge : i).apart;
    const bool touches = i == edge + step && !has_gap;
    const bool is_near = touches || board->is_double_spaced || (line.beside > 0 && !has_gap);
    const bool is_in_same_list = line.depth == board->top.depth && line.depth > 1;
    if (line.depth > 0 && board->top.depth > 0) /* [["A", "B"], ["C"]] */
        return touches || is_in_same_list ? DAMAGED_ROW : NO_ROW;
    if (board->top.separated && (is_near || !has_gap) && is_bold_row(board, line))
        return DAMAGED_ROW;
    if (board->top.separated)
        return may_be_separated_row(board, line, is_near) ? DAMAGED_ROW : NO_ROW;
    return is_near ? neighbour_of_bare_row(board, line) : NO_ROW;
}

/* One line such as "WORD SEARCH" may stand by a bare board four wide, with a warning. */
static bool check_edge(const struct page_board *board, size_t edge, size_t step)
{
    if (neighbour_of(board, edge, step) == HOLDS_A_ROW) {
        edge = past_rules(board->page, edge, step);
        warn(&board->file->warning, line_at(board->page, edge), MAY_BE_ROW);
    }
    if (neighbour_of(board, edge, step) == NO_ROW)
        return true;
    return fail(board->trouble, line_at(board->page, past_rules(board->page, edge, step)).position,
                "this may be a damaged row, as the board has rows of %u; mend it, or part it from "
                "the board with a blank line",
                (unsigned)board->width);
}

/* ---- The rest of the file (rule 9) ---- */

/* Under "Words:", "Solution:" or a key such as "tags", while the board has a better name. */
static bool is_named_otherwise(const struct page_board *board, struct line line)
{
    const enum purpose own = board->top.under;
    const bool is_other = line.under == FOR_ANSWER || line.under == OTHER_KEY;
    return line.under != own && own != FOR_WORDS &&
           (line.under == FOR_WORDS || (is_other && own != FOR_ANSWER));
}

/* A bare word that could be a row of this board, which has no size to say otherwise. */
static bool is_as_wide(const struct page_board *board, struct line line)
{
    return is_bare(line) && line.width == board->width && line.depth == board->top.depth &&
           !board->has_size && !is_in_other_case(board, line.text);
}

static bool check_block(const struct page_board *board, struct range block)
{
    const struct line line = line_at(board->page, block.first);
    const size_t rows = block.last - block.first + 1;
    const bool may_be_misnamed =
        line.under == FOR_WORDS && line.separated && rows > 1 && line.depth == 0;
    if ((is_named_otherwise(board, line) && !may_be_misnamed) || line.kind == LINE_NUMBERS ||
        is_labels(board, line))
        return true;
    const bool is_paragraph =
        !are_joined(board->page, block.first) && !are_joined(board->page, block.last + 1);
    const bool is_by_bare_board = is_paragraph && !board->top.separated;
    const bool is_note = line.beside > 0 && rows == 1 && line.width != board->width;
    const bool is_spaced_list = board->top.separated && board->height > 1 &&
                                !board->is_double_spaced && line_at(board->page, block.last).apart;
    const bool has_own_size =
        rows > 1 && is_size(size_above(board->page, block.first), rows, line.width);
    const bool is_as_large = rows > 1 && (is_paragraph || board->height == 1) && !is_spaced_list &&
                             !is_capitalised(line.text) &&
                             rows * line.width >= board->height * board->width;
    const bool is_second_list =
        is_by_bare_board && rows > 1 && line.depth > 0 && board->top.depth > 0;
    /* Equal words above a bare board may be the real one, and the "board" its words. */
    const bool may_be_board = rows > 1 && block.first < board->rows.first &&
                              are_joined(board->page, block.first + 1) &&
                              !is_in_other_case(board, line.text);
    const bool is_more_likely = is_by_bare_board && may_be_board && board->height > board->width;
    if ((line.separated && !is_note) || is_as_large || is_second_list || is_more_likely ||
        has_own_size)
        return fail(board->trouble, line.position, SEVERAL_BOARDS);
    if (is_by_bare_board && (may_be_board || is_as_wide(board, line)))
        warn(&board->file->warning, line, MAY_BE_ROW);
    return true;
}

/* The first line from `i` on that is not the board's. */
static size_t outside(const struct page_board *board, size_t i)
{
    return i == board->rows.first ? board->rows.last + 1 : i;
}

/* Might the line be a row of the real board, if that is broken and this one only words? */
static bool may_be_lost_row(const struct page_board *board, struct line line, bool is_above)
{
    if (line.depth > 0 && (line.under == FOR_WORDS || board->top.under == FOR_BOARD))
        return false;
    const bool is_flat_string = line.depth > 0 && line.width == 0;
    const bool is_by_one_row = board->height == 1 && !is_named_otherwise(board, line);
    return (is_above || is_flat_string || is_by_one_row) && !is_in_other_case(board, line.text);
}

/* More letters in such lines than on the board get a warning. They are trouble if all the lines but
 * one are alike: "ABCE / SFC / ADEE / / CAT / DOG". */
static bool check_for_broken_board(const struct page_board *board)
{
    struct line first = {0};
    size_t lines = 0;
    size_t alike = 0;
    size_t letters = 0;
    for (size_t i = outside(board, 0); i < board->page->count; i = outside(board, i + 1)) {
        const struct line line = line_at(board->page, i);
        if (line.kind != LINE_TEXT || !may_be_lost_row(board, line, i < board->rows.first) ||
            is_prose(line))
            continue;
        first = lines++ == 0 ? line : first;
        alike += line.width > 0 && same_shape(line, first) && line.under != FOR_WORDS &&
                 i < board->rows.first;
        letters += count_in(line.text, LETTERS);
    }
    if (letters <= board->height * board->width)
        return true;
    warn(&board->file->warning, first, MAY_BE_ROW);
    return alike < 2 || alike + 1 < lines || fail(board->trouble, first.position, SEVERAL_BOARDS);
}

/* In "ABCE / SFCS / / FISH" the last may be a row: most of the bare words are as wide as one. */
static bool check_bare_words(const struct page_board *board)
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
    return 2 * as_wide <= words || fail(board->trouble, first, SEVERAL_BOARDS);
}

/* One bare line, such as LaTeX's \hline, is not the board if other lines are mostly cells. */
static bool check_for_dressed_rows(const struct page_board *board)
{
    size_t rows = 0;
    for (size_t i = outside(board, 0); i < board->page->count; i = outside(board, i + 1)) {
        const struct line line = line_at(board->page, i);
        const struct line_survey survey = survey_of(board, line);
        const bool is_mostly_cells = survey.cells > 2 && 2 * survey.cells > survey.fields;
        if (line.kind == LINE_TEXT && line.depth == 0 && is_mostly_cells && ++rows == 2)
            return fail(board->trouble, line.position,
                        "this may be a row, but has more than cells in it; write only the letters");
    }
    return true;
}

/* Sixteen cells in one row, or fifteen and a Qu. */
static bool may_be_flat_square(const struct page_board *board)
{
    if (board->height > 1 || board->has_size)
        return false;
    const bool has_qu = !board->top.separated && find_text(board->top.text, "Qu");
    for (size_t side = 3; side * side <= board->width; side++) {
        if (side * side == board->width || side * side + has_qu == board->width)
            return true;
    }
    return false;
}

/* LaTeX's "C & A & T" has one mark in every second column, and it is none that stands for a hole.
 */
static bool has_unknown_separator(const struct letter_board *letters)
{
    if (letters->column_count < 3)
        return false;
    const char *second = letters->rows[0];
    utf8_next(&second);
    const uint32_t mark = utf8_peek(second);
    if (!is_punctuation(mark) || is_one_of(mark, ".#*_"))
        return false;
    for (size_t row = 0; row < letters->row_count; row++) {
        const char *at = letters->rows[row];
        for (size_t column = 0; column < letters->column_count; column++) {
            if (utf8_next(&at) != mark && column % 2 == 1)
                return false;
        }
    }
    return true;
}

bool check_margin(const struct page_board *board)
{
    if (!check_edge(board, board->rows.first, UP) || !check_edge(board, board->rows.last, DOWN))
        return false;
    for (struct range block = {0, SIZE_MAX}; find_block(board->page, block.last + 1, &block);) {
        if ((block.last < board->rows.first || block.first > board->rows.last) &&
            !check_block(board, block))
            return false;
    }
    if (may_be_flat_square(board))
        warn(&board->file->warning, board->top, "is read as one row, but may be a square");
    if (has_unknown_separator(&board->file->board))
        warn(&board->file->warning, board->top,
             "is read with its marks as cells; part cells with spaces or commas");
    if (board->top.separated)
        return board->height > 1 || check_for_broken_board(board);
    if (board->height == 1 && !check_for_dressed_rows(board))
        return false;
    return check_bare_words(board) && check_for_broken_board(board);
}
