#include "margin.h"

#include "edges.h"
#include "likeness.h"
#include "names.h"
#include "read/kinds.h"

/* Lines that follow one another with no gap, and are alike in some way. */
struct series {
    size_t lines, cells;
    uint32_t pattern;
    struct page_line first, last;
};

struct examination {
    const struct page *page;
    const struct placed_board *board;
    struct trouble *warning, *trouble;

    bool under_heading; /* in the paragraph after a heading for words */
    bool heading_came_last;
    bool starts_paragraph;
    struct series rows, alike;
    size_t words, words_as_wide; /* bare ones */
    struct page_line first_as_wide;
    struct page_line lone_as_wide; /* one that has a paragraph to itself */
};

bool fail_several_boards(struct trouble *trouble, struct position position)
{
    return fail(trouble, position,
                "more rows, so there may be several boards; keep one board in a file, with no text "
                "inside it");
}

static void warn(const struct examination *e, struct page_line place)
{
    if (e->warning->position.line == 0)
        fail(e->warning, (struct position){place.number, 0},
             "skipped '%s', which may be a row; if it is not, start it with #, or move it under "
             "\"Words:\"",
             excerpt_of(trim(page_text(e->page, place))).text);
}

/* Names the first field that is no cell, if the line has separated cells at all. */
static bool check_fields(const struct page *page, struct page_line place, struct trouble *trouble)
{
    struct fields fields = fields_of(page_text(page, place));
    struct ruler ruler = page_ruler(page, place);
    for (struct span field; fields_next(&fields, &field);) {
        if (!check_field(field, ruler_to(&ruler, field.at), trouble))
            return false;
    }
    return true;
}

bool fail_no_board(const struct page *page, struct trouble *trouble)
{
    for (struct page_line place = {0, 0, 0}; page_next(page, &place);) {
        const struct letter_line line = classify_letter_line(page_text(page, place));
        if (line.kind == LETTERS_TEXT && !is_beside_list(page, place) && !has_words(line.text) &&
            !check_fields(page, place, trouble))
            return false;
    }
    return fail(trouble, NOWHERE, "no board found; write a row of letters on each line");
}

/* Column labels, a size, or a count of words. */
static bool is_header_or_count(const struct examination *e, struct span text,
                               struct page_line place)
{
    const struct placed_board *const board = e->board;
    const bool is_labels =
        columns_counted(text) == board->grid.columns && (board->has_labels || contains(text, '1'));
    if (is_labels || !is_numbers(text))
        return is_labels;
    /* Where the board has digits too, only a size that agrees with it is surely no row. */
    uint64_t numbers[2];
    const bool is_short = read_size(text, numbers) > 0;
    const bool may_be_cells = fits_board(text, &board->grid);
    if (place.number < board->first.number)
        return is_short || (board->rows_are_sure && !may_be_cells);
    return is_short && !may_be_cells;
}

/* ---- The two lines next to the board ---- */

static bool fail_damaged_row(const struct examination *e, const struct letter_line *line,
                             struct page_line place)
{
    const struct placed_board *const board = e->board;
    const struct position start = page_position(e->page, place);
    const size_t width = line->shape.width - board->has_labels;
    const struct likeness like = likeness_of(line->text, board);
    if (is_plain_row(line) && is_bare(line->shape) && !is_bare_board(board))
        return fail(e->trouble, start,
                    "this is as wide as the board, so it may be a row or a word; part its cells as "
                    "the other rows do, or put a blank line before the words");
    if (is_plain_row(line) &&
        (line->shape.separator != board->separator || width == board->grid.columns))
        return fail(e->trouble, start,
                    "this row is not spaced like the others; use one separator throughout");
    if (is_plain_row(line))
        return fail(
            e->trouble, start,
            "this row has %lu cell%s, but the one %s has %lu; mend the wrong one, or part a "
            "title or a word from the board with a blank line",
            (unsigned long)width, width == 1 ? "" : "s",
            place.number < board->first.number ? "below" : "above",
            (unsigned long)board->grid.columns);
    if (like.same_separator && like.odd_fields <= 1 + like.fields / 2 &&
        !check_fields(e->page, place, e->trouble))
        return false;
    return fail(e->trouble, start,
                "this may be a note or a damaged row; mend the row, or move the note away from the "
                "board");
}

static bool within_one(uint64_t a, uint64_t b)
{
    return a <= b + 1 && b <= a + 1;
}

enum distance {
    TOUCHING,
    ONE_ROW_AWAY, /* across a gap, where the board has one between all its rows */
    APART
};

