/* Reads the sizes that a file states, and holds the board against those that are among words. */
#include "size.h"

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

bool fail_size(struct trouble *trouble, struct position stated, const struct page_board *board)
{
    return fail(trouble, stated,
                "this size is not the board's, which is %zux%zu; mend the board, or the size",
                board->height, board->width);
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
            return fail_size(trouble, line.position, board);
        const bool is_labelled =
            line.kind == LINE_ITEM ? is_all(line.text, DIGITS) : has_any(line.text, ":=");
        above = said.all.count == 1 && is_labelled ? said.all.first : 0;
    }
    return true;
}
