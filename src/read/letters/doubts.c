/* Refuses a board that may have been meant otherwise, by its own rows or the lines next to them. */
#include "doubts.h"

#include "wording.h"

/* ---- Its own rows ---- */

/* 0 unless the number is a square of 9 or more. */
static size_t side_of_square(size_t cells)
{
    size_t side = 3;
    while (side * side < cells)
        side++;
    return side * side == cells ? side : 0;
}

/* Sixteen cells on one line, or fifteen and a Qu. But [["A", "B"]] says that it is one row. */
static bool check_for_flat_square(const struct page_board *board, struct trouble *trouble)
{
    const struct line top = board->top;
    if (lines_in(board->rows) > 1 || top.is_nested)
        return true;
    const size_t cells = board->height * board->width;
    const size_t side = side_of_square(cells);
    if (top.kind == LINE_ITEM)
        return side == 0 || !top.is_list_of_cells ||
               fail(trouble, top.position,
                    "these %zu cells may be a square; put each row in a list of its own", cells);
    if (side > 0)
        return fail(trouble, top.position,
                    "this row may be a square; put its size above it: \"%zu %zu\" or \"1 %zu\"",
                    side, side, cells);
    if (!top.separated && find_text(top.text, "Qu") && side_of_square(cells - 1) > 0)
        return fail(trouble, top.position,
                    "this row may be a square with a Qu; part its cells with spaces, and put its "
                    "size above it");
    return true;
}

/* "C-A-T" or "(C)(A)(T)": no two letters touch, and every row has the same marks between them. */
static bool has_marks_between_cells(const struct letter_board *letters)
{
    size_t cells = 0;
    for (size_t row = 0; row < letters->row_count; row++) {
        const char *top = letters->rows[0];
        bool follows_cell = false;
        for (const char *at = letters->rows[row]; *at != '\0';) {
            const uint32_t above = utf8_next(&top);
            const bool is_cell = is_in(above, LETTERS DIGITS);
            const bool is_same = utf8_next(&at) == above;
            if (is_cell ? follows_cell : !is_same)
                return false;
            follows_cell = is_cell;
            cells += is_cell;
        }
    }
    return cells > letters->row_count;
}

/* Marks in a lone row probably part its rows, and digits atop a lone column are its size. */
static bool is_one_line_with_marks(const struct page_board *board,
                                   const struct letter_board *letters)
{
    const struct line top = board->top;
    const bool is_lone_cell = top.is_list_of_cells && !top.is_nested && top.width == 1;
    if (top.kind == LINE_ITEM) /* [C][A][T] */
        return is_lone_cell && board->height > 1;
    if (board->height > 1 && board->width > 1)
        return false;
    bool has_letters = false;
    bool has_marks = top.beside > 0 || top.kind == LINE_NUMBERS;
    for (size_t row = 0; row < board->height; row++) {
        has_letters |= has_any(span_of(letters->rows[row]), LETTERS);
        has_marks |= has_any(span_of(letters->rows[row]), ALL_BUT LETTERS DIGITS);
    }
    return has_letters && has_marks;
}

/* Is the row a word or a date, written in a way that no other row is? */
static bool is_like_title(const struct letter_board *letters, size_t row)
{
    const struct span text = span_of(letters->rows[row]);
    const bool is_name =
        is_capitalised(text) && count_in(text, CAPITALS) == 1 && is_all(text, LETTERS);
    bool has_own_capitals = is_name || is_all(text, CAPITALS);
    bool has_own_small_letters = is_name || is_all(text, SMALL_LETTERS);
    bool has_own_digits = starts_in(text, DIGITS) && !has_any(text, LETTERS);
    for (size_t i = 0; i < letters->row_count; i++) {
        const struct span other = span_of(i == row ? "" : letters->rows[i]);
        has_own_capitals = has_own_capitals && !has_any(other, CAPITALS);
        has_own_small_letters = has_own_small_letters && !has_any(other, SMALL_LETTERS);
        has_own_digits = has_own_digits && is_all(other, LETTERS);
    }
    const bool has_both_cases = letters->has_capitals && letters->has_small_letters;
    return has_both_cases ? has_own_capitals || has_own_small_letters : has_own_digits;
}