static bool may_be_damaged_row(const struct placed_board *board, const struct letter_line *line,
                               enum distance distance)
{
    const size_t width = board->grid.columns;
    const bool is_near = distance != APART;
    /* "SFC" under "ABCE", or "SFCS" under "A B C E". */
    if (is_plain_row(line) && is_bare(line->shape))
        return (is_near || board->grid.rows == 1) &&
               (is_bare_board(board) ||
                (line->shape.width == width && fits_board(line->text, &board->grid)));
    /* "S F C" or "S,F,C,S" under "A B C E". */
    if (is_plain_row(line))
        return is_near;

    const struct likeness like = likeness_of(line->text, board);
    const bool is_note = is_comment(line->text) && !board->grid.has[(unsigned char)*line->text.at];
    /* "S FF C S" is a row but for one field, however far away it stands. */
    if (like.same_separator && like.fields == width && like.odd_fields == 1 && width > 1 &&
        !is_note)
        return true;
    const bool mostly_cells =
        like.singles * 2 > like.tokens || (like.all_short && like.tokens == width);
    const bool holds_row =
        (like.same_separator || like.odd_fields == 0) && width > 1 && like.singles_running >= width;
    if (is_near && !is_note && (mostly_cells || holds_row))
        return true;
    /* Any other text is in doubt only if it is as wide as the board, and is no heading. */
    if (ends_with(line->text, ':') && !board->grid.has[':'])
        return false;
    if (!is_bare_board(board))
        return distance == TOUCHING && like.cells == width;
    return is_near &&
           (within_one(like.cells, width) || within_one(span_characters(line->text), width));
}

/* "ABCE CAT" may be a row with a word beside it, but "WORD SEARCH" looks just the same. */
static bool has_bare_row(const struct examination *e, struct page_line place)
{
    return likeness_of(page_text(e->page, place), e->board).has_bare_row;
}

static bool examine_neighbour(const struct examination *e, bool below)
{
    const struct placed_board *const board = e->board;
    const struct page_line edge = below ? board->last : board->first;
    struct page_line place = edge;
    if (!find_neighbour(e->page, &place, below) || is_beside_list(e->page, place))
        return true;
    const struct letter_line line = classify_letter_line(page_text(e->page, place));
    const bool touches = within_one(place.number, edge.number);
    const enum distance distance = touches ? TOUCHING : board->double_spaced ? ONE_ROW_AWAY : APART;
    if (line.kind == LETTERS_RULE || is_header_or_count(e, line.text, place))
        return true;
    if (board->separator == LIST_SEPARATOR) {
        if (touches && is_plain_row(&line) && has_bare_row(e, place))
            warn(e, place);
        return true;
    }
    struct span rest;
    if (board->rows_are_sure && (is_bare(line.shape) || !is_plain_row(&line)))
        return true;
    if (may_be_damaged_row(board, &line, distance))
        return fail_damaged_row(e, &line, place);
    if (!is_bare_board(board) || distance == APART || !has_bare_row(e, place) ||
        is_words_heading(line.text, false, &rest) || is_comment(line.text))
        return true;

    /* Two such lines in capitals are too many for a title. */
    struct page_line beyond = place;
    if ((below ? page_next(e->page, &beyond) : page_previous(e->page, &beyond)) &&
        likeness_of(page_text(e->page, beyond), board).tokens > 1 && has_bare_row(e, beyond) &&
        !is_mixed_case(page_text(e->page, beyond)) && !is_mixed_case(line.text))
        return fail(e->trouble, page_position(e->page, place),
                    "this may be a row with words beside it; part its cells with spaces, or move "
                    "the words below the board");
    warn(e, place);
    return true;
}

/* ---- Every line ---- */

static void extend(struct series *series, uint32_t pattern, size_t cells, struct page_line place)
{
    if (series->lines == 0 || series->last.next != place.at || series->pattern != pattern)
        *series = (struct series){0, 0, pattern, place, place};
    series->lines++;
    series->cells += cells;
    series->last = place;
}

/* Separated rows are another board. So are two with labels or with words beside them, or one such
 * that has the board's own shape. */
static bool examine_separated(struct examination *e, const struct letter_line *line,
                              struct page_line place)
{
    const struct placed_board *const board = e->board;
    extend(&e->rows, (uint32_t)line->shape.width, line->shape.width, place);
    const bool has_own_shape = line->shape.separator == board->separator &&
                               line->shape.width == board->grid.columns + board->has_labels &&
                               fits_board(line->cells.rest, &board->grid);
    if (is_plain_row(line) || has_own_shape || (e->rows.lines > 1 && line->shape.width > 3))
        return fail_several_boards(e->trouble, page_position(e->page, e->rows.first));
    return true;
}

/* Lines alike field for field are another board if they are as large as this one, or as wide. The
 * board may also be a long list of words below a smaller square. */
