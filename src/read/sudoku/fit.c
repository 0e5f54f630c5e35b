#include "fit.h"

void drop_spacers(struct counted *c)
{
    const size_t period = c->format->side + 1;
    bool spaced = c->count >= 2 * period - 1;
    for (size_t i = period - 1; i < c->count && spaced; i += period)
        spaced = c->rows[i]->may_be_rule;
    if (!spaced)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < c->count; i++) {
        if (i % period == period - 1) {
            c->breaks[i + 1] |= BREAK_RULE;
        } else {
            c->rows[kept] = c->rows[i];
            c->breaks[kept++] = c->breaks[i];
        }
    }
    c->breaks[kept] = c->breaks[c->count];
    c->count = kept;
}

/* Are the breaks in the board at `first` nowhere, between its bands, or alike between all rows?
 * There may also be a rule under the first row, as in a Markdown table. */
static bool is_regular(const struct counted *c, size_t first)
{
    const uint8_t *const breaks = c->breaks + first;
    bool nowhere = true;
    bool between_bands = true;
    bool everywhere = true;
    for (unsigned row = 1; row < c->format->side; row++) {
        const bool under_header = row == 1 && (breaks[1] & BREAK_RULE);
        nowhere &= !breaks[row] || under_header;
        between_bands &= !breaks[row] == (row % c->format->box_rows != 0) || under_header;
        everywhere &= breaks[row] && (breaks[row] & BREAK_GAP) == (breaks[2] & BREAK_GAP);
    }
    return nowhere || between_bands || everywhere;
}

/* The first row after `row` that has a break before it, or count + 1 if that is not known yet. */
static size_t next_break(const struct counted *c, size_t row)
{
    do
        row++;
    while (row <= c->count && !c->breaks[row]);
    return row;
}

static bool are_all_maybe_rules(const struct counted *c, size_t from, size_t to)
{
    while (from < to && c->rows[from]->may_be_rule)
        from++;
    return from == to;
}

/* ",,,,,,,," under a board is padding. But if the board starts with such a row too, then that may
 * be the padding and this the row, unless the first follows a gap. */
static bool first_row_is_in_doubt(const struct counted *c, size_t first)
{
    const struct grid_row *const row = c->rows[first];
    return row->may_be_rule && !(row->spellings == SPELLED_EMPTY && (c->breaks[first] & BREAK_GAP));
}

/* A board at `row` that touches the one before may have a break only after a band, or a rule under
 * its first row. Has it come to any other? */
static bool is_cut_short(const struct counted *c, size_t first, size_t row)
{
    const size_t rows = c->count - row;
    const unsigned after = c->breaks[c->count];
    return row > first && !c->breaks[row] && after && rows % c->format->box_rows != 0 &&
           !(rows == 1 && (after & BREAK_RULE));
}

struct fit fit_boards(const struct counted *c, size_t first, bool is_only_board)
{
    const size_t side = c->format->side;
    /* Where every row has a break after it, a header and all but the last row look like a board. */
    const bool may_start_with_header = c->rows[first]->row.is_header && c->count > first + 2;
    const unsigned weak = may_start_with_header ? c->breaks[first + 1] & c->breaks[first + 2] : 0;

    for (size_t row = first;; row += side) {
        const size_t left = c->count - row;
        if (left < side)
            return (struct fit){
                c->is_final || is_cut_short(c, first, row) ? DOES_NOT_FIT : TOO_SOON, row, row};
        /* A stray blank line is forgiven where there is no other board to confuse it with. */
        const bool may_be_forgiven = is_only_board && row == first && left == side;
        if (!is_regular(c, row) && !(may_be_forgiven && c->is_final))
            return (struct fit){may_be_forgiven ? TOO_SOON : DOES_NOT_FIT, row, row};

        const size_t end = row + side;
        if (c->breaks[end] & ~weak)
            return (struct fit){FITS, end, end};
        const size_t later = next_break(c, end);
        if (!c->breaks[end] && later <= c->count && are_all_maybe_rules(c, end, later))
            return (struct fit){first_row_is_in_doubt(c, row) ? IN_DOUBT : FITS, end, later};
    }
}

size_t end_of_trouble(const struct counted *c, size_t start)
{
    const size_t due = start + c->format->side;
    size_t before = start;
    while (next_break(c, before) < due && next_break(c, before) <= c->count)
        before = next_break(c, before);
    const size_t after = next_break(c, before);
    const size_t rows_running = (after > c->count ? c->count : after) - before;
    if (before > start && (before == c->count || rows_running >= c->format->side ||
                           (after > due && after - due >= due - before) || after == due))
        return before;
    return after;
}
