/* Finds the blocks of a page, and ranks them. */
#include "blocks.h"

#include "size.h"

/* Line `i` is the next after the block that is no rule. A block goes on over a gap, unless that
 * parts bare words that touch their other neighbours: ABC DEF, gap, CAT HORSE. */
static bool goes_on_at(struct page *page, const struct block_of_rows *block, struct line line,
                       size_t i)
{
    if (!same_shape(line, block->first))
        return false;
    const bool follows_row = i == block->lines.last + 1 || same_shape(line_at(page, i - 1), line);
    if (follows_row && !line.apart)
        return true;
    return !bare_words_touch(page, block->lines.last) && !bare_words_touch(page, i + 1);
}

static bool may_start_block(struct line line)
{
    return line.kind == LINE_ITEM || (line.width > 0 && line.kind != LINE_RULE);
}

static void add_row(struct block_of_rows *block, struct line row, size_t i)
{
    block->lines.last = i;
    block->has_rows = i > block->lines.first;
    block->is_even &= row.width == block->first.width;
    if (!block->has_letters)
        block->has_letters =
            row.kind == LINE_ITEM ? has_any(row.text, LETTERS) : row.kind == LINE_TEXT;
    block->cells += row.width;
}

bool find_block(struct page *page, size_t from, struct block_of_rows *block)
{
    struct line row = line_at(page, from);
    while (from < page->count && !may_start_block(row))
        row = line_at(page, ++from);
    *block = (struct block_of_rows){{from, from}, row, .is_even = true};
    const bool is_list = row.kind == LINE_ITEM;
    for (size_t i = from; i < page->count;) {
        add_row(block, row, i);
        i = is_list ? i + 1 : past_rules(page, i, DOWN);
        row = line_at(page, i);
        if (is_list ? row.kind != LINE_ITEM || row.apart : !goes_on_at(page, block, row, i))
            break;
    }
    return from < page->count;
}

/* What speaks for a block. Each counts for more than all those below it. */
enum {
    IS_LIST_NAMED_BOARD = 64,
    HAS_STATED_SIZE = 32,
    HAS_SEPARATED_LETTERS = 16,
    HAS_SEVERAL_ROWS = 8,
    HAS_LETTERS = 4,
    IS_NOT_NAMED_OTHERWISE = 2,
    MAY_BE_BOARD = 1
};

/* "Find the words:" may stand over a board, but not over one row, nor over a list of strings. So
 * may "Find these words in the grid", with no colon, over anything. */
static bool is_plainly_no_board(struct page *page, const struct block_of_rows *block)
{
    const struct line first = block->first;
    const bool is_for_words = first.under == FOR_WORDS || first.under == FOR_MORE_WORDS;
    if (!block->has_rows && is_for_words)
        return true;
    if (first.kind != LINE_ITEM)
        return !block->has_rows && is_true_or_false(first.text) && page->count > 1;
    if (first.separated)
        return false;
    const struct line above = line_at(page, block->lines.first - 1);
    const bool is_under_sentence = above.kind == LINE_HEADING && count_in(above.text, SPACES) > 1 &&
                                   !has_any(above.text, ":=");
    if (is_for_words)
        return !is_under_sentence;
    return block->cells == 0 || first.under == FOR_RESULTS;
}

static unsigned merits_of(struct page *page, const struct block_of_rows *block)
{
    const struct line first = block->first;
    if (is_plainly_no_board(page, block))
        return 0;
    unsigned merits = MAY_BE_BOARD;
    if (first.kind == LINE_ITEM && first.under == FOR_WORDS && !first.separated)
        return merits;
    if (first.kind == LINE_ITEM && first.under == FOR_BOARD)
        merits |= IS_LIST_NAMED_BOARD;
    if (block->has_rows && (block->is_even || first.separated))
        merits |= HAS_SEVERAL_ROWS;
    if (first.under == UNNAMED || first.under == FOR_BOARD || first.under == OTHER_KEY)
        merits |= IS_NOT_NAMED_OTHERWISE;
    if (!block->has_letters)
        return merits;

    const struct numbers size = size_above(page, block->lines.first);
    if (size.first * size.second == block->cells)
        merits |= HAS_STATED_SIZE;
    if (first.separated && (block->has_rows || first.beside == 0))
        merits |= HAS_SEPARATED_LETTERS;
    return merits | HAS_LETTERS;
}

/* Of two with the same merits, the larger is the better. */
bool find_best_block(struct page *page, struct block_of_rows *best)
{
    unsigned highest = 0;
    struct block_of_rows block;
    best->cells = UINT64_MAX;
    for (size_t from = 0; find_block(page, from, &block); from = block.lines.last + 1) {
        const unsigned merits = merits_of(page, &block);
        if (merits > highest || (merits == highest && block.cells > best->cells)) {
            highest = merits;
            *best = block;
        }
    }
    return highest > 0;
}
