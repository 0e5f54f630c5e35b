#include "strays.h"

static size_t half_board(const struct sudoku_format *format)
{
    return format->size / 2 > 10 ? format->size / 2 : 10;
}

/* A board starts a new count, and so does the end of its record. */
static void catch_up(struct strays *strays, bool must_restart)
{
    const uint64_t now =
        strays->records->counts[COUNT_BOARD] + strays->records->counts[COUNT_RECORD];
    if (!must_restart && strays->boards_and_records == now)
        return;
    strays->boards_and_records = now;
    strays->start = NOWHERE;
    strays->cells = strays->rows = strays->prose_lines = 0;
    strays->loose_line = strays->broken.count = 0;
    strays->lacks_symbol = strays->is_told = false;
}

void strays_restart(struct strays *strays)
{
    catch_up(strays, true);
}

/* A rule may stand between two rows. */
const struct broken_rows *strays_broken_above(struct strays *strays, uint64_t line)
{
    catch_up(strays, false);
    const struct broken_rows *const broken = &strays->broken;
    return broken->count > 0 && line <= broken->last_line + 2 ? broken : NULL;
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

/* `cells`, which start at `start`, have just been counted. Over half a board of cells is too much,
 * and so are all the rows of a board but one. At 4x4, though, an everyday note quotes three. */
static void weigh(struct strays *strays, struct position start, struct cells cells)
{
    const struct sudoku_format *const format = strays->records->output->format;
    const size_t most = format->size - format->side - (format->side > 4);
    const bool is_too_much =
        strays->cells > half_board(format) || strays->cells + strays->rows * format->side > most;
    strays->start = strays->start.line > 0 ? strays->start : start;
    if (strays->is_told || !is_too_much)
        return;
    struct entry entry;
    if (format->side == 4 && strays->cells == 0 && !strays->lacks_symbol) {
        /* "Box one: 1,2,3,4" and so on, with which many an answer ends. */
        fail(&entry.trouble, strays->start, "skipped the lines from here, which check a board");
        queue_tell(&strays->records->output->queue, ENTRY_WARNING, &entry.trouble);
        catch_up(strays, true);
        return;
    }
    if (strays->broken.count > 1 && strays->broken.fault.position.line <= strays->start.line)
        entry.trouble = strays->broken.fault;
    else if (check_cells(cells, &entry.trouble))
        fail(&entry.trouble, strays->start,
             "the cells from here make no whole board; mend it, or start a note with #");
    entry_begin(&entry, ENTRY_UNREADABLE, strays->start, start.line);
    records_add_board(strays->records, &entry, false);
    strays->boards_and_records++;
    strays->is_told = true;
}

void strays_add_run(struct strays *strays, struct cells run)
{
    const struct sudoku_format *const format = strays->records->output->format;
    const bool last = strays->records->output->job.last;
    const struct position start = run.at->position;
    const struct cell_counts counts = count_cells(run);
    const bool is_row = counts.good == format->side || counts.filled < run.count;
    if (is_row && counts.filled <= format->side + 1) { /* perhaps with a ✓ after it */
        run = filled_cells(run, true);
        uint32_t values = 1U << BLANK;
        for (size_t i = 0; i < run.count; i++)
            values |= 1U << run.at[i].value;
        catch_up(strays, false);
        strays->rows++;
        strays->lacks_symbol |= values != (2U << format->side) - 1;
        weigh(strays, start, run);
        return;
    }
    /* Numbers such as 1700000001 and 0.00123 are too short for a board, and are no whole rows.
     * "1,2,4,6,8" is too short for a row with slips. */
    size_t group = 0;
    size_t dots = 0;
    for (; group < run.count && run.at[group].position.column == start.column + group; group++)
        dots += run.at[group].mark == DOT;
    const size_t longest = group == run.count && !last ? half_board(format) : 3 * format->side - 1;
    const bool may_be_rows = group % format->side == 0 && dots != 1;
    const bool is_number =
        (group == run.count || group > format->side) && group <= longest && !may_be_rows;
    /* Under --last, three rows' worth is an answer that was cut short. */
    const size_t weight = last && run.count >= format->side ? run.count * 3 / 2 + 1 : run.count;
    if (is_number || (run.count < format->side - 2 && !last))
        return;
    catch_up(strays, weight > half_board(format)); /* which is new trouble by itself */
    strays->cells += weight;
    weigh(strays, start, run);
}

/* Outside free text, four such lines are too many, however short. */
void strays_add_loose_line(struct strays *strays, struct position start, size_t count, size_t width)
{
    const struct output *const output = strays->records->output;
    const size_t least = half_board(output->format) / 4 + 1;
    const size_t weight = width > least ? width : least;
    catch_up(strays, false);
    strays->cells += output->job.last ? count : weight;
    weigh(strays, start, (struct cells){NULL, 0});
    strays->loose_line = strays->is_told ? 0 : start.line;
}

/* Each counts twice, since its board's blanks go uncounted. At 4x4 any table has so many. */
void strays_add_tagged_cells(struct strays *strays, struct position start, size_t count)
{
    if (strays->records->output->format->side == 4)
        return;
    catch_up(strays, false);
    strays->cells += 2 * count;
    weigh(strays, start, (struct cells){NULL, 0});
}

/* No board has two lines of prose in it, so they start a new count. Under --last they do not,
 * since a skipped answer would leave its draft to be graded. */
void strays_add_prose_line(struct strays *strays)
{
    catch_up(strays, false);
    strays->prose_lines += strays->start.line > 0;
    catch_up(strays, strays->prose_lines == 2 && !strays->records->output->job.last);
}
