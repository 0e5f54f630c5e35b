/* Sorts a line of a letter board's file into its one kind, and acts on it. */
#include "../fields.h"
#include "../kinds.h"
#include "reader.h"

static struct text measure(struct span line, struct position start)
{
    struct text text = {start, span_characters(line), 0, {0, 0, 0}, true};
    struct fields fields = fields_of(line);
    size_t odd = 0;
    for (struct span field; fields_next(&fields, &field); text.odd_row.width += !is_empty(field))
        odd += !is_empty(field) && !is_one_cell(field);
    text.odd_row.separator = fields.separator;
    if (odd != 1 || is_comment(line) || text.odd_row.width < 2)
        text.odd_row.width = 0;
    while (!is_empty(line)) {
        const uint32_t c = utf8_next(&line.at);
        text.cells += !is_separator(c) && !is_accent(c) && c != '"';
    }
    return text;
}

static bool within_one(size_t a, size_t b)
{
    return a <= b + 1 && b <= a + 1;
}

bool letters_check_text(const struct letter_reader *r, const struct text *text)
{
    const struct shape shape = r->grid.shape;
    const bool bare = shape.separator == NO_SEPARATOR;
    const bool touches = text->touches || (bare && r->grid.double_spaced);
    const bool as_wide =
        within_one(text->cells, shape.width) || (bare && within_one(text->characters, shape.width));
    const bool one_field_off =
        text->odd_row.width == shape.width && text->odd_row.separator == shape.separator;
    if (text->start.line == 0 || r->listed || !((touches && as_wide) || one_field_off))
        return true;
    return fail(
        r->trouble, text->start,
        "this may be a note or a damaged row; mend the row, or move the note away from the board");
}

static bool take_text(struct letter_reader *r, struct text text)
{
    if (r->grid.sure_count == 0) {
        letter_grid_clear(&r->grid);
        r->above = text;
    } else if (!r->closed) {
        r->closed = true;
        r->below = text;
        r->below.touches = !r->parted;
    }
    r->parted = false;
    return true;
}

void letters_drop_lone_word(struct letter_reader *r)
{
    const size_t width = r->grid.shape.width;
    r->above = (struct text){{r->grid.notes[0].line, 0}, width, width, {0, 0, 0}, true};
    r->lone_word = r->closed = r->parted = false;
    letter_grid_clear(&r->grid);
}

bool letters_take_row(struct letter_reader *r, const struct letter_row *row, enum row_kind kind)
{
    if (r->closed)
        return fail(r->trouble, row->start,
                    "more rows, after the board has ended; keep one board in a file, with no text "
                    "inside it");
    if (r->grid.sure_count == 0 && (r->parted || kind != LETTERS))
        r->above.touches = false;
    const bool parted = r->parted;
    r->parted = r->lone_word = false;
    return letter_grid_add(&r->grid, row, kind, parted, r->trouble);
}

static bool read_size(struct span line, uint64_t size[2])
{
    if (!take_number(&line, &size[0]))
        return false;
    line = trim_front(line, is_separator);
    if (!is_empty(line) && ((utf8_peek(line.at) | 0x20) == 'x' || utf8_peek(line.at) == 0xD7))
        utf8_next(&line.at);
    line = trim(line);
    return take_number(&line, &size[1]) && is_empty(trim_front(line, is_separator));
}

/* Words around a closed list are skipped, but not what may be a second board. `row` may be NULL. */
static bool take_after_list(struct letter_reader *r, const struct letter_row *row)
{
    r->closed = true;
    if (!row)
        return true;
    const bool repeats_width =
        row->start.line == r->stray.start.line + 1 && row->shape.width == r->stray.shape.width;
    r->stray = *row;
    return (row->shape.separator == NO_SEPARATOR && !repeats_width) ||
           letters_take_row(r, row, LETTERS);
}

/* `row` may be NULL. */
static bool take_rule(struct letter_reader *r, const struct letter_row *row)
{
    if (row && !r->closed && !r->listed &&
        (r->grid.sure_count == 0 || same_shape(r->grid.shape, row->shape)))
        return letters_take_row(r, row, MAYBE_RULE);
    r->parted = true;
    return true;
}

/* Only as the very first row could a size be a row after all. */
static bool take_size(struct letter_reader *r, const struct letter_row *row, bool is_row)
{
    const bool is_first = r->grid.count == 0;
    r->grid.size_at = row->start;
    r->above.start = NOWHERE;
    letter_grid_clear(&r->grid);
    return !is_row || !is_first || letters_take_row(r, row, MAYBE_SIZE);
}

static bool take_letters(struct letter_reader *r, const struct letter_row *row, struct span line)
{
    const bool is_first = r->grid.count == 0;
    if (!letters_take_row(r, row, LETTERS))
        return false;
    r->lone_word = is_first && row->shape.separator == NO_SEPARATOR && has_words(line);
    return true;
}

static bool is_label(struct span line)
{
    return has_words(line) && (line.end[-1] == ':' || line.end[-1] == '=');
}

/* A bare word may be a row, so text needs a separator, or to end as "Input:" does. */
static bool is_text(struct span line)
{
    return is_label(line) || (has_words(line) && separator_of(line) != NO_SEPARATOR);
}

static bool is_spaced_row(struct span line)
{
    return !is_rule(line) && !has_words(line) && fields_of(line).separator != NO_SEPARATOR;
}

bool letters_take_line(struct letter_reader *r, const struct piece *piece)
{
    const struct span line = trim(piece->text);
    if (r->lone_word && r->parted && is_spaced_row(line))
        letters_drop_lone_word(r);

    struct letter_row row;
    char *const room = letter_grid_room(&r->grid, 0, span_bytes(line), r->trouble);
    if (!room)
        return false;
    const bool is_row =
        letter_row_read(&row, room, piece->text, piece->ruler, r->trouble) && !is_label(line);
    if (row.out_of_memory)
        return false;

    if (is_markup(line))
        return take_text(r, (struct text){0});
    if (is_rule(line))
        return take_rule(r, is_row ? &row : NULL);
    if (r->listed)
        return take_after_list(r, is_row ? &row : NULL);
    if (r->grid.sure_count == 0 && r->grid.size_at.line == 0 && read_size(line, r->grid.size))
        return take_size(r, &row, is_row);
    if (is_row)
        return take_letters(r, &row, line);
    if (is_text(line))
        return take_text(r, measure(line, row.start));
    return false; /* damaged, and reading it as a row has said why */
}
