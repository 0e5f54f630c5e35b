/* Finds the board among the lines, less its rules and labels, and copies its cells. */
#include "words.h"

#include <stdlib.h>

/* ---- Choosing a block (rule 5) ---- */

size_t past_rules(struct page *page, size_t i, size_t step)
{
    while (line_at(page, i + step).kind == LINE_RULE)
        i += step;
    return i + step;
}

bool are_joined(struct page *page, size_t i)
{
    const struct line above = line_at(page, i - 1);
    const struct line line = line_at(page, i);
    return is_bare(above) && is_bare(line) && !line.apart && above.depth == line.depth;
}

/* A block goes on over a gap, unless it is in a list or is "ABC / DEF / / CAT / HORSE". */
bool find_block(struct page *page, size_t from, struct range *block)
{
    struct line first = line_at(page, from);
    while (from < page->count && (first.kind == LINE_RULE || first.width == 0))
        first = line_at(page, ++from);
    *block = (struct range){from, from};
    for (size_t i = from; (i = past_rules(page, i, DOWN)) < page->count; block->last = i) {
        const struct line line = line_at(page, i);
        const bool touches =
            !line.apart && (i == block->last + 1 || same_shape(line_at(page, i - 1), line));
        if (!same_shape(line, first) ||
            (!touches &&
             (line.depth > 0 || are_joined(page, block->last) || are_joined(page, i + 1))))
            break;
    }
    return from < page->count;
}

struct numbers size_above(struct page *page, size_t i)
{
    const struct numbers near = numbers_in(line_at(page, i - 1));
    if (near.count != 1)
        return near;
    const struct numbers far = numbers_in(line_at(page, i - 2));
    return far.count == 1 ? (struct numbers){2, far.first, near.first} : near;
}

bool is_verdict(struct span text)
{
    return is_word(text, "true|false");
}

/* The higher number is the better block, and 0 is one that cannot be the board. */
static uint64_t merits_of(struct page *page, struct range block)
{
    const struct line line = line_at(page, block.first);
    const struct numbers size = numbers_in(line_at(page, block.first - 1));
    const bool has_rows = block.last > block.first;
    /* "Find the words:" may stand over a board, but "words": ["CAT", "DOG"] is never one. */
    const struct line above = line_at(page, block.first - 1);
    const bool is_under_heading = above.kind == LINE_HEADING;
    if (line.under == FOR_WORDS && !(has_rows && (line.separated || line.depth == 0))) {
        const bool is_under_sentence = is_under_heading && above.depth == 0 &&
                                       count_in(above.text, SPACES) > 1 &&
                                       count_in(above.text, ":=") == 0;
        return has_rows && is_under_sentence;
    }
    if (line.under == FOR_ANSWER && line.depth > 0 && !line.separated && is_under_heading &&
        name_of(above.text).is_for_results)
        return 0;
    if (!has_rows && is_verdict(line.text))
        return page->count == 1;
    uint64_t cells = (uint64_t)(block.last - block.first + 1) * line.width;
    const bool has_letters = line.kind == LINE_TEXT || line_at(page, block.last).kind == LINE_TEXT;
    const bool merits[] = {/* from the weightiest; last comes its count of cells */
                           line.under == FOR_BOARD && line.depth > 0,
                           has_letters && size.first * size.second == cells,
                           has_letters && line.separated && (has_rows || line.beside == 0),
                           has_rows,
                           has_letters,
                           line.under != FOR_WORDS && line.under != FOR_ANSWER};
    for (size_t i = 0; i < sizeof merits / sizeof *merits; i++)
        cells |= (uint64_t)merits[i] << (63 - i);
    return cells;
}

/* ---- Rules, holes and gaps (rule 6) ---- */

/* On a board that has a -, "--" is a row of holes. But not under a Markdown table's first row. */
static enum { RULE, ROW, EITHER } rule_or_row(const struct page_board *board, size_t i)
{
    const struct line line = line_at(board->page, i);
    if (line.kind != LINE_RULE)
        return ROW;
    if (i == board->block.first + 1 && contains(line.text, '|') && contains(line.text, '-'))
        return RULE;
    const struct line model = line_at(board->page, board->block.first);
    const bool is_as_wide = line.separated == model.separated && line.width == model.width;
    struct fields cells = cells_of(line);
    if (line.width > 0 && next_field(&cells) && cell_of(cells.text) < 128 &&
        board->has_mark[cell_of(cells.text)])
        return same_shape(line, model) ? ROW : is_as_wide ? EITHER : RULE;
    const bool is_inside = i > board->block.first && i < board->block.last;
    return is_inside && (is_as_wide || is_all(line.text, SEPARATORS)) ? EITHER : RULE;
}

