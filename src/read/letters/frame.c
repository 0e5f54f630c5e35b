/* Tells rows of holes from rules, and finds the labels along the edges of a board. */
#include "frame.h"

/* ---- Rules ---- */

enum marks_are { RULE, ROW, EITHER };

static bool starts_with_known_mark(const struct frame *frame, struct line line)
{
    struct parts cells = cells_of(line);
    if (line.width == 0 || !next_part(&cells))
        return false;
    const uint32_t cell = cell_of(cells.text);
    return cell < 128 && frame->has_mark[cell];
}

/* For line `i`, which is only marks. */
static enum marks_are judge_marks(const struct frame *frame, struct line line, size_t i)
{
    const bool may_be_under_table_header = contains(line.text, '|') && contains(line.text, '-');
    if (i == frame->block.first + 1 && may_be_under_table_header) /* as Markdown has it */
        return RULE;
    const struct line model = line_at(frame->page, frame->block.first);
    const bool is_as_wide = line.separated == model.separated && line.width == model.width;
    if (starts_with_known_mark(frame, line)) {
        if (same_shape(line, model))
            return ROW;
        return is_as_wide ? EITHER : RULE;
    }
    const bool is_inside = i > frame->block.first && i < frame->block.last;
    return is_inside && (is_as_wide || is_all(line.text, SEPARATORS)) ? EITHER : RULE;
}

static enum marks_are judge_line(const struct frame *frame, size_t i)
{
    const struct line line = line_at(frame->page, i);
    return line.kind == LINE_RULE ? judge_marks(frame, line, i) : ROW;
}

size_t next_row(const struct frame *frame, size_t i, size_t step)
{
    do
        i += step;
    while (judge_line(frame, i) != ROW);
    return i;
}

static void note_marks(struct frame *frame, struct line line)
{
    if (line.plain_step > 0)
        return;
    struct parts cells = cells_of(line);
    for (size_t n = 0; n < line.width && next_part(&cells); n++) {
        if (span_bytes(cells.text) == 1)
            frame->has_mark[*cells.text.at & 0x7F] = true;
    }
}

/* Fails at a line that may be either a rule or a row. */
static bool find_rows(struct frame *frame, struct page *page, struct range block,
                      struct trouble *trouble)
{
    *frame = (struct frame){.page = page, .block = block};
    for (size_t i = block.first; i <= block.last; i = past_rules(page, i, DOWN))
        note_marks(frame, line_at(page, i));
    const size_t above = past_rules(page, block.first, UP);
    const size_t below = past_rules(page, block.last, DOWN);
    frame->rows = (struct range){next_row(frame, above, DOWN), next_row(frame, below, UP)};
    for (size_t i = above + 1; i < below; i++) {
        if (judge_line(frame, i) == EITHER)
            return fail(trouble, line_at(page, i).position,
                        "this may be a rule or a row of holes; mend or remove it");
    }
    return true;
}

/* ---- Labels that count up ---- */

/* Letters count from A. Numbers count from 0 or 1, and may leave out their tens: 8 9 0 1. */
struct counter {
    size_t count, first;
    bool in_letters, in_numbers;
};

static bool is_counting(const struct counter *counter)
{
    return counter->in_letters || counter->in_numbers;
}

static void count_on(struct counter *counter, struct span label)
{
    const int number = number_in(label);
    const size_t value = number >= 0 ? (size_t)number % 10 : cell_of(label);
    if (counter->count == 0)
        *counter = (struct counter){
            .first = value, .in_letters = value == 'A' || value == 'a', .in_numbers = value <= 1};
    const size_t expected = counter->first + counter->count;
    counter->in_letters &= value == expected;
    counter->in_numbers &= value == expected % 10;
    counter->count++;
}

size_t labels_in(struct line line)
{
    if (line.kind == LINE_ITEM)
        return 0;
    struct counter counter = {0};
    struct parts cells = cells_of(line);
    for (size_t i = 0; i < line.width && next_part(&cells); i++) {
        const bool is_corner = i == 0 && is_all(cells.text, "#.*+-/\\_");
        if (is_corner)
            continue;
        count_on(&counter, cells.text);
        if (!is_counting(&counter))
            return 0;
    }
    return counter.count > 1 ? counter.count : 0;
}

/* ---- The first and last columns ---- */

struct sides {
    struct counter left, right;
    bool has_other_number; /* that is no label */
};

static void add_side_cell(struct sides *sides, struct counter *side, struct span cell)
{
    const bool was_in_numbers = side->in_numbers;
    count_on(side, cell);
    if (was_in_numbers && !side->in_numbers) /* so those above were no labels after all */
        sides->has_other_number = true;
    if (!is_counting(side) && is_number(cell))
        sides->has_other_number = true;
}

static void add_row(struct sides *sides, struct line line, bool may_have_labels)
{
    struct parts cells = cells_of(line);
    for (size_t n = 0; n < line.width && next_part(&cells); n++) {
        if (may_have_labels && n == 0)
            add_side_cell(sides, &sides->left, cells.text);
        else if (may_have_labels && n > 1 && n == line.width - 1)
            add_side_cell(sides, &sides->right, cells.text);
        else if (is_number(cells.text))
            sides->has_other_number = true;
    }
}

