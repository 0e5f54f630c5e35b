#include "row.h"

#include "read/labels.h"
#include "sizes.h"
#include "tokens.h"

void row_start(struct sudoku_row *row, struct position start, bool in_list)
{
    row->width = row->illegal = row->symbols = row->longest = 0;
    row->side_needed = row->longest_needs = 0;
    row->positions[0] = start;
    row->label = NO_LABEL;
    row->is_header = row->framed = row->odd_fields_differ = false;
    row->in_list = row->has_items = in_list;
}

static bool has_odd_label(const struct sudoku_row *row)
{
    return row->label != NO_LABEL && row->cells[0].value == NOT_A_CELL;
}

static void note_odd_field(struct sudoku_row *row, struct span field, struct position position)
{
    if (row->illegal == 0 || (row->illegal == 1 && has_odd_label(row) && row->width > 0)) {
        row->odd_field = excerpt_of(field);
        row->odd_at = position;
    } else {
        row->odd_fields_differ |= !equals(field, row->odd_field.text);
    }
    row->illegal++;
}

static void add_cell(struct sudoku_row *row, const struct sudoku_format *format, struct span field,
                     struct position position, struct cell cell)
{
    unsigned needed = cell.value;
    if (cell.value == NOT_A_CELL || format->own_symbols)
        needed = side_needed_by_field(format, field);
    if (cell.value == NOT_A_CELL)
        note_odd_field(row, field, position);
    if (cell.value == NOT_A_CELL && span_characters(field) > row->longest) {
        row->longest = span_characters(field);
        row->longest_needs = side_needed_by_characters(format, field);
    }
    if (row->width < ROW_ROOM) {
        row->cells[row->width] = cell;
        row->positions[row->width] = position;
    }
    row->side_needed = needed > row->side_needed ? needed : row->side_needed;
    row->symbols += cell.value != NOT_A_CELL && cell.value != 0;
    row->width++;
}

struct cell row_add(struct sudoku_row *row, const struct sudoku_format *format, struct span field,
                    struct position position)
{
    const struct cell cell = field_cell(format, field);
    add_cell(row, format, field, position, cell);
    return cell;
}

bool row_has_width(const struct sudoku_row *row, const struct sudoku_format *format, bool labelled)
{
    const size_t width = format->side + labelled;
    return (!labelled || row->label != NO_LABEL) &&
           (row->width == width || (row->width == width + 1 && !row->has_items &&
                                    row->cells[width].spelling == SPELLED_EMPTY));
}

bool row_is_whole(const struct sudoku_row *row, const struct sudoku_format *format, bool labelled)
{
    return row_has_width(row, format, labelled) &&
           row->illegal == (size_t)(labelled && has_odd_label(row));
}

/* Reads `label`, unless it is empty, and then the fields. Returns true if that makes a row. */
static bool read_fields(struct sudoku_row *row, const struct sudoku_format *format,
                        struct span label, struct fields fields, struct ruler ruler)
{
    const struct fields all = fields;
    row_start(row, ruler.position, false);
    if (!is_empty(label)) {
        row->label = label_of(label);
        row_add(row, format, label, ruler_to(&ruler, label.at));
    }
    for (struct span field; fields_next(&fields, &field);) {
        if (row->width == 0)
            row->label = label_of(field);
        const bool is_bare = fields.separator == CHARACTERS && span_bytes(field) == 1;
        add_cell(row, format, field, ruler_to(&ruler, field.at),
                 is_bare ? character_cell(format, (unsigned char)*field.at)
                         : field_cell(format, field));
    }
    row->framed = fields.separator == '|';
    row->is_header = is_empty(label) && row->width >= format->side &&
                     row->width <= format->side + 2 && header_width(all) == format->side;
    return row->is_header || row_is_whole_either_way(row, format);
}

/* Tokens such as "53. .7. ..." are groups of cells only if they are equally long: "10 . ." is not
 * "1 0 . .". Returns their length, or 0. */
static size_t group_length(struct fields tokens, size_t *count)
{
    size_t length = 0;
    bool even = true;
    *count = 0;
    for (struct span token; fields_next(&tokens, &token); ++*count) {
        even &= *count == 0 || span_characters(token) == length;
        length = span_characters(token);
    }
    return even ? length : 0;
}