/* There is one, or the page's edge. */
static size_t next_row(const struct page_board *board, size_t i, size_t step)
{
    for (i += step; rule_or_row(board, i) != ROW;)
        i += step;
    return i;
}

static bool find_rows(struct page_board *board)
{
    for (size_t i = board->block.first; i <= board->block.last;
         i = past_rules(board->page, i, DOWN)) {
        const struct line line = line_at(board->page, i);
        struct fields cells = cells_of(line);
        for (size_t n = 0; line.plain_step == 0 && n < line.width && next_field(&cells); n++)
            board->has_mark[*cells.text.at & 0x7F] |= span_bytes(cells.text) == 1;
    }
    const size_t above = past_rules(board->page, board->block.first, UP);
    const size_t below = past_rules(board->page, board->block.last, DOWN);
    board->rows = (struct range){next_row(board, above, DOWN), next_row(board, below, UP)};
    for (size_t i = above + 1; i < below; i++) {
        if (rule_or_row(board, i) == EITHER)
            return fail(board->trouble, line_at(board->page, i).position,
                        "this may be a rule or a row of holes; mend or remove it");
    }
    return true;
}

/* "A B / C D / / E F / G H" may be two boards, but a square may be cut into bands for the eye. */
static bool check_gaps(struct page_board *board)
{
    size_t gaps = 0;
    size_t parts[3] = {0, 0, 0}; /* the rows of the first two, and of the others */
    struct position first_gap = NOWHERE;
    for (size_t i = board->rows.first, above = i; i <= board->rows.last;
         above = i, i = next_row(board, i, DOWN)) {
        const struct line line = line_at(board->page, i);
        gaps += i > above && (i > above + 1 || line.apart);
        first_gap = parts[1] == 0 ? line.position : first_gap;
        parts[gaps < 2 ? gaps : 2]++;
    }
    const bool are_bands =
        board->height == board->width || (parts[0] == 2 && board->height < board->width);
    const bool may_be_whole = parts[0] >= board->width || (parts[0] == parts[1] && !are_bands);
    board->is_double_spaced = gaps + 1 == parts[0] + parts[1] + parts[2];
    if (gaps > 0 && parts[0] > 1 && may_be_whole && !board->has_size)
        return fail(board->trouble, first_gap,
                    "a gap before this row, so there may be several boards; keep one in a file");
    return true;
}

/* ---- Labels and sizes (rule 7) ---- */

/* Letters count from A. Numbers count from 0 or 1, and may leave out their tens: 8 9 0 1. */
struct counter {
    size_t count, first;
    bool in_letters, in_numbers;
};

static bool count_on(struct counter *counter, struct span label)
{
    const int number = number_in(label);
    const size_t value = number >= 0 ? (size_t)number % 10 : cell_of(label);
    if (counter->count == 0)
        *counter = (struct counter){0, value, value == 'A' || value == 'a', value <= 1};
    counter->in_letters &= value == counter->first + counter->count;
    counter->in_numbers &= value == (counter->first + counter->count++) % 10;
    return counter->in_letters || counter->in_numbers;
}

size_t labels_in(struct line line)
{
    struct counter counter = {0};
    struct fields cells = cells_of(line);
    for (size_t i = 0; i < line.width && next_field(&cells); i++) {
        const bool is_corner = i == 0 && is_all(cells.text, "#.*+-/\\_");
        if (!is_corner && !count_on(&counter, cells.text))
            return 0;
    }
    return counter.count > 1 ? counter.count : 0;
}

bool is_labels(const struct page_board *board, struct line line)
{
    return board->top.separated && board->top.width > board->width &&
           labels_in(line) >= board->width;
}

struct sides {
    struct counter left, right;
    bool has_number; /* between them */
};

static struct sides sides_of(const struct page_board *board, struct range rows, bool goes_to_end)
{
    struct sides sides = {{0}, {0}, false};
    for (size_t i = rows.first; i <= rows.last; i = next_row(board, i, DOWN)) {
        const struct line line = line_at(board->page, i);
        struct fields cells = cells_of(line);
        for (size_t n = 0; n < line.width && next_field(&cells); n++) {
            struct counter *const side = n == 0 ? &sides.left : &sides.right;
            const bool is_side = line.separated && rows.first < rows.last &&
                                 (n == 0 || (n > 1 && n == line.width - 1));
            const bool was_numbers = side->in_numbers;
            const bool counts = is_side && count_on(side, cells.text);
            sides.has_number |=
                (!counts && number_in(cells.text) >= 0) || (was_numbers && !side->in_numbers);
        }
        if (!goes_to_end && !sides.left.in_numbers && !sides.left.in_letters &&
            !sides.right.in_numbers)
            break;
    }
    return sides;
}

