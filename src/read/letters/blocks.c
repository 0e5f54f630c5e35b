/* Finds the blocks of a page, and ranks them. */
#include "blocks.h"

#include "size.h"

/* Line `i` is the next after the block that is no rule. A block goes on over a gap, unless that
 * parts bare words that touch their other neighbours: ABC DEF, gap, CAT HORSE. */
static bool goes_on_at(struct page *page, struct range block, struct line first, size_t i)
{
    const struct line line = line_at(page, i);
    if (!same_shape(line, first))
        return false;
    const bool follows_row = i == block.last + 1 || same_shape(line_at(page, i - 1), line);
    if (follows_row && !line.apart)
        return true;
    return !are_joined(page, block.last) && !are_joined(page, i + 1);
}

static bool may_start_block(struct line line)
{
    return line.width > 0 && line.kind != LINE_RULE && line.kind != LINE_ITEM;
}

bool find_block(struct page *page, size_t from, struct range *block)
{
    struct line first = line_at(page, from);
    while (from < page->count && !may_start_block(first))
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

static unsigned merits_of(struct page *page, struct range block, uint64_t cells)
{
    const struct line first = line_at(page, block.first);
    const bool has_rows = block.last > block.first;
    unsigned merits = has_rows ? HAS_SEVERAL_ROWS : 0;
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

bool is_sentence_heading(struct line line)
{
    if (line.kind != LINE_HEADING)
        return false;
    return count_in(line.text, SPACES) > 1 && count_in(line.text, ":=") == 0;
}

static struct rank rank_of(struct page *page, struct range block)
{
    const struct line first = line_at(page, block.first);
    const bool has_rows = block.last > block.first;
    if (first.under == FOR_WORDS && !has_rows) /* but "Find the words:" may stand over a board */
        return NEVER_THE_BOARD;
    if (!has_rows && is_verdict(first.text))
        return page->count == 1 ? LAST_RESORT : NEVER_THE_BOARD;
    const uint64_t cells = (uint64_t)lines_in(block) * first.width;
    return (struct rank){merits_of(page, block, cells), cells};
}

struct rank find_best_block(struct page *page, struct range *best)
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
    return highest;
}
