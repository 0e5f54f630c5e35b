/* Counts the cells that are skipped, and tells of them once they are too many for a note. */
#include "strays.h"

/* At 4x4 a true half is too little: an everyday note has more than 8 digits. */
static size_t half_board(const struct sudoku_format *format)
{
    enum { LEAST = 10 };
    return format->size / 2 > LEAST ? format->size / 2 : LEAST;
}

void strays_restart(struct strays *strays)
{
    strays->boards = strays->findings->counts.boards;
    strays->start = NOWHERE;
    strays->cells = 0;
    strays->rows = 0;
    strays->has_new_row = false;
    strays->prose_lines = 0;
    strays->short_line = 0;
    strays->broken.count = 0;
    strays->is_told = false;
}

/* A board starts a new count. */
static void restart_after_board(struct strays *strays)
{
    if (strays->boards != strays->findings->counts.boards)
        strays_restart(strays);
}

/* ---- Damaged rows ---- */

const struct broken_rows *strays_broken_above(struct strays *strays, uint64_t line)
{
    restart_after_board(strays);
    const struct broken_rows *const broken = &strays->broken;
    return broken->count > 0 && is_next_row(broken->last_line, line) ? broken : NULL;
}

bool strays_go_on_at(struct strays *strays, uint64_t line)
{
    return strays_broken_above(strays, line) && strays->is_told;
}

void strays_note_line(struct strays *strays, const struct trouble *fault)
{
    struct broken_rows *const broken = &strays->broken;
    if (!fault) {
        broken->count = 0;
        return;
    }
    if (!strays_broken_above(strays, fault->position.line))
        *broken = (struct broken_rows){.fault = *fault};
    broken->count++;
    broken->last_line = fault->position.line;
}

/* ---- When they are too many ---- */

static bool are_too_many(const struct strays *strays)
{
    const struct sudoku_format *const format = strays->findings->format;
    const size_t with_rows = strays->cells + strays->rows * format->side;
    const size_t all_rows_but_one = format->size - format->side;
    if (strays->cells > half_board(format))
        return true;
    if (format->side == 4) /* where an everyday note quotes three rows */
        return with_rows > all_rows_but_one;
    return with_rows >= all_rows_but_one;
}

/* "Box one: 1,2,3,4" and so on, with which many an answer ends. */
static bool only_check_a_board(const struct strays *strays)
{
    const bool may_check = strays->findings->is_reply || strays->findings->format->side == 4;
    return may_check && strays->cells <= half_board(strays->findings->format) &&
           !strays->has_new_row;
}

static void find_cause(const struct strays *strays, struct cells latest, struct trouble *cause)
{
    const struct broken_rows *const broken = &strays->broken;
    if (broken->count > 1 && broken->fault.position.line <= strays->start.line)
        *cause = broken->fault;
    else if (check_cells(latest, cause))
        *cause = (struct trouble){strays->start, "the cells from here make no whole board",
                                  "mend it, or start a note with #"};
}

/* The `latest` cells, which start at `start`, have just been counted. */
static void tell_if_too_many(struct strays *strays, struct position start, struct cells latest)
{
    if (strays->start.line == 0)
        strays->start = start;
    if (strays->is_told || !are_too_many(strays) || only_check_a_board(strays))
        return;
    struct entry board;
    entry_begin(&board, ENTRY_UNREADABLE, strays->start, start.line);
    find_cause(strays, latest, &board.trouble);
    found_board(strays->findings, &board);
    strays->boards++; /* this board of their own starts no new count */
    strays->is_told = true;
}

/* ---- How each kind counts ---- */

#define NO_CELLS ((struct cells){NULL, 0})

/* It may have empty fields for blanks, or a ✓ after it. */
static bool is_whole_row(const struct sudoku_format *format, struct cells run)
{
    const struct cell_counts counts = count_cells(run);
    const bool has_empty_fields = counts.filled < run.count;
    return (counts.good == format->side || has_empty_fields) && counts.filled <= format->side + 1;
}

