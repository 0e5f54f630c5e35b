#include "pieces.h"

/* The "abc", "def" and "ghi" above a board. */
static bool is_group_of_labels(const struct sudoku_format *format, struct span text)
{
    const size_t length = span_bytes(text);
    if (length != format->box_columns || !is_ascii_letter((unsigned char)*text.at))
        return false;
    const size_t first = (size_t)((*text.at | 0x20) - 'a');
    bool counts = first % length == 0 && first < format->side;
    for (size_t i = 1; i < length; i++)
        counts &= text.at[i] == text.at[i - 1] + 1;
    return counts;
}

/* Cells that touch: "53.", "53.l7" with its one slip, or "53oo7oooo", which is a row long. */
static bool is_group(const struct sudoku_format *format, const struct text *text, size_t slips)
{
    const bool is_whole = text->length == format->side || text->length == format->size;
    if (is_whole && count_in(text->span, DIGITS ".") > ends_with(text->span, "."))
        return true;
    if (is_group_of_labels(format, text->span))
        return true;
    const char *const at = text->span.at; /* 2024-01-05, 2024-01-05T10 or 05.01.2024 */
    const bool is_date = (text->length == 10 || text->length == 13) &&
                         count_in(text->span, DIGITS) > 7 &&
                         ((at[4] == '-' && at[7] == '-') || (at[2] == '.' && at[5] == '.'));
    return slips <= (text->length > 3 ? 1U : 0U) && !is_date;
}

struct text text_of(const struct cell_run *run, struct span span, struct position position,
                    bool prose)
{
    const struct sudoku_format *const format = run->format;
    struct text text = {.span = span};
    size_t slips = 0;
    for (const char *at = span.at; at < span.end; text.length++)
        slips += value_of(format, next_character(&at)) == NOT_A_CELL;
    text.is_cell = is_one_cell(format, span, &text.cell);

    /* "It is 345286179.": a dot that is the only one, and one character too many, is no cell. */
    const size_t shorter = text.length - 1;
    const bool is_too_long = shorter == format->size || (shorter == run->width && !run->has_dots) ||
                             (prose && shorter == format->side);
    if (!text.is_cell && is_too_long && memchr(span.at, '.', span_bytes(span)) == span.end - 1) {
        text.span.end--;
        text.length--;
        text.is_cell = is_one_cell(format, text.span, &text.cell);
    }
    text.is_group = !text.is_cell && is_group(format, &text, slips);
    text.cell.position = position;
    return text;
}

/* The run is the A of "A | 53. | .7. | ...". */
static bool is_label_of(const struct cell_run *run, const struct text *text)
{
    return run->texts == 1 && run->width == 1 && text->length == run->format->box_columns;
}

bool run_takes(const struct cell_run *run, const struct text *text)
{
    return text->length == 0 || (text->is_cell && !run->has_groups) || run->width == 0 ||
           text->length == run->width || is_label_of(run, text);
}

bool run_add(struct cell_run *run, const struct text *text)
{
    if (is_label_of(run, text)) {
        run->by_character[run->characters++] = run->by_text[0];
        run->width = 0;
    }
    run->has_groups |= text->is_group;
    run->has_dots |= text->is_group && contains(text->span, '.');
    run->has_empty_field |= text->length == 0;
    if (text->length > 0)
        run->width = run->width == 0 || run->width == text->length ? text->length : 1;
    run->by_text[run->texts++] = text->cell;

    struct position position = text->cell.position;
    const char *at = text->span.at;
    while (run->width > 1 && at < text->span.end && run->characters < MOST_RUN_CELLS) {
        const char *const start = at;
        run->by_character[run->characters] = character_cell(run->format, next_character(&at));
        run->by_character[run->characters++].position = position;
        position.column += *start == '\\' ? (uint32_t)(at - start) : 1;
    }
    const size_t most = MOST_RUN_CELLS - MOST_RUN_CELLS % run->format->size;
    return text->length != run->format->size && run->texts < most && run_length(run) < most;
}

/* "12 34" is four cells. But 12 is one in a row's worth of texts, and in ",12,". */
size_t run_group_length(const struct cell_run *run)
{
    const bool is_board_in_twos = run->width == 2 && 2 * run->texts == run->format->size;
    const bool are_fields = run->texts >= run->format->side || run->has_empty_field;
    const bool are_single = run->width <= 1 || (are_fields && !is_board_in_twos);
    return !run->has_groups && are_single ? 1 : run->width;
}

size_t run_length(const struct cell_run *run)
{
    return run_group_length(run) == 1 ? run->texts : run->characters;
}

struct cells run_take(struct cell_run *run)
{
    struct cell *const first = run_group_length(run) == 1 ? run->by_text : run->by_character;
    const struct cells cells = {first, run_length(run)};
    run->texts = run->characters = run->width = 0;
    run->has_groups = run->has_empty_field = run->has_dots = false;
    return cells;
}
