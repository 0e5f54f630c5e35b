/* Measures the board, and holds it against any size that the file states. */
#include "size.h"

#define NOT_ITS_SIZE "this size is not the board's, which is %ux%u; mend the board, or the size"

struct numbers numbers_in(struct line line)
{
    struct numbers numbers = {0, 0, 0};
    const bool may_be_for_board = line.under == UNNAMED || line.under == FOR_BOARD;
    if (line.kind != LINE_NUMBERS || !may_be_for_board)
        return numbers;
    for (struct span rest = line.text; numbers.count < 2; numbers.count++) {
        rest = trim_front(rest, ALL_BUT DIGITS);
        if (is_empty(rest))
            break;
        take_number(&rest, numbers.count == 0 ? &numbers.first : &numbers.second);
    }
    return numbers;
}

struct numbers size_above(struct page *page, size_t i)
{
    const struct numbers near = numbers_in(line_at(page, i - 1));
    if (near.count != 1)
        return near;
    const struct numbers far = numbers_in(line_at(page, i - 2));
    return far.count == 1 ? (struct numbers){2, far.first, near.first} : near;
}

bool is_size(struct numbers numbers, uint64_t high, uint64_t wide)
{
    if (numbers.first == high && numbers.second == wide)
        return true;
    return numbers.first == wide && numbers.second == high;
}

/* ---- The board ---- */

struct stated_size {
    struct numbers numbers; /* none if the file states no size */
    struct line line;       /* where they start */
};

/* Does the number on line `i` count the words between it and the board, or its size? */
static bool counts_words_below(struct page *page, size_t i, size_t top)
{
    size_t words = 0;
    while (i + words + 1 < top && line_at(page, i + words + 1).kind == LINE_TEXT)
        words++;
    const struct numbers numbers = numbers_in(line_at(page, i));
    return numbers.count == 1 && words > 1 && numbers.first == words;
}

/* The first numbers above the board, unless a whole size stands right on top of it. */
static struct stated_size find_stated_size(struct page *page, size_t top, size_t width)
{
    struct stated_size stated = {.numbers = {0, 0, 0}};
    for (size_t i = 0; i < top; i++) {
        const struct line line = line_at(page, i);
        const struct numbers numbers = numbers_in(line);
        if (numbers.count == 0 || labels_in(line) >= width || counts_words_below(page, i, top))
            continue;
        if (stated.numbers.count == 0 || (numbers.count > 1 && i + 1 == top))
            stated = (struct stated_size){numbers, line};
        else if (stated.numbers.count == 1) /* its two numbers are on two lines */
            stated.numbers = (struct numbers){2, stated.numbers.first, numbers.first};
    }
    return stated;
}

static size_t count_rows(const struct block_rows *rows, struct range range)
{
    size_t count = 0;
    for (size_t i = range.first; i <= range.last; i = next_row(rows, i, DOWN))
        count++;
    return count;
}

/* The block has run on into a list of words, whose first are as long as its rows. */
static void cut_to_height(const struct block_rows *rows, struct board_size *size, size_t height)
{
    size->rows.last = size->rows.first;
    for (size->height = 1; size->height < height; size->height++)
        size->rows.last = next_row(rows, size->rows.last, DOWN);
}

static bool is_flat_board_of(const struct board_size *size, struct numbers stated)
{
    const size_t cells = size->height * size->width;
    const bool is_flat = size->height == 1 || size->width == 1;
    return is_flat && stated.first <= cells && stated.first * stated.second == cells;
}

bool find_size(const struct block_rows *rows, struct frame frame, struct board_size *size,
               struct trouble *trouble)
{
    const size_t width = frame.end_column - frame.first_column;
    const struct stated_size stated = find_stated_size(rows->page, frame.rows.first, width);
    *size = (struct board_size){frame.rows, count_rows(rows, frame.rows), width,
                                stated.numbers.count > 0};
    const struct numbers nearest = size_above(rows->page, frame.rows.first);
    const bool nearest_counts_rows = nearest.count == 1 && nearest.first == size->height;
    if (!size->is_stated || is_size(nearest, size->height, width) || nearest_counts_rows)
        return true;

    const bool nearest_is_lower =
        nearest.count == 2 && nearest.second == width && nearest.first < size->height;
    const struct numbers numbers = nearest_is_lower ? nearest : stated.numbers;
    const bool words_follow = bare_words_touch(rows->page, frame.rows.last + 1);
    if (numbers.first > 0 && numbers.first < size->height && words_follow)
        cut_to_height(rows, size, (size_t)numbers.first);
    const bool counts_rows = numbers_in(stated.line).count == 1 && numbers.first == size->height;
    if (is_size(numbers, size->height, width) || counts_rows)
        return true;
    if (!is_flat_board_of(size, numbers))
        return fail(trouble, stated.line.position, NOT_ITS_SIZE, (unsigned)size->height,
                    (unsigned)width);
    size->height = (size_t)numbers.first;
    size->width = (size_t)numbers.second;
    return true;
}

/* ---- Sizes among words ---- */

/* A number far above any side, such as a width of 800, measures something else. */
static bool contradicts(const struct page_board *board, uint64_t stated, size_t side)
{
    return stated > 0 && stated != side && stated <= 100 + board->height + board->width;
}

static bool has_other_size(const struct page_board *board, const struct statement *said)
{
    const struct numbers size = said->size;
    if (size.count == 0)
        return contradicts(board, said->rows, board->height) ||
               contradicts(board, said->columns, board->width);
    return contradicts(board, size.first, 0) && !is_size(size, board->height, board->width);
}

bool check_stated_sizes(const struct page_board *board, struct trouble *trouble)
{
    uint64_t above = 0; /* the only number of the line before, which may be half of a size */
    for (size_t i = outside(board, 0); i < board->page->count; i = outside(board, i + 1)) {
        const struct line line = line_at(board->page, i);
        const bool is_listed = line.kind != LINE_HEADING && line.under == FOR_WORDS;
        if (is_listed || line.under == FOR_ANSWER || line.under == FOR_RESULTS)
            continue;
        const struct statement said = statement_in(line.text);
        /* In any language, "6 Zeilen, 6 Spalten" over five rows of six shows that one is lost. */
        const struct numbers pair =
            said.all.count == 1 ? (struct numbers){2, above, said.all.first} : said.all;
        const bool may_be_size =
            line.kind == LINE_ITEM || (i < board->rows.first && line.kind != LINE_NUMBERS);
        const bool shows_lost_row =
            may_be_size && pair.count == 2 && is_size(pair, board->height + 1, board->width);
        if (shows_lost_row || has_other_size(board, &said))
            return fail(trouble, line.position, NOT_ITS_SIZE, (unsigned)board->height,
                        (unsigned)board->width);
        const bool is_labelled =
            line.kind == LINE_ITEM ? is_all(line.text, DIGITS) : has_any(line.text, ":=");
        above = said.all.count == 1 && is_labelled ? said.all.first : 0;
    }
    return true;
}