/* A header over rows that count too is labels. So are numbers along one edge alone, if the board
 * has no other number. */
static bool drop_labels(struct page_board *board)
{
    const struct line top = line_at(board->page, board->rows.first);
    const struct line bottom = line_at(board->page, board->rows.last);
    const bool has_corner = top.width > 2 && labels_in(top) == top.width - 1; /* ". A B" */
    struct range body = board->rows;
    if (body.last > body.first && (top.kind == LINE_NUMBERS || has_corner))
        body.first = next_row(board, body.first, DOWN);
    if (body.last > body.first && bottom.kind == LINE_NUMBERS && labels_in(bottom) > 0)
        body.last = next_row(board, body.last, UP);
    const bool has_top = body.first > board->rows.first;
    const struct sides sides = sides_of(board, body, has_top || body.last < board->rows.last);
    const size_t end = top.width - sides.right.in_numbers;
    const size_t labels =
        labels_in(has_top ? top : line_at(board->page, past_rules(board->page, body.first, UP)));
    const bool has_both =
        (sides.left.in_letters || sides.left.in_numbers) && labels > 0 && labels == end - 1;
    board->end_column = top.width;
    if (has_both || (!sides.has_number && (top.kind == LINE_NUMBERS || !has_top))) {
        board->rows = body;
        board->first_column = has_both || sides.left.in_numbers;
        board->end_column = end;
    } else if (sides.left.in_numbers && sides.left.count > 2 && bottom.kind == LINE_TEXT) {
        return fail(board->trouble, top.position,
                    "the first column may be labels, but the board has digits; add a header");
    }
    return true;
}

/* Finds the board's height and width. Under "2 4", eight cells in a line are two rows of four. */
static bool fit_size(struct page_board *board)
{
    const size_t wide = board->width = board->end_column - board->first_column;
    struct line header = {0};
    struct numbers size = {0, 0, 0};
    for (size_t i = 0; i < board->rows.first && board->top.depth == 0; i++) {
        const struct line line = line_at(board->page, i);
        const struct numbers numbers = numbers_in(line);
        if (numbers.count == 0 || labels_in(line) >= wide)
            continue;
        if (size.count == 0 || (numbers.count > 1 && i + 1 == board->rows.first))
            size = numbers_in(header = line);
        else if (size.count == 1) /* its two numbers are on two lines */
            size = (struct numbers){2, size.first, numbers.first};
    }
    for (size_t i = board->rows.first; i <= board->rows.last; i = next_row(board, i, DOWN))
        board->height++;
    board->has_size = size.count > 0;
    const struct numbers nearest = size_above(board->page, board->rows.first);
    if (size.count == 0 || is_size(nearest, board->height, wide) ||
        (nearest.count == 1 && nearest.first == board->height))
        return true;

    /* In "2 3 / CAT / DOG / COD / AT", COD is a word. */
    if (nearest.count == 2 && nearest.second == wide && nearest.first < board->height)
        size = nearest;
    if (size.first > 0 && size.first < board->height &&
        are_joined(board->page, board->rows.last + 1)) {
        board->rows.last = board->rows.first;
        for (board->height = 1; board->height < size.first; board->height++)
            board->rows.last = next_row(board, board->rows.last, DOWN);
        warn(&board->file->warning, line_at(board->page, next_row(board, board->rows.last, DOWN)),
             "is taken for a word, as the size says, but may be a row");
    }
    const size_t high = board->height;
    if (is_size(size, high, wide) || (numbers_in(header).count == 1 && size.first == high))
        return true;
    board->height = (size_t)size.first;
    board->width = (size_t)size.second;
    if (size.first <= high * wide && size.first * size.second == high * wide &&
        (high == 1 || wide == 1))
        return true;
    return fail(board->trouble, header.position,
                "this size is not the board's, which is %ux%u; mend one", (unsigned)high,
                (unsigned)wide);
}

/* ---- The cells ---- */