static bool examine_alike(struct examination *e, const struct letter_line *line,
                          const struct likeness *like, struct page_line place)
{
    const struct letter_grid *const grid = &e->board->grid;
    const bool is_word = is_plain_row(line);
    if (e->under_heading || is_comment(line->text) ||
        (!is_word && (is_mixed_case(line->text) || contains(line->text, ':'))))
        return true;
    const bool is_lone_word = grid->rows == 1 && is_bare_board(e->board);
    extend(&e->alike, is_lone_word ? like->loose_pattern : like->pattern, like->cells, place);
    const struct series *const alike = &e->alike;
    const bool is_square_above = is_word && is_bare_board(e->board) && alike->lines >= 4 &&
                                 alike->lines == like->cells && grid->rows != grid->columns &&
                                 place.number < e->board->first.number;
    const bool is_as_wide = is_word && e->board->separator == LIST_SEPARATOR && like->has_bare_row;
    if (alike->lines > 1 &&
        (alike->cells >= grid->rows * grid->columns || is_square_above || is_as_wide))
        return fail_several_boards(e->trouble, page_position(e->page, alike->first));
    return true;
}

static void count_bare_word(struct examination *e, const struct letter_line *line,
                            struct page_line place)
{
    e->words++;
    if (line->shape.width != e->board->grid.columns || !fits_board(line->text, &e->board->grid))
        return;
    if (e->words_as_wide++ == 0)
        e->first_as_wide = place;
    struct page_line next = place;
    const bool ends_paragraph = !page_next(e->page, &next) ||
                                classify_letter_line(page_text(e->page, next)).kind != LETTERS_ROW;
    if (e->alike.lines == 1 && ends_paragraph && e->starts_paragraph)
        e->lone_as_wide = place;
}

/* In ["AB","CD"],"EF"] the list was closed too soon. */
static bool has_stray_bracket(struct span text)
{
    const char *const close = memchr(text.at, ']', span_bytes(text));
    return close && !contains((struct span){text.at, close}, '[') && !is_comment(text) &&
           (contains(text, '"') || contains(text, '\''));
}

static bool examine_line(struct examination *e, const struct letter_line *line,
                         struct page_line place)
{
    const struct placed_board *const board = e->board;
    if (board->separator == LIST_SEPARATOR && has_stray_bracket(line->text))
        return fail(e->trouble, (struct position){place.number, 0},
                    "a stray bracket, so the list may have been closed too soon; mend it");
    if (is_beside_list(e->page, place) || is_header_or_count(e, line->text, place))
        return true;
    if (line->kind == LETTERS_ROW && !is_bare(line->shape))
        return examine_separated(e, line, place);

    const struct likeness like = likeness_of(line->text, board);
    if (line->kind == LETTERS_TEXT && !has_words(line->text) && like.singles * 2 > like.tokens &&
        like.singles * 2 >= board->grid.columns)
        return check_fields(e->page, place, e->trouble) && fail_damaged_row(e, line, place);
    if (!examine_alike(e, line, &like, place))
        return false;
    if (is_plain_row(line) && is_bare_board(board) && !e->under_heading)
        count_bare_word(e, line, place);
    return true;
}

static bool examine_lines(struct examination *e)
{
    const struct placed_board *const board = e->board;
    e->starts_paragraph = true;
    for (struct page_line place = {0, 0, 0}; page_next(e->page, &place);) {
        if (board->separator != LIST_SEPARATOR && place.at == board->first.at) {
            place = board->last;
            e->under_heading = e->heading_came_last = false;
            e->starts_paragraph = true;
            continue;
        }
        const struct letter_line line = classify_letter_line(page_text(e->page, place));
        if (line.kind != LETTERS_ROW && line.kind != LETTERS_TEXT) {
            e->under_heading &= e->heading_came_last;
            e->starts_paragraph = true;
            continue;
        }
        struct span rest;
        e->heading_came_last =
            is_words_heading(line.text, e->starts_paragraph, &rest) && is_empty(rest);
        if (!examine_line(e, &line, place))
            return false;
        e->under_heading |= e->heading_came_last;
        e->starts_paragraph = line.kind == LETTERS_TEXT;
    }
    return true;
}

bool examine_margin(const struct page *page, const struct placed_board *board,
                    struct trouble *warning, struct trouble *trouble)
{
    struct examination e = {.page = page, .board = board, .warning = warning, .trouble = trouble};
    if (!examine_neighbour(&e, false) || !examine_neighbour(&e, true) || !examine_lines(&e))
        return false;
    if (e.words_as_wide * 2 > e.words)
        return fail(trouble, page_position(page, e.first_as_wide),
                    "this is as wide as the board, so it may be a row, a word, or the start of "
                    "several boards; keep one board with no gap in it, and head any words with "
                    "\"Words:\"");
    if (e.lone_as_wide.number > 0 && e.words_as_wide > 0)
        warn(&e, e.lone_as_wide);
    return true;
}
