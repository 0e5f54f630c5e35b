/* Sorts the rows of boards from the rules, headers and padding among them. */
#include "rows.h"

#include <assert.h>

bool is_row(struct cells cells, size_t side)
{
    if (cells.count < side || cells.count > MOST_FIELDS_A_CELL * side)
        return false;
    while (cells.count > 1 && cells.at->mark == EMPTY_FIELD)
        cells = cells_after(cells, 1);
    const struct cell_counts after_label = count_cells(cells_after(cells, 1));
    if (after_label.filled > side)
        return false;
    return after_label.good == after_label.filled || counts_up(cells, side);
}

bool fail_row_length(struct trouble *trouble, struct position start, size_t cells, size_t wanted)
{
    fail(trouble, start, "this row has %u cell%s, not %u", (unsigned)cells, cells == 1 ? "" : "s",
         (unsigned)wanted);
    return advise(trouble, "mend it%s",
                  cells < wanted ? ", and write a blank as a dot, not a space" : "");
}

bool is_double_spaced(struct rows rows)
{
    size_t touching = 0;
    for (size_t i = 1; i < rows.count; i++)
        touching += rows.at[i].gap == NO_GAP;
    return touching <= (rows.count > 4 ? 1U : 0U);
}

bool has_sure_row(struct rows rows)
{
    for (size_t i = 0; i < rows.count; i++) {
        if (rows.at[i].is_sure)
            return true;
    }
    return false;
}

/* ---- Rules ---- */

/* "_________" nine times, and nothing else. */
static bool is_empty_board(struct rows rows, size_t side)
{
    unsigned common_mark = rows.count == side ? RULE_MARKS : 0;
    for (size_t i = 0; i < rows.count; i++)
        common_mark &= rows.at[i].rule_mark;
    return common_mark != 0;
}

/* "---------" is a row beside "53--7----", and so is ",,,,,,,," beside "5,3,,,7,,,,". But the
 * empty field in "|1|2||3|4|" is no blank, as that row is whole without it. */
static unsigned marks_in_use(struct rows rows, size_t side)
{
    unsigned marks = is_empty_board(rows, side) ? RULE_MARKS : 0;
    for (const struct row *row = rows.at; row < rows.at + rows.count; row++) {
        if (row->rule_mark != 0)
            continue;
        marks |= row->counts.marks;
        if (row->counts.filled < side && row->counts.filled < row->fields.count)
            marks |= EMPTY_FIELD;
    }
    return marks;
}

struct rows without_rules(struct rows all, size_t side, struct row room[])
{
    const unsigned in_use = marks_in_use(all, side);
    struct rows kept = {room, 0};
    for (const struct row *row = all.at; row < all.at + all.count; row++) {
        if (row->rule_mark == 0 || (row->rule_mark & in_use))
            kept.at[kept.count++] = *row;
    }
    return kept;
}

/* ---- Headers ---- */

static bool has_labels_over_each_board(struct rows rows, size_t side)
{
    for (size_t i = 0; i < rows.count; i += side + 1) {
        if (!rows.at[i].is_labels)
            return false;
    }
    return rows.count % (side + 1) == 0;
}

/* A Markdown table must have a header, with a rule under it. */
static bool has_empty_header(struct rows rows)
{
    return rows.count > 2 && rows.at[1].gap > rows.at[2].gap && rows.at->counts.filled == 0;
}

/* "Hint: 5 3 4 6 7 8 9 1 2" is a board's first row only if the board needs it. */
static bool has_note_on_top(struct rows rows, size_t side)
{
    return rows.at->prefix == PREFIX_LABEL && rows.count > side && rows.count % side == 1;
}

static struct rows without_headers(struct rows rows, size_t side)
{
    if (has_labels_over_each_board(rows, side)) {
        rows.count -= rows.count / (side + 1);
        for (size_t i = 0; i < rows.count; i++) {
            const size_t headers_above = i / side + 1;
            rows.at[i] = rows.at[i + headers_above];
        }
    } else if (has_empty_header(rows) || has_note_on_top(rows, side)) {
        rows = (struct rows){rows.at + 1, rows.count - 1};
    }
    return rows;
}

/* ---- A spreadsheet leaves ",,,,,,,," above, between and below boards. That is also a row of
 * blanks. ---- */

static bool may_be_padding(const struct row *row, size_t rows_above, size_t side)
{
    return row->rule_mark != 0 && rows_above % side == 0;
}

/* Are the boards whole without such rows between them, and does none then end in one? */
static bool is_padded_between_boards(struct rows rows, size_t side)
{
    size_t kept = 0;
    for (size_t i = 0; i < rows.count; i++) {
        if (rows.at[i].rule_mark != 0 && kept % side == side - 1)
            return false;
        if (!may_be_padding(&rows.at[i], kept, side))
            kept++;
    }
    return kept % side == 0 && !is_empty_board(rows, side);
}

/* Else it can only be below them, if their top is sure. No file starts with padding. */
static bool is_padded_below(struct rows rows, size_t whole)
{
    for (size_t i = whole; i < rows.count; i++) {
        if (rows.at[i].counts.filled > 0)
            return false;
    }
    return whole > 0 && (rows.at->rule_mark == 0 || row_start(rows.at).line == 1);
}

static struct rows without_padding(struct rows rows, size_t side)
{
    if (is_padded_between_boards(rows, side)) {
        size_t kept = 0;
        for (size_t i = 0; i < rows.count; i++) {
            if (!may_be_padding(&rows.at[i], kept, side))
                rows.at[kept++] = rows.at[i];
        }
        return (struct rows){rows.at, kept};
    }
    const size_t whole = rows.count - rows.count % side;
    return is_padded_below(rows, whole) ? (struct rows){rows.at, whole} : rows;
}

/* ---- What is left ---- */

static bool are_only_labels(struct rows rows)
{
    for (size_t i = 0; i < rows.count; i++) {
        if (!rows.at[i].is_labels)
            return false;
    }
    return rows.count == 1 || rows.at->prefix == PREFIX_NUMBER;
}

struct body body_of(struct rows rows, size_t side)
{
    assert(side >= GRIDCHECK_MIN_SIDE && side <= GRIDCHECK_MAX_SIDE);
    if (rows.count == 0)
        return (struct body){.rows = rows};
    struct body body = {.are_only_labels = are_only_labels(rows)};
    const struct rows under_headers = without_headers(rows, side);
    body.is_headed = under_headers.count < rows.count;
    body.rows = without_padding(under_headers, side);
    return body;
}

size_t rows_left_over(const struct body *body, size_t side)
{
    const struct rows rows = body->rows;
    if (body->are_only_labels || !has_sure_row(rows) || rows.count % side == 0)
        return 0;
    const bool has_header = rows.at->is_labels && rows.count > side;
    return (has_header ? rows.count - 1 : rows.count) % side;
}