static bool check_for_title(const struct page_board *board, const struct letter_board *letters,
                            struct trouble *trouble)
{
    enum { SHORTEST_TITLE = 4 };
    const bool has_both_cases = board->alphabet.has_capitals && board->alphabet.has_small_letters;
    if (!is_bare(board->top) || !(has_both_cases || has_digits(&board->alphabet)))
        return true;
    if (board->height == 1 || board->width < SHORTEST_TITLE)
        return true;
    const bool is_first = is_like_title(letters, 0);
    if (!is_first && !is_like_title(letters, board->height - 1))
        return true;
    return fail(trouble,
                is_first ? board->top.position : line_at(board->page, board->rows.last).position,
                "this may be a row or a note; part a note from the board with a blank line, or put "
                "the size above the board: \"%zu %zu\"",
                board->height, board->width);
}

bool check_for_doubts(const struct page_board *board, const struct letter_board *letters,
                      struct trouble *trouble)
{
    if (board->has_size)
        return true;
    const bool is_list = board->top.kind == LINE_ITEM; /* and so the board as it stands */
    if (is_one_line_with_marks(board, letters) || (!is_list && has_marks_between_cells(letters)))
        return fail(trouble, board->top.position,
                    "the marks here may part the cells or the rows, or be cells; write each row on "
                    "a line, with only its cells, or "
                    "list each cell in quotes: [[\"A\", \"-\", \"B\"]]");
    return check_for_flat_square(board, trouble) && check_for_title(board, letters, trouble);
}

/* ---- What a line next to the board has in it ---- */

struct line_contents {
    size_t parts, cells; /* the second are those of the first that could be the board's */
    size_t length;       /* in characters, less the separators */
    size_t last_cells;   /* in a row, at its end */
    struct span first;
};

static bool could_be_cell(const struct page_board *board, struct span part)
{
    const uint32_t cell = cell_of(part);
    if (is_digit(cell)) /* else it is a label */
        return board->alphabet.has[cell];
    const bool is_tick_box = cell == '[' || cell == ']';
    return cell != 0 && cell != LONG_NUMBER && !is_tick_box;
}

static struct line_contents contents_of(const struct page_board *board, struct line line)
{
    struct line_contents contents = {.first = line.text};
    for (struct parts parts = parts_of(line.text, SEPARATORS); next_part(&parts);) {
        if (contents.parts++ == 0)
            contents.first = parts.text;
        const bool is_cell = could_be_cell(board, parts.text);
        contents.cells += is_cell;
        contents.last_cells = is_cell ? contents.last_cells + 1 : 0;
        contents.length += count_characters(parts.text);
    }
    return contents;
}

/* ---- By a separated board, such as "A B C E" ---- */

/* "**C** **A** **T**", but not the labels "**A** **B** **C**". */
static bool is_bold_row(const struct page_board *board, struct line line)
{
    size_t cells = 0;
    bool counts_up = true;
    for (struct parts parts = parts_of(line.text, SEPARATORS); next_part(&parts);) {
        const struct span text = trim_by(parts.text, "*_`");
        if (is_empty(text) || is_number(text))
            continue;
        if (cell_of(text) == 0)
            return false;
        counts_up &= (cell_of(text) | 0x20) == 'a' + cells;
        cells++;
    }
    return cells == board->width && !counts_up && count_in(line.text, "*_`") > 1;
}

/* Half its parts are enough if it has as many as a row. */
static bool is_mostly_cells(const struct page_board *board, const struct line_contents *contents)
{
    if (contents->parts == board->width)
        return 2 * contents->cells >= contents->parts;
    return 2 * contents->cells > contents->parts;
}

/* "SFCS" */
static bool is_row_run_together(const struct page_board *board, struct line line,
                                const struct line_contents *contents)
{
    if (contents->length != board->width || board->has_size || is_in_other_case(board, line.text))
        return false;
    return count_in(line.text, LETTERS) > 0 || has_digits(&board->alphabet);
}

