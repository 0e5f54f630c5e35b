/* Tells cells and groups from words, and gathers them into a run. */
#include "runs.h"

/* ---- What a text is ---- */

/* The "abc", "def" and "ghi" above a board. */
static bool is_group_of_labels(const struct sudoku_format *format, struct span text)
{
    const size_t length = span_bytes(text);
    if (length != format->box_columns || !is_ascii_letter((unsigned char)*text.at))
        return false;
    for (size_t i = 1; i < length; i++) {
        if (text.at[i] != text.at[i - 1] + 1)
            return false;
    }
    const size_t first = (size_t)((*text.at | 0x20) - 'a');
    return first % length == 0 && first < format->side;
}

/* 2024-01-05, 2024-01-05T10 or 05.01.2024. */
static bool is_date(const struct text *text)
{
    const char *const at = text->span.at;
    if (text->length != strlen("2024-01-05") && text->length != strlen("2024-01-05T10"))
        return false;
    const bool has_dashes = at[4] == '-' && at[7] == '-';
    const bool has_dots = at[2] == '.' && at[5] == '.';
    return (has_dashes || has_dots) && count_in(text->span, DIGITS) >= strlen("20240105");
}

/* Apart from a full stop at its end. */
static bool has_digit_or_dot(struct span text)
{
    const size_t full_stops = ends_with(text, ".") ? 1 : 0;
    return count_in(text, DIGITS ".") > full_stops;
}

/* As when two records are joined: 53..7...79easy */
static bool holds_board(const struct sudoku_format *format, struct span text)
{
    size_t touching = 0;
    for (const char *at = text.at; at < text.end && touching < format->size; at++)
        touching = format->value_of[(unsigned char)*at] == NOT_A_CELL ? 0 : touching + 1;
    return touching == format->size && format->side > 4;
}

/* Cells that touch: "53.", "53.l7" with its one slip, or "53oo7oooo", which is a row long. */
static bool is_group(const struct sudoku_format *format, const struct text *text, size_t slips)
{
    const bool is_whole = text->length == format->side || text->length == format->size;
    if (is_whole && has_digit_or_dot(text->span))
        return true;
    if (is_group_of_labels(format, text->span) || holds_board(format, text->span))
        return true;
    const size_t most_slips = text->length > 3 ? 1 : 0;
    return slips <= most_slips && !is_date(text);
}

/* "0.031", "12.5" or "9.5e-05", as a solver gives its time. But "5.3" may be a box of a row, and
 * "53.678912" a row, unless a 0 shows that the dot is no blank. */
static bool is_decimal(const struct sudoku_format *format, const struct text *text)
{
    const struct span fraction = trim_front(text->span, DIGITS);
    if (fraction.at == text->span.at || span_bytes(fraction) < 2 || *fraction.at != '.')
        return false;
    const struct span exponent = trim_front((struct span){fraction.at + 1, fraction.end}, DIGITS);
    if ((!is_empty(exponent) && !starts_with(exponent, "e-")) || text->length + 1 >= format->size)
        return false;
    const bool may_be_cells = text->length == format->side || text->length == format->box_columns;
    return !may_be_cells || contains(text->span, '0');
}

/* "It is 345286179.": a dot that is the only one, and one character too many, is no cell. */
static bool ends_in_full_stop(const struct cell_run *run, const struct text *text, bool prose)
{
    const struct span span = text->span;
    if (!ends_with(span, ".") || memchr(span.at, '.', span_bytes(span) - 1))
        return false;
    const size_t without_dot = text->length - 1;
    if (without_dot == run->width && !run->has_dots)
        return true;
    return without_dot == run->format->size || (prose && without_dot == run->format->side);
}

struct text text_of(const struct cell_run *run, struct span span, struct position position,
                    bool prose)
{
    const struct sudoku_format *const format = run->format;
    const struct character_count count = count_cell_characters(format, span);
    struct text text = {span, .length = count.all};
    text.is_cell = is_one_cell(format, span, &text.cell);
    if (is_null(span)) /* it is one cell, though at 4x4 it is as long as a row */
        text.length = 1;
    if (!text.is_cell && ends_in_full_stop(run, &text, prose)) {
        text.span.end--;
        text.length--;
        text.is_cell = is_one_cell(format, text.span, &text.cell);
    }
    if (!text.is_cell && is_group(format, &text, count.all - count.cells))
        text.is_group = !prose || !is_decimal(format, &text);
    text.cell.position = position;
    return text;
}

/* ---- The run ---- */