/* It quotes a row, a column or a box of the latest board, or lists the symbols in order. */
static bool checks_a_board(const struct findings *findings, struct cells row)
{
    const size_t side = findings->format->side;
    if (row.count != side || (!findings->is_reply && !has_each_symbol(row)))
        return false;
    return counts_up(row, side) ||
           (findings->readable_boards > 0 && cells_are_recent_unit(findings, row.at));
}

static void add_row(struct strays *strays, struct cells run)
{
    const struct position start = run.at->position;
    const struct cells row = keep_good_cells(run);
    restart_after_board(strays);
    strays->rows++;
    strays->has_new_row |= !checks_a_board(strays->findings, row);
    tell_if_too_many(strays, start, row);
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
static bool is_numbers(const struct findings *findings, struct cells run)
{
    const size_t side = findings->format->side;
    const struct cells group = first_group(run);
    const bool is_one_number = group.count == run.count;
    if (group.count % side == 0 && !has_decimal_point(group))
        return false;
    if (is_one_number && !findings->is_reply)
        return group.count <= half_board(findings->format);
    return (is_one_number || group.count > side) && group.count < 3 * side;
}

/* In a reply, a third of a board is an answer that was cut short. So a run of a row or more counts
 * one and a half times, and one over, which takes a third just past a half. */
static size_t counted_length(const struct findings *findings, struct cells run)
{
    if (findings->is_reply && run.count >= findings->format->side)
        return run.count + run.count / 2 + 1;
    return run.count;
}

/* In "Row 7 is `1 7 5 8 9 6 3 4 2`." the dot is a full stop, if the latest board has that row. */
static bool quotes_row_before_full_stop(const struct findings *findings, struct cells run)
{
    const size_t side = findings->format->side;
    if (!findings->is_reply || run.count != side + 1 || run.at[side].mark != DOT)
        return false;
    return has_each_symbol((struct cells){run.at, side}) && cells_are_recent_unit(findings, run.at);
}

void strays_add_run(struct strays *strays, struct cells run)
{
    const struct findings *const findings = strays->findings;
    if (quotes_row_before_full_stop(findings, run))
        run.count--;
    if (is_whole_row(findings->format, run)) {
        add_row(strays, run);
        return;
    }
    /* "1,2,4,6,8" is too short for a row that has lost a cell or two. */
    const bool is_short_list = run.count < findings->format->side - 2 && !findings->is_reply;
    if (is_short_list || is_numbers(findings, run))
        return;
    const size_t length = counted_length(findings, run);
    if (length > half_board(findings->format)) /* which is new trouble by itself */
        strays_restart(strays);
    else
        restart_after_board(strays);
    strays->cells += length;
    tell_if_too_many(strays, run.at->position, run);
}

/* Outside a reply, four such lines are too many, however short. */
void strays_add_short_line(struct strays *strays, struct position start, size_t count, size_t width)
{
    const size_t least_width = half_board(strays->findings->format) / 4 + 1;
    restart_after_board(strays);
    if (strays->findings->is_reply)
        strays->cells += count;
    else
        strays->cells += width > least_width ? width : least_width;
    tell_if_too_many(strays, start, NO_CELLS);
    strays->short_line = strays->is_told ? 0 : start.line;
}

/* Each counts twice, since its board's blanks go uncounted. At 4x4 any table has so many. */
void strays_add_tagged_cells(struct strays *strays, struct position start, size_t count)
{
    if (strays->findings->format->side == 4)
        return;
    restart_after_board(strays);
    strays->cells += 2 * count;
    tell_if_too_many(strays, start, NO_CELLS);
}

/* No board has two lines of prose in it, so they start a new count. In a reply they do not, since
 * a skipped answer would leave its draft to be graded. */
void strays_add_prose_line(struct strays *strays)
{
    restart_after_board(strays);
    if (strays->start.line > 0)
        strays->prose_lines++;
    if (strays->prose_lines == 2 && !strays->findings->is_reply)
        strays_restart(strays);
}
