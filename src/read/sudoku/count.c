#include "count.h"

#include <inttypes.h>

bool count_take(struct count *count, const struct sudoku_line *line, struct extent extent,
                struct block *block)
{
    if (block->entries->added > 0 || block_sure_rows(block) > 0 || count->second_at.line > 0)
        return false;
    /* "415362" is no count if a line as wide follows: they are rows of a board of another size. */
    if (count->at.line > 0 && line->row.width == count->row.width &&
        line->row.width >= GRIDCHECK_MIN_SIDE) {
        count->at = NOWHERE;
        block_add(block, &count->row, false, count->extent);
        return false;
    }
    if (line->kind != LINE_NUMBER)
        return false;
    if (count->at.line > 0)
        count->second_at = line->start;
    else
        *count = (struct count){line->number, line->start, NOWHERE, line->row, extent};
    return true;
}

bool count_check(const struct count *count, const struct entries *entries, struct trouble *trouble)
{
    const struct sudoku_format *const format = entries->format;
    if (entries->given == 0)
        return fail(trouble, NOWHERE,
                    "no board found; write %u rows of %u cells, or %u on one line, or see --box",
                    format->side, format->side, format->size);
    const bool is_only_grid = entries->given == 1 && !entries->in_collection;
    const bool is_size = count->number == format->side || count->number == format->box_rows ||
                         count->number == format->box_columns;
    if (count->at.line == 0 || (is_only_grid && is_size))
        return true;
    if (count->number != entries->given)
        return fail(trouble, count->at,
                    "this count says %" PRIu64 " boards, but the file has %" PRIu64
                    "; mend or remove it",
                    count->number, entries->given);
    return is_only_grid || count->second_at.line == 0 ||
           fail(trouble, count->second_at, "a second number before the boards; remove it");
}
