/* Finds the blocks of a page, and ranks them. */
#include "blocks.h"

#include "headings.h"
#include "numbers.h"

/* Line `i` is the next after the block that is no rule. A block goes on over a gap, unless it is in
 * a list, or the gap parts bare words that touch their other neighbours: ABC DEF, gap, CAT HORSE.
 */
static bool goes_on_at(struct page *page, struct range block, struct line first, size_t i)
{
    const struct line line = line_at(page, i);
    if (!same_shape(line, first))
        return false;
    const bool follows_row = i == block.last + 1 || same_shape(line_at(page, i - 1), line);
    if (follows_row && !line.apart)
        return true;
    return line.depth == 0 && !are_joined(page, block.last) && !are_joined(page, i + 1);
}

bool find_block(struct page *page, size_t from, struct range *block)
{
    struct line first = line_at(page, from);
    while (from < page->count && (first.kind == LINE_RULE || first.width == 0))
        first = line_at(page, ++from);
    *block = (struct range){from, from};
    for (;;) {
        const size_t next = past_rules(page, block->last, DOWN);
        if (next >= page->count || !goes_on_at(page, *block, first, next))
            return from < page->count;
        block->last = next;
    }
}

bool is_verdict(struct span text)
{
    return is_word(text, "true|false");
}

/* What speaks for a block. Each counts for more than all those below it. */
enum {
    IS_LIST_NAMED_BOARD = 32,
    HAS_STATED_SIZE = 16,
    HAS_SEPARATED_LETTERS = 8,
    HAS_SEVERAL_ROWS = 4,
    HAS_LETTERS = 2,
    IS_NOT_NAMED_OTHERWISE = 1
};

/* Of two with the same merits, the larger is the better. */
struct rank {
    unsigned merits;
    uint64_t cells;
};

#define NEVER_THE_BOARD ((struct rank){0, 0})
#define LAST_RESORT ((struct rank){0, 1})

static unsigned merits_of(struct page *page, struct range block, uint64_t cells)
{
    const struct line first = line_at(page, block.first);
    const bool has_rows = block.last > block.first;
    unsigned merits = has_rows ? HAS_SEVERAL_ROWS : 0;
    if (first.under == FOR_BOARD && first.depth > 0)
        merits |= IS_LIST_NAMED_BOARD;
    if (first.under != FOR_WORDS && first.under != FOR_ANSWER)
        merits |= IS_NOT_NAMED_OTHERWISE;
    if (first.kind != LINE_TEXT && line_at(page, block.last).kind != LINE_TEXT)
        return merits;

    const struct numbers size = numbers_in(line_at(page, block.first - 1));
    if (size.first * size.second == cells)
        merits |= HAS_STATED_SIZE;
    if (first.separated && (has_rows || first.beside == 0))
        merits |= HAS_SEPARATED_LETTERS;
    return merits | HAS_LETTERS;
}

/* "Find these words in the grid", with no colon. */
static bool is_sentence_heading(struct line line)
{
    if (line.kind != LINE_HEADING || line.depth > 0)
        return false;
    return count_in(line.text, SPACES) > 1 && count_in(line.text, ":=") == 0;
}

/* "expected": ["CAT", "DOG"] */
static bool is_list_of_results(struct line first, struct line above)
{
    if (first.under != FOR_ANSWER || first.depth == 0 || first.separated)
        return false;
    return above.kind == LINE_HEADING && name_of(above.text).is_for_results;
}

static struct rank rank_of(struct page *page, struct range block)
{
    const struct line first = line_at(page, block.first);
    const struct line above = line_at(page, block.first - 1);
    const bool has_rows = block.last > block.first;
    /* "Find the words:" may stand over a board, but "words": ["CAT", "DOG"] is seldom one. */
    const bool looks_like_grid = has_rows && (first.separated || first.depth == 0);
    if (first.under == FOR_WORDS && !looks_like_grid)
        return has_rows && is_sentence_heading(above) ? LAST_RESORT : NEVER_THE_BOARD;
    if (is_list_of_results(first, above))
        return NEVER_THE_BOARD;
    if (!has_rows && is_verdict(first.text))
        return page->count == 1 ? LAST_RESORT : NEVER_THE_BOARD;
    const uint64_t cells = (uint64_t)lines_in(block) * first.width;
    return (struct rank){merits_of(page, block, cells), cells};
}

static bool is_better(struct rank a, struct rank b)
{
    return a.merits != b.merits ? a.merits > b.merits : a.cells > b.cells;
}

bool find_best_block(struct page *page, struct range *best)
{
    struct rank highest = NEVER_THE_BOARD;
    struct range block;
    for (size_t from = 0; find_block(page, from, &block); from = block.last + 1) {
        const struct rank rank = rank_of(page, block);
        if (is_better(rank, highest)) {
            highest = rank;
            *best = block;
        }
    }
    return is_better(highest, NEVER_THE_BOARD);
}