/* Unless it `must_see_all`, it stops once neither side counts. */
static struct sides sides_of(const struct frame *frame, struct range body, bool must_see_all)
{
    struct sides sides = {{0}, {0}, false};
    for (size_t i = body.first; i <= body.last; i = next_row(frame, i, DOWN)) {
        const struct line line = line_at(frame->page, i);
        add_row(&sides, line, line.separated && body.first < body.last);
        if (!must_see_all && !is_counting(&sides.left) && !sides.right.in_numbers)
            break;
    }
    return sides;
}

/* Rows are *numbered* if each starts with a number and has no other digit. The numbers may run
 * either way, but must leave none out. */
static bool check_row_numbers(const struct frame *frame, struct range body, bool *are_numbered,
                              struct trouble *trouble)
{
    struct position out_of_step = NOWHERE;
    int first = -1;
    int last = -1;
    int step = 0;
    *are_numbered = false;
    for (size_t i = body.first; i <= body.last; i = next_row(frame, i, DOWN)) {
        const struct line line = line_at(frame->page, i);
        struct parts parts = parts_of(line.text, SEPARATORS);
        const int number = line.plain_step == 0 && next_part(&parts) ? number_in(parts.text) : -1;
        if (number < 0 || !has_any(parts.rest, LETTERS) || has_any(parts.rest, DIGITS))
            return true;
        if (first < 0)
            first = number;
        else if (step == 0)
            step = number == last - 1 ? -1 : 1;
        if (step != 0 && (number - last - step) % 10 != 0 && out_of_step.line == 0)
            out_of_step = line.position;
        last = number;
    }
    if (out_of_step.line == 0 && (step < 0 ? last : first) > 1)
        out_of_step = line_at(frame->page, step < 0 ? body.last : body.first).position;
    *are_numbered = step != 0 && out_of_step.line == 0;
    return out_of_step.line == 0 || lines_in(body) < 3 ||
           fail(trouble, out_of_step,
                "the numbers of the rows skip one here; add the row, or if they are cells, list "
                "each in quotes");
}

/* ---- All four edges ---- */

/* "| A | B | C |" over a rule. With no rule, only a longer one is unlikely to be a row. */
static bool may_name_columns(const struct frame *frame, struct line top)
{
    const size_t below = next_row(frame, frame->rows.first, DOWN);
    const size_t least = below > frame->rows.first + 1 ? 3 : 5;
    if (!top.separated || top.width < least || labels_in(top) != top.width)
        return false;
    struct parts next = cells_of(line_at(frame->page, below));
    return below <= frame->rows.last && next_part(&next) &&
           (cell_of(next.text) | 0x20) != 'a' + top.width;
}

/* The rows, less a first and a last that may be labels. */
static struct range body_of(const struct frame *frame, struct line top, struct line bottom)
{
    const bool has_corner = top.width > 2 && labels_in(top) == top.width - 1; /* ". A B" */
    struct range body = frame->rows;
    if (body.last > body.first && (top.kind == LINE_NUMBERS || has_corner))
        body.first = next_row(frame, body.first, DOWN);
    if (body.last > body.first && bottom.kind == LINE_NUMBERS && labels_in(bottom) > 0)
        body.last = next_row(frame, body.last, UP);
    return body;
}

bool find_frame(struct frame *frame, struct page *page, struct range block, struct trouble *trouble)
{
    if (!find_rows(frame, page, block, trouble))
        return false;
    const struct line top = line_at(page, frame->rows.first);
    const struct line bottom = line_at(page, frame->rows.last);
    const struct range body = body_of(frame, top, bottom);
    const bool top_is_header = body.first > frame->rows.first;
    const struct sides sides = sides_of(frame, body, lines_in(body) < lines_in(frame->rows));
    const size_t end = sides.right.in_numbers ? top.width - 1 : top.width;

    /* A header with no corner is narrower than the rows, and so is not in their block. */
    const struct line header =
        top_is_header ? top : line_at(page, past_rules(page, body.first, UP));
    const size_t labels = labels_in(header);
    const bool has_two_edges = is_counting(&sides.left) && labels > 0 && labels == end - 1;
    const bool has_letter_header = top_is_header && top.kind != LINE_NUMBERS;
    bool are_numbered = false;
    if (!check_row_numbers(frame, body, &are_numbered, trouble))
        return false;
    if (!top_is_header && may_name_columns(frame, top))
        return fail(trouble, top.position,
                    "this may be a row, or name the columns; remove the names, or list each cell "
                    "in quotes");
    const bool has_numbers_as_cells = sides.has_other_number && !are_numbered;
    const bool has_left_numbers = sides.left.in_numbers || (are_numbered && top.separated);
    if (has_two_edges || (!has_letter_header && !has_numbers_as_cells)) {
        frame->rows = body;
        frame->first_column = has_two_edges || has_left_numbers ? 1 : 0;
        frame->end_column = end;
        return true;
    }
    frame->end_column = top.width;
    if (sides.left.in_numbers && sides.left.count > 2 && bottom.kind == LINE_TEXT)
        return fail(trouble, top.position,
                    "the first column may be labels, but the board has digits; add a header");
    return true;
}
