/* Counts the cells that are skipped, and tells of them once they are too many for a note. */
#include "unused_cells.h"

/* At 4x4 a true half is too little: an everyday note has more than 8 digits. */
static size_t half_board(const struct sudoku_format *format)
{
    enum { LEAST = 10 };
    return format->size / 2 > LEAST ? format->size / 2 : LEAST;
}

void unused_restart(struct unused_cells *unused)
{
    *unused = (struct unused_cells){unused->found, .boards = unused->found->counts.boards};
}

/* A board starts a new count. */
static void restart_after_board(struct unused_cells *unused)
{
    if (unused->boards != unused->found->counts.boards)
        unused_restart(unused);
}

/* ---- Damaged rows ---- */

const struct broken_rows *unused_broken_above(struct unused_cells *unused, uint64_t line)
{
    restart_after_board(unused);
    const struct broken_rows *const broken = &unused->broken;
    return broken->count > 0 && is_next_row(broken->last_line, line) ? broken : NULL;
}

bool unused_go_on_at(struct unused_cells *unused, uint64_t line)
{
    return unused_broken_above(unused, line) && unused->is_told;
}

void unused_note_line(struct unused_cells *unused, const struct trouble *fault)
{
    struct broken_rows *const broken = &unused->broken;
    if (!fault) {
        broken->count = 0;
        return;
    }
    if (!unused_broken_above(unused, fault->position.line))
        *broken = (struct broken_rows){.fault = *fault};
    broken->count++;
    broken->last_line = fault->position.line;
}

/* ---- When they are too many ---- */

static bool are_too_many(const struct unused_cells *unused)
{
    const struct sudoku_format *const format = unused->found->format;
    const size_t with_rows = unused->cells + unused->rows * format->side;
    const size_t all_rows_but_one = format->size - format->side;
    if (unused->cells > half_board(format))
        return true;
    if (format->side == 4) /* where an everyday note quotes three rows */
        return with_rows > all_rows_but_one;
    return with_rows >= all_rows_but_one;
}

/* "Box one: 1,2,3,4" and so on, with which many an answer ends. */
static bool only_check_a_board(const struct unused_cells *unused)
{
    const bool may_check = unused->found->is_reply || unused->found->format->side == 4;
    return may_check && unused->cells <= half_board(unused->found->format) && !unused->has_new_row;
}

static void find_cause(const struct unused_cells *unused, struct cells latest,
                       struct trouble *cause)
{
    const struct broken_rows *const broken = &unused->broken;
    if (broken->count > 1 && broken->fault.position.line <= unused->start.line)
        *cause = broken->fault;
    else if (check_cells(latest, cause))
        *cause = (struct trouble){unused->start, "the cells from here make no whole board",
                                  "mend it, or start a note with #"};
}

/* The `latest` cells, which start at `start`, have just been counted. */
static void tell_if_too_many(struct unused_cells *unused, struct position start,
                             struct cells latest)
{
    if (unused->start.line == 0)
        unused->start = start;
    if (unused->is_told || !are_too_many(unused) || only_check_a_board(unused))
        return;
    struct entry board;
    entry_begin(&board, ENTRY_UNREADABLE, unused->start, start.line);
    find_cause(unused, latest, &board.trouble);
    found_board(unused->found, &board);
    unused->boards++; /* this board of their own starts no new count */
    unused->is_told = true;
}

/* ---- How each kind counts ---- */

/* It may have empty fields for blanks, or a ✓ after it. */
static bool is_whole_row(const struct sudoku_format *format, struct cells run)
{
    const struct cell_counts counts = count_cells(run);
    const bool has_empty_fields = counts.filled < run.count;
    return (counts.good == format->side || has_empty_fields) && counts.filled <= format->side + 1;
}

/* It quotes a row, a column or a box of the latest board, or lists the symbols in order. */
static bool checks_a_board(const struct boards_found *found, struct cells row)
{
    const size_t side = found->format->side;
    if (row.count != side || (!found->is_reply && !has_each_symbol(row)))
        return false;
    return counts_up(row, side) ||
           (found->readable_boards > 0 && cells_are_recent_unit(found, row.at));
}