/* The run is the A of "A | 53. | .7. | ...". */
static bool is_label_of(const struct cell_run *run, const struct text *text)
{
    return run->texts == 1 && run->width == 1 && text->length == run->format->box_columns;
}

static bool has_width_of(const struct cell_run *run, const struct text *text)
{
    return run->width == 0 || run->width == text->length;
}

bool run_takes(const struct cell_run *run, const struct text *text)
{
    if (text->length == 0 || (text->is_cell && !run->has_groups))
        return true;
    return has_width_of(run, text) || is_label_of(run, text);
}

static void add_characters(struct cell_run *run, const struct text *text)
{
    struct position position = text->cell.position;
    const char *at = text->span.at;
    while (at < text->span.end && run->characters < MOST_RUN_CELLS) {
        const char *const start = at;
        struct cell *const cell = &run->room->by_character[run->characters++];
        *cell = character_cell(run->format, next_character(&at));
        cell->position = position;
        position.column += *start == '\\' ? (uint32_t)(at - start) : 1;
    }
}

bool run_add(struct cell_run *run, const struct text *text)
{
    if (is_label_of(run, text)) {
        run->room->by_character[run->characters++] = run->room->by_text[0];
        run->width = 0;
    }
    run->has_groups |= text->is_group;
    run->has_dots |= text->is_group && contains(text->span, '.');
    if (text->length == 0)
        run->has_empty_field = true;
    else
        run->width = has_width_of(run, text) ? text->length : 1;
    run->room->by_text[run->texts++] = text->cell;
    if (run->width > 1)
        add_characters(run, text);

    /* A very long run is cut between two boards. */
    const size_t most = MOST_RUN_CELLS - MOST_RUN_CELLS % run->format->size;
    return text->length != run->format->size && run->texts < most && run_length(run) < most;
}

/* "12 34" is four cells. But 12 is one in a row's worth of texts, and in ",12,". */
size_t run_group_length(const struct cell_run *run)
{
    if (run->has_groups)
        return run->width;
    if (run->width <= 1)
        return 1;
    const bool is_board_in_twos = run->width == 2 && 2 * run->texts == run->format->size;
    const bool are_fields = run->texts >= run->format->side || run->has_empty_field;
    return are_fields && !is_board_in_twos ? 1 : run->width;
}

size_t run_length(const struct cell_run *run)
{
    return run_group_length(run) == 1 ? run->texts : run->characters;
}

uint64_t run_first_line(const struct cell_run *run)
{
    return run->texts > 0 ? run->room->by_text[0].position.line : 0;
}

/* JSON writes the tick of "5 3 4 6 7 8 9 1 2 \u2713" as an escape. It is no cell if the row or
 * the board is whole without it. */
static bool is_no_escaped_mark(const struct cell *cell)
{
    return !cell->is_escaped || cell->value != NOT_A_CELL;
}

struct cells run_take(struct cell_run *run)
{
    struct run_room *const room = run->room;
    const struct cells cells = {run_group_length(run) == 1 ? room->by_text : room->by_character,
                                run_length(run)};
    *run = (struct cell_run){.format = run->format, .room = room};
    size_t kept = 0;
    for (size_t i = 0; i < cells.count; i++)
        kept += is_no_escaped_mark(&cells.at[i]);
    const bool is_whole = kept == run->format->side || kept == run->format->size;
    return is_whole && kept < cells.count ? keep_cells(cells, is_no_escaped_mark) : cells;
}

/* ---- Whole boards ---- */

struct cells cells_of_whole_boards(const struct sudoku_format *format, struct cells run,
                                   size_t group_length)
{
    const size_t size = format->size;
    const bool has_even_groups =
        group_length == 1 || group_length == format->side || group_length == size;
    if (run.count < size || !has_even_groups)
        return NO_CELLS;
    const size_t whole = run.count - run.count % size;
    if (count_cells(cells_after(run, whole)).filled == 0)
        return (struct cells){run.at, whole};
    return count_cells(run).filled % size == 0 ? keep_cells(run, is_filled) : NO_CELLS;
}

bool has_flag_field(struct cells cells, size_t fields)
{
    if (fields > MOST_FIELDS_A_CELL)
        return false;
    const unsigned all_fields = (1U << fields) - 1; /* a bit for each */
    unsigned fields_above_one = 0;
    for (size_t i = 0; i < cells.count; i++) {
        if (cells.at[i].value > 1)
            fields_above_one |= 1U << (i % fields);
    }
    return fields_above_one != 0 && fields_above_one != all_fields;
}