/* Where spaces and bars may stand between cells, between boxes, or nowhere. */
static void read_loosely(struct sudoku_row *row, const struct sudoku_format *format,
                         struct span text, struct ruler ruler)
{
    const struct span no_label = {text.at, text.at};
    struct fields tokens = fields_by(text, TOKENS);
    size_t count = 0;
    const size_t length = group_length(tokens, &count);
    if (length > 1 && count != format->side && count != format->side + 1) {
        read_fields(row, format, no_label, fields_by(text, CHARACTERS), ruler);
        row->longest = length;
        row->longest_needs = row->side_needed;
        return;
    }
    if (read_fields(row, format, no_label, tokens, ruler))
        return;
    struct span label;
    if (row->label != NO_LABEL && fields_next(&tokens, &label) &&
        group_length(tokens, &count) * count == format->side && count < format->side)
        read_fields(row, format, label, fields_by(tokens.rest, CHARACTERS), ruler);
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

static bool is_ascii_space(uint32_t c)
{
    return c == ' ';
}

/* The fast path, for most rows: an ASCII character for each cell, with nothing or always the same
 * separator between them. Returns false for any other line, and for one that may be a header. */
static bool read_plain_row(struct sudoku_row *row, const struct sudoku_format *format,
                           struct span line, struct ruler ruler)
{
    const struct span text = trim_back(trim_front(line, is_ascii_space), is_ascii_space);
    const size_t side = format->side;
    const size_t step = span_bytes(text) == side ? 1 : 2;
    if (format->own_symbols || (step == 2 && (span_bytes(text) != 2 * side - 1 ||
                                              !is_one_of((unsigned char)text.at[1], " ,;\t"))))
        return false;

    const struct position start = ruler_to(&ruler, text.at);
    row_start(row, start, false);
    size_t counting = 0; /* cells that are one more than the cell before, as a header's are */
    for (size_t column = 0; column < side; column++) {
        const char *const at = text.at + column * step;
        const struct cell cell = character_cell(format, (unsigned char)*at);
        if (cell.value == NOT_A_CELL || (step == 2 && column > 0 && at[-1] != text.at[1]))
            return false;
        counting += column > 0 && (*at | 0x20) == (at[-(ptrdiff_t)step] | 0x20) + 1;
        row->cells[column] = cell;
        row->positions[column] =
            (struct position){start.line, start.column + (uint32_t)(column * step)};
        row->symbols += cell.value != 0;
        row->side_needed = cell.value > row->side_needed ? cell.value : row->side_needed;
    }
    row->width = side;
    row->label = label_of((struct span){text.at, text.at + 1});
    return counting < side - 1;
}

static void read_separated(struct sudoku_row *row, const struct sudoku_format *format,
                           struct span line, struct ruler ruler)
{
    const struct fields plain = fields_of(line);
    const struct fields fields = with_outer_tabs(plain, line);
    const bool may_have_empty_cells = is_one_of((unsigned char)fields.separator, ",;\t|");
    if (may_have_empty_cells &&
        (read_fields(row, format, (struct span){line.at, line.at}, fields, ruler) ||
         fields.separator == ',' || fields.separator == ';'))
        return;
    if (!may_have_empty_cells) {
        read_loosely(row, format, plain.rest, ruler);
        return;
    }
    struct sudoku_row loose;
    read_loosely(&loose, format, plain.rest, ruler);
    if (!row_has_width(row, format, false) || row_is_whole(&loose, format, false))
        *row = loose;
}

/* "(5, 3, 0, ...)," or "5 & 3 & 0 ... \\": a row's worth of cells, and nothing else but what may
 * join the cells of a run. Leaves `row` as it is if the line is not that. */
static void read_joined_cells(struct sudoku_row *row, const struct sudoku_format *format,
                              struct span line, struct ruler ruler)
{
    struct sudoku_row joined;
    row_start(&joined, ruler.position, false);
    struct tokens tokens = tokens_of(format, trim_back(line, is_separator));
    for (struct token token; tokens_next(&tokens, &token);) {
        if (token.group != 1 || token.parted || is_empty(token.text) ||
            joined.width == format->side)
            return;
        add_cell(&joined, format, token.text, ruler_to(&ruler, token.text.at), token.cell);
    }
    if (joined.width == format->side)
        *row = joined;
}

void row_read(struct sudoku_row *row, const struct sudoku_format *format, struct span line,
              struct ruler ruler)
{
    if (read_plain_row(row, format, line, ruler))
        return;
    read_separated(row, format, line, ruler);
    if (row->illegal > 0 && !row->is_header && (contains(line, '(') || contains(line, '&')))
        read_joined_cells(row, format, line, ruler);
}
