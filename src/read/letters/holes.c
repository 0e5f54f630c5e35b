/* Tells rows of holes from rules. */
#include "holes.h"

#include "row.h"

enum marks_are { RULE, ROW, EITHER };

static bool starts_with_known_mark(const struct block_rows *rows, struct line line)
{
    struct parts cells = cells_of(line);
    if (line.width == 0 || !next_part(&cells))
        return false;
    const uint32_t cell = cell_of(cells.text);
    return cell < 128 && rows->has_mark[cell];
}

/* For line `i`, which is only marks. */
static enum marks_are judge_marks(const struct block_rows *rows, struct line line, size_t i)
{
    const bool may_be_under_table_header = contains(line.text, '|') && contains(line.text, '-');
    if (i == rows->block.first + 1 && may_be_under_table_header) /* as Markdown has it */
        return RULE;
    const struct line model = line_at(rows->page, rows->block.first);
    const bool is_as_wide = line.separated == model.separated && line.width == model.width;
    if (starts_with_known_mark(rows, line)) {
        if (same_shape(line, model))
            return ROW;
        return is_as_wide ? EITHER : RULE;
    }
    const bool is_inside = i > rows->block.first && i < rows->block.last;
    return is_inside && (is_as_wide || is_all(line.text, SEPARATORS)) ? EITHER : RULE;
}

static enum marks_are judge_line(const struct block_rows *rows, size_t i)
{
    const struct line line = line_at(rows->page, i);
    return line.kind == LINE_RULE ? judge_marks(rows, line, i) : ROW;
}

size_t next_row(const struct block_rows *rows, size_t i, size_t step)
{
    do
        i += step;
    while (judge_line(rows, i) != ROW);
    return i;
}

static void note_marks(struct block_rows *rows, struct line line)
{
    if (line.plain_step > 0)
        return;
    struct parts cells = cells_of(line);
    for (size_t n = 0; n < line.width && next_part(&cells); n++) {
        if (span_bytes(cells.text) == 1)
            rows->has_mark[*cells.text.at & 0x7F] = true;
    }
}

bool find_rows(struct block_rows *rows, struct page *page, struct range block,
               struct trouble *trouble)
{
    *rows = (struct block_rows){.page = page, .block = block};
    for (size_t i = block.first; i <= block.last; i = past_rules(page, i, DOWN))
        note_marks(rows, line_at(page, i));
    const size_t above = past_rules(page, block.first, UP);
    const size_t below = past_rules(page, block.last, DOWN);
    rows->all = (struct range){next_row(rows, above, DOWN), next_row(rows, below, UP)};
    for (size_t i = above + 1; i < below; i++) {
        if (judge_line(rows, i) == EITHER)
            return fail(trouble, line_at(page, i).position,
                        "this may be a rule or a row of holes; mend or remove it");
    }
    return true;
}