static bool fail_cell(struct trouble *trouble, struct line line, struct span cell)
{
    struct ruler ruler = {line.text.at, line.position};
    const struct position position = line.is_joined ? line.position : ruler_to(&ruler, cell.at);
    const uint32_t c = utf8_peek(cell.at);
    if (c == NOT_UTF8)
        return fail(trouble, position, "this byte is not UTF-8; save the file as UTF-8");
    if (c == '/')
        return fail(trouble, position, "the rows between the slashes are unequal; mend them");
    if (cell_of(cell) < 128 || is_word(cell, "qu"))
        return fail(trouble, position, "a bare Q and a Qu are on one board; write all alike");
    if (count_in(cell, ANYTHING) == 1)
        return fail(trouble, position, "U+%04X cannot be a cell; remove it", (unsigned)c);
    return fail(trouble, position,
                "'%s' is not one character; put one in its place, here and in the words",
                excerpt_of(cell).text);
}

/* Returns the end of the copy, or NULL after trouble. */
static char *copy_row(struct page_board *board, struct line line, char *to, bool *has_bare_q)
{
    bool *const has = board->file->rules.has;
    bool *const has_qu = &board->file->board.qu_tiles;
    if (line.plain_step > 0 && !*has_qu) {
        for (size_t n = board->first_column, end = board->end_column; n < end; n++)
            has[(unsigned char)(*to++ = line.text.at[n * line.plain_step])] = true;
        *has_bare_q = has['Q'] || has['q'];
        return to;
    }
    struct fields cells = cells_of(line);
    for (size_t n = 0; n < board->end_column && next_field(&cells); n++) {
        const uint32_t cell = cell_of(cells.text);
        const bool is_qu = cell == CAPITAL_QU || cell == SMALL_QU;
        if (n < board->first_column)
            continue;
        *has_qu |= is_qu;
        *has_bare_q |= cell == 'Q' || cell == 'q';
        const bool is_slashed = cell == '/' && board->rows.first == board->rows.last;
        if (((cell >= BAD_CELL && !is_qu) || is_slashed || (*has_qu && *has_bare_q)) &&
            !fail_cell(board->trouble, line, cells.text))
            return NULL;
        const uint32_t c = is_qu ? (unsigned char)*cells.text.at : cell;
        has[c < 128 ? c : 0] = c < 128;
        board->file->rules.has_symbols |= c >= 128 && !is_letter(c);
        board->has_capitals |= is_capital(c);
        board->has_small_letters |= is_small_letter(c);
        to = utf8_put(to, c);
    }
    return to;
}

/* Writes the cells one after another at the end of the text, and then moves each row into place. */
static bool copy_cells(struct page_board *board)
{
    struct letter_board *const letters = &board->file->board;
    char *const text = malloc(board->page->used + board->height);
    *letters = (struct letter_board){text, malloc(board->height * sizeof *letters->rows),
                                     board->height, board->width, false};
    if (!text || !letters->rows)
        return fail_memory(board->trouble);
    char *from = text + board->height;
    char *end = from;
    bool has_bare_q = false;
    for (size_t i = board->rows.first; end && i <= board->rows.last; i = next_row(board, i, DOWN))
        end = copy_row(board, line_at(board->page, i), end, &has_bare_q);
    const bool is_ascii = end && (size_t)(end - from) == board->height * board->width;
    for (size_t row = 0; end && row < board->height; row++) {
        const char *after = is_ascii ? from + board->width : from;
        for (size_t n = 0; !is_ascii && n < board->width; n++)
            utf8_next(&after);
        char *const to = memmove(from - (board->height - row), from, (size_t)(after - from));
        to[after - from] = '\0';
        letters->rows[row] = to;
        from += after - from;
    }
    board->has_capitals |= memchr(board->file->rules.has + 'A', true, 26) != NULL;
    board->has_small_letters |= memchr(board->file->rules.has + 'a', true, 26) != NULL;
    return end != NULL;
}

bool find_board(struct page_board *board)
{
    uint64_t most = 0;
    for (struct range block = {0, SIZE_MAX}; find_block(board->page, block.last + 1, &block);) {
        const uint64_t merits = merits_of(board->page, block);
        board->block = merits > most ? block : board->block;
        most = merits > most ? merits : most;
    }
    if (most == 0)
        return fail(board->trouble, NOWHERE, "no board found; write rows of single letters");
    if (!find_rows(board) || !drop_labels(board))
        return false;
    board->top = line_at(board->page, board->rows.first);
    return fit_size(board) && check_gaps(board) && copy_cells(board);
}