/* "S FC S" is one anywhere, and "S F C", "SFCS" or "Board: S F C S" if it is near. */
static bool may_be_separated_row(const struct page_board *board, struct line line, bool is_near)
{
    enum { MORE_THAN_PROSE_HAS = 4 };
    const struct line_contents contents = contents_of(board, line);
    if (!is_near)
        return is_mostly_cells(board, &contents) && !line.separated;
    const bool ends_in_row = contents.last_cells == board->width && board->width > 2;
    const bool holds_row =
        ends_in_row || (contents.cells >= board->width && contents.cells >= MORE_THAN_PROSE_HAS);
    return is_mostly_cells(board, &contents) || holds_row ||
           is_row_run_together(board, line, &contents);
}

/* ---- By a bare board, such as "ABCE" ---- */

static bool could_be_bare_row(const struct page_board *board, struct span word)
{
    return is_all(word, LETTERS) && count_characters(word) == board->width &&
           !is_in_other_case(board, word);
}

/* "Board: ABCE" or "ABCE  # the top". Amid a line, only capitals stand out from its prose. */
static bool holds_bare_row(const struct page_board *board, struct line line)
{
    for (struct parts words = parts_of(line.text, SEPARATORS ":#()"); next_part(&words);) {
        const bool is_at_end = words.gap.at == line.text.at || is_empty(words.rest);
        if ((is_at_end || is_all(words.text, CAPITALS)) && could_be_bare_row(board, words.text))
            return true;
    }
    return false;
}

/* "SFC S" may be a damaged row, and so may "CAT" unless a size says otherwise, but not "cat". */
static bool may_be_bare_row(const struct page_board *board, struct line line)
{
    const bool is_short_word = is_in_other_case(board, line.text) && line.width + 1 < board->width;
    if (is_bare(line) && line.wide_gap == board->top.wide_gap)
        return !board->has_size && !is_short_word;
    const struct line_contents contents = contents_of(board, line);
    const bool is_about_as_long =
        contents.length + 1 >= board->width && contents.length <= board->width + 1;
    if (is_about_as_long && !is_in_other_case(board, line.text))
        return true;
    return !board->has_size && holds_bare_row(board, line);
}

/* ---- By either ---- */

/* "# made by hand", but not the row "# A #". */
static bool is_comment(const struct page_board *board, struct line line)
{
    const struct line_contents contents = contents_of(board, line);
    return equals(contents.first, "#") && contents.length > contents.parts + 1;
}

static bool is_plainly_no_row(const struct page_board *board, struct line line, size_t step)
{
    if (line.kind == LINE_ITEM || (line.kind == LINE_HEADING && line.under != UNNAMED))
        return true;
    const bool may_be_count = step == UP || !has_digits(&board->alphabet);
    if (line.kind == LINE_NUMBERS && may_be_count)
        return true;
    return is_comment(board, line) || is_labels(board, line);
}

/* Judges what stands next to the line `edge`, beyond any rules. */
static bool may_be_row_beyond(const struct page_board *board, size_t edge, size_t step)
{
    const size_t i = past_rules(board->page, edge, step);
    const struct line line = line_at(board->page, i);
    if (is_plainly_no_row(board, line, step))
        return false;

    const bool has_gap = line_at(board->page, step == UP ? edge : i).apart;
    const bool touches = i == edge + step && !has_gap;
    const bool is_row_with_words = line.beside > 0 && !has_gap;
    const bool is_near = touches || board->is_double_spaced || is_row_with_words;
    if (!board->top.separated)
        return is_near && may_be_bare_row(board, line);
    if ((is_near || !has_gap) && is_bold_row(board, line))
        return true;
    return may_be_separated_row(board, line, is_near);
}

static bool check_edge(const struct page_board *board, size_t edge, size_t step,
                       struct trouble *trouble)
{
    if (!may_be_row_beyond(board, edge, step))
        return true;
    return fail(trouble, line_at(board->page, past_rules(board->page, edge, step)).position,
                "this may be a damaged row, as the board has rows of %u; write only its cells, or "
                "if it is no row, part it from the board with a blank line",
                (unsigned)board->width);
}

bool check_edges(const struct page_board *board, struct trouble *trouble)
{
    return check_edge(board, board->rows.first, UP, trouble) &&
           check_edge(board, board->rows.last, DOWN, trouble);
}
