#include "row.h"

#include "../fields.h"

void row_clear(struct sudoku_row *row, struct position start)
{
    row->kind = ROW_DAMAGED;
    row->width = row->illegal = 0;
    row->marks = row->parting = 0;
    row->positions[0] = start;
}

void row_add(struct sudoku_row *row, const struct sudoku_format *format, struct span field,
             struct position position)
{
    const uint8_t value = field_value(format, field, &row->marks);
    if (value == NOT_A_CELL && row->illegal++ == 0)
        fail_cell(&row->trouble, format, field, position);
    if (row->width < format->side) {
        row->cells[row->width] = value;
        row->positions[row->width] = position;
    }
    row->width++;
}

static void fail_width(struct sudoku_row *row, const struct sudoku_format *format, size_t width,
                       size_t first_length)
{
    fail(&row->trouble, row->positions[0], "this row has %lu cell%s, not %u; mend it%s",
         (unsigned long)width, width == 1 ? "" : "s", format->side,
         size_hint(format, width, first_length).text);
}

bool row_finish(struct sudoku_row *row, const struct sudoku_format *format)
{
    if (row->width != format->side)
        fail_width(row, format, row->width, row->width);
    else if (row->illegal == 0)
        row->kind = ROW_SURE;
    return row->kind == ROW_SURE;
}

/* What one way of splitting a line comes to. */
struct split {
    size_t count;
    size_t first_length; /* in characters */
    bool even;           /* all the fields are that long */
    bool ends_empty;
};

static struct split survey(struct fields fields)
{
    struct split split = {.even = true};
    for (struct span field; fields_next(&fields, &field); split.count++) {
        const size_t length = span_characters(field);
        split.first_length = split.count == 0 ? length : split.first_length;
        split.even &= length == split.first_length;
        split.ends_empty = length == 0;
    }
    return split;
}

/* Reads the first `side` fields as the row's cells. */
static bool read_cells(struct sudoku_row *row, const struct sudoku_format *format,
                       struct fields fields, struct ruler ruler)
{
    row_clear(row, ruler.position);
    for (struct span field; row->width < format->side && fields_next(&fields, &field);)
        row_add(row, format, field, ruler_to(&ruler, field.at));
    return row_finish(row, format);
}

static bool is_space_not_tab(uint32_t c)
{
    return c != '\t' && is_space(c);
}

/* Tabs at the ends of a line may stand for empty cells. */
static struct fields with_outer_tabs(struct fields fields, struct span line)
{
    if (fields.separator != '\t' && (fields.separator != NO_SEPARATOR || !contains(line, '\t')))
        return fields;
    return fields_by(trim_back(trim_front(line, is_space_not_tab), is_space_not_tab), '\t');
}

bool row_read(struct sudoku_row *row, const struct sudoku_format *format, struct span line,
              struct ruler ruler)
{
    const size_t side = format->side;
    const struct fields plain = fields_of(line);
    const struct fields fields = with_outer_tabs(plain, line);
    const struct split split = survey(fields);
    bool right_width = split.count == side || (split.count == side + 1 && split.ends_empty);
    if (right_width && read_cells(row, format, fields, ruler)) {
        if (split.ends_empty && fields.separator != '|')
            row->marks |= split.count == side ? ENDS_EMPTY : ENDS_SEPARATOR;
        return true;
    }
    size_t width = split.count;
    if (fields.separator != ',' && fields.separator != ';') {
        const struct span text = plain.rest;
        const struct split tokens = survey(fields_by(text, TOKENS));
        const size_t characters = survey(fields_by(text, CHARACTERS)).count;
        /* Uneven tokens are numbers, not runs of cells: "10 . ." is no "1 0 . ." */
        const bool by_character = tokens.even && characters == side;
        if (tokens.count == side || by_character) {
            right_width = true;
            if (read_cells(row, format, fields_by(text, by_character ? CHARACTERS : TOKENS), ruler))
                return true;
        }
        width = characters >= 2 * tokens.count && characters != side ? characters : tokens.count;
    }
    if (!right_width) {
        row_clear(row, ruler_to(&ruler, trim(line).at));
        fail_width(row, format, width, split.first_length);
    }
    return false;
}
