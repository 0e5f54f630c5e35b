/* Finds the labels along the edges of a board. */
#include "labels.h"

#include "row.h"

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
static struct sides sides_of(const struct block_rows *rows, struct range body, bool must_see_all)
{
    struct sides sides = {{0}, {0}, false};
    for (size_t i = body.first; i <= body.last; i = next_row(rows, i, DOWN)) {
        const struct line line = line_at(rows->page, i);
        add_row(&sides, line, line.separated && body.first < body.last);
        if (!must_see_all && !is_counting(&sides.left) && !sides.right.in_numbers)
            break;
    }
    return sides;
}

/* Rows are *numbered* if each starts with a number and has no other digit. The numbers may run
 * either way, but must leave none out. */
static bool check_row_numbers(const struct block_rows *rows, struct range body, bool *are_numbered,
                              struct trouble *trouble)
{
    struct position out_of_step = NOWHERE;
    int first = -1;
    int last = -1;
    int step = 0;
    *are_numbered = false;
    for (size_t i = body.first; i <= body.last; i = next_row(rows, i, DOWN)) {
        const struct line line = line_at(rows->page, i);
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
        out_of_step = line_at(rows->page, step < 0 ? body.last : body.first).position;
    *are_numbered = step != 0 && out_of_step.line == 0;
    return out_of_step.line == 0 || lines_in(body) < 3 ||
           fail(trouble, out_of_step,
                "the numbers of the rows skip one here; add the row, or if they are cells, list "
                "each in quotes");
}

/* ---- All four edges ---- */

/* "| A | B | C |" over a rule. With no rule, only a longer one is unlikely to be a row. */
static bool may_name_columns(const struct block_rows *rows, struct line top)
{
    const size_t below = next_row(rows, rows->all.first, DOWN);
    const size_t least = below > rows->all.first + 1 ? 3 : 5;
    if (!top.separated || top.width < least || labels_in(top) != top.width)
        return false;
    struct parts next = cells_of(line_at(rows->page, below));
    return below <= rows->all.last && next_part(&next) &&
           (cell_of(next.text) | 0x20) != 'a' + top.width;
}

/* The rows, less a first and a last that may be labels. */
static struct range body_of(const struct block_rows *rows, struct line top, struct line bottom)
{
    const bool has_corner = top.width > 2 && labels_in(top) == top.width - 1; /* ". A B" */
    struct range body = rows->all;
    if (body.last > body.first && (top.kind == LINE_NUMBERS || has_corner))
        body.first = next_row(rows, body.first, DOWN);
    if (body.last > body.first && bottom.kind == LINE_NUMBERS && labels_in(bottom) > 0)
        body.last = next_row(rows, body.last, UP);
    return body;
}

bool find_frame(const struct block_rows *rows, struct frame *frame, struct trouble *trouble)
{
    struct page *const page = rows->page;
    const struct line top = line_at(page, rows->all.first);
    const struct line bottom = line_at(page, rows->all.last);
    const struct range body = body_of(rows, top, bottom);
    const bool top_is_header = body.first > rows->all.first;
    const struct sides sides = sides_of(rows, body, lines_in(body) < lines_in(rows->all));
    const size_t end = sides.right.in_numbers ? top.width - 1 : top.width;

    /* A header with no corner is narrower than the rows, and so is not in their block. */
    const struct line header =
        top_is_header ? top : line_at(page, past_rules(page, body.first, UP));
    const size_t labels = labels_in(header);
    const bool has_two_edges = is_counting(&sides.left) && labels > 0 && labels == end - 1;
    const bool has_letter_header = top_is_header && top.kind != LINE_NUMBERS;
    bool are_numbered = false;
    if (!check_row_numbers(rows, body, &are_numbered, trouble))
        return false;
    if (!top_is_header && may_name_columns(rows, top))
        return fail(trouble, top.position,
                    "this may be a row, or name the columns; remove the names, or list each cell "
                    "in quotes");
    const bool has_numbers_as_cells = sides.has_other_number && !are_numbered;
    const bool has_left_numbers = sides.left.in_numbers || (are_numbered && top.separated);
    if (has_two_edges || (!has_letter_header && !has_numbers_as_cells)) {
        *frame = (struct frame){body, has_two_edges || has_left_numbers ? 1 : 0, end};
        return true;
    }
    *frame = (struct frame){rows->all, 0, top.width};
    if (sides.left.in_numbers && sides.left.count > 2 && bottom.kind == LINE_TEXT)
        return fail(trouble, top.position,
                    "the first column may be labels, but the board has digits; add a header");
    return true;
}