static void add_row(struct unused_cells *unused, struct cells run)
{
    const struct position start = run.at->position;
    const struct cells row = keep_cells(run, is_good);
    restart_after_board(unused);
    unused->rows++;
    unused->has_new_row |= !checks_a_board(unused->found, row);
    tell_if_too_many(unused, start, row);
}

/* The cells that touch at the start of the run. */
static struct cells first_group(struct cells run)
{
    size_t count = 0;
    while (count < run.count && run.at[count].position.column == run.at->position.column + count)
        count++;
    return (struct cells){run.at, count};
}

static bool has_decimal_point(struct cells group)
{
    size_t dots = 0;
    for (size_t i = 0; i < group.count; i++)
        dots += group.at[i].mark == DOT;
    return dots == 1;
}

/* Numbers such as 1700000001 and 0.00123 are too short for a board, and are no whole rows. */
static bool is_numbers(const struct boards_found *found, struct cells run)
{
    const size_t side = found->format->side;
    const struct cells group = first_group(run);
    const bool is_one_number = group.count == run.count;
    if (group.count % side == 0 && !has_decimal_point(group))
        return false;
    if (is_one_number && !found->is_reply)
        return group.count <= half_board(found->format);
    return (is_one_number || group.count > side) && group.count < 3 * side;
}

/* In a reply, a third of a board is an answer that was cut short. So a run of a row or more counts
 * one and a half times, and one over, which takes a third just past a half. */
static size_t counted_length(const struct boards_found *found, struct cells run)
{
    if (found->is_reply && run.count >= found->format->side)
        return run.count + run.count / 2 + 1;
    return run.count;
}

/* In "Row 7 is `1 7 5 8 9 6 3 4 2`." the dot is a full stop, if the latest board has that row. */
static bool quotes_row_before_full_stop(const struct boards_found *found, struct cells run)
{
    const size_t side = found->format->side;
    if (!found->is_reply || run.count != side + 1 || run.at[side].mark != DOT)
        return false;
    return has_each_symbol((struct cells){run.at, side}) && cells_are_recent_unit(found, run.at);
}

void unused_add_run(struct unused_cells *unused, struct cells run)
{
    const struct boards_found *const found = unused->found;
    if (quotes_row_before_full_stop(found, run))
        run.count--;
    if (is_whole_row(found->format, run)) {
        add_row(unused, run);
        return;
    }
    /* "1,2,4,6,8" is too short for a row that has lost a cell or two. */
    const bool is_short_list = run.count < found->format->side - 2 && !found->is_reply;
    if (is_short_list || is_numbers(found, run))
        return;
    const size_t length = counted_length(found, run);
    if (length > half_board(found->format)) /* which is new trouble by itself */
        unused_restart(unused);
    else
        restart_after_board(unused);
    unused->cells += length;
    tell_if_too_many(unused, run.at->position, run);
}

/* Outside a reply, four such lines are too many, however short. */
void unused_add_short_line(struct unused_cells *unused, struct position start, size_t count,
                           size_t width)
{
    const size_t least_width = half_board(unused->found->format) / 4 + 1;
    restart_after_board(unused);
    if (unused->found->is_reply)
        unused->cells += count;
    else
        unused->cells += width > least_width ? width : least_width;
    tell_if_too_many(unused, start, NO_CELLS);
    unused->short_line = unused->is_told ? 0 : start.line;
}

/* Each counts twice, since its board's blanks go uncounted. At 4x4 any table has so many. */
void unused_add_tagged_cells(struct unused_cells *unused, struct position start, size_t count)
{
    if (unused->found->format->side == 4)
        return;
    restart_after_board(unused);
    unused->cells += 2 * count;
    tell_if_too_many(unused, start, NO_CELLS);
}

/* No board has two lines of prose in it, so they start a new count. In a reply they do not, since
 * a skipped answer would leave its draft to be graded. */
void unused_add_prose_line(struct unused_cells *unused)
{
    restart_after_board(unused);
    if (unused->start.line > 0)
        unused->prose_lines++;
    if (unused->prose_lines == 2 && !unused->found->is_reply)
        unused_restart(unused);
}
