#include "gather.h"

#include "grid.h"
#include "gridcheck.h"
#include "names.h"

/* What a block may be, from least like a board to most. Size decides only within a rank. */
enum rank {
    NO_BLOCK,
    LONE_NOTE,       /* "4 5" */
    BARE_WORDS,      /* one, which is often a title, or those under a heading for words */
    ROWS_OF_NUMBERS, /* often answers */
    BARE_ROWS,
    SEPARATED_ROWS
};

static enum rank rank_of(const struct letter_block *block)
{
    if (block->rows == 0)
        return NO_BLOCK;
    if (block->rows == 1 && (block->only_numbers || !block->has_plain_row))
        return LONE_NOTE;
    if (!is_bare(block->shape))
        return block->only_numbers ? ROWS_OF_NUMBERS : SEPARATED_ROWS;
    return block->rows == 1 || block->under_heading ? BARE_WORDS : BARE_ROWS;
}

void gather_end_block(struct gather *gather)
{
    const struct letter_block *const block = &gather->current;
    const struct letter_block *const best = &gather->best;
    if (rank_of(block) > rank_of(best) ||
        (rank_of(block) == rank_of(best) &&
         block->rows * block->shape.width > best->rows * best->shape.width))
        gather->best = *block;
    gather->current.rows = gather->current.maybe_rows = 0;
}

static size_t bytes_of(const struct letter_block *block)
{
    return possible_rows(block) > 0 ? block->last.next - block->first.at : 0;
}

size_t gathered_bytes(const struct gather *gather)
{
    return bytes_of(&gather->best) + bytes_of(&gather->current);
}

/* Bare rows either all touch or are all parted, since what follows a gap may be a word. */
static bool continues_block(const struct gather *gather, struct row_shape shape)
{
    const struct letter_block *const block = &gather->current;
    const size_t lines = possible_rows(block);
    return lines > 0 && same_row_shape(block->shape, shape) &&
           (!is_bare(shape) || lines == 1 || block->double_spaced == gather->parted);
}

static void start_block(struct gather *gather, struct row_shape shape, struct page_line place)
{
    /* A word as wide as the board, a gap, and then the board: its first row was not double-spaced
     * after all. */
    const struct letter_block before = gather->current;
    const bool takes_last_row = before.rows > 0 && same_row_shape(before.shape, shape) &&
                                before.double_spaced && !gather->parted;
    gather_end_block(gather);
    gather->current = (struct letter_block){.shape = shape,
                                            .first = takes_last_row ? before.last : place,
                                            .rows = takes_last_row,
                                            .only_numbers = true,
                                            .under_heading = gather->under_heading};
}

static bool add_row(struct gather *gather, const struct letter_line *line, struct page_line place,
                    struct trouble *trouble)
{
    struct letter_block *const block = &gather->current;
    if (!continues_block(gather, line->shape))
        start_block(gather, line->shape, place);
    else if (possible_rows(block) == 1)
        block->double_spaced = gather->parted;
    else
        block->double_spaced &= gather->parted;
    gather->parted = false;
    block->last = place;
    if (line->kind == LETTERS_ROW) {
        block->rows++;
        block->only_numbers = block->only_numbers && is_numbers(line->text);
        block->has_plain_row |= is_plain_row(line);
    } else {
        block->maybe_rows++;
    }
    /* A rule may stand above the largest board and below it, and labels are not counted yet. */
    const size_t rows = block->rows + (block->maybe_rows > 2 ? block->maybe_rows - 2 : 0);
    return (uint64_t)rows * block->shape.width <= GRIDCHECK_MAX_CELLS ||
           fail_too_large(trouble, (struct position){place.number, 1});
}

bool gather_line(struct gather *gather, const struct letter_line *line, struct page_line place,
                 struct trouble *trouble)
{
    const bool is_rule_of_other_shape = line->kind == LETTERS_RULE_OR_ROW &&
                                        gather->current.rows > 0 &&
                                        !same_row_shape(gather->current.shape, line->shape);
    if (line->kind == LETTERS_GAP || line->kind == LETTERS_RULE || is_rule_of_other_shape) {
        gather->parted = true;
        gather->under_heading &= gather->heading_came_last;
        return true;
    }
    const bool starts_paragraph = gather->parted || place.number == 1;
    if (line->kind == LETTERS_TEXT) {
        gather_end_block(gather);
        gather->parted = false;
    } else if (!add_row(gather, line, place, trouble)) {
        return false;
    }
    if (possible_rows(&gather->current) > 1) {
        gather->heading_came_last = false;
        return true;
    }
    struct span rest;
    gather->heading_came_last =
        is_words_heading(line->text, starts_paragraph, &rest) && is_empty(rest);
    gather->under_heading = gather->heading_came_last ||
                            (gather->under_heading && meaning_of(line->text) != MEANS_BOARD);
    return true;
}
