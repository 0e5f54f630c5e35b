#include "row.h"

#include "../fields.h"
#include "gridcheck.h"

static bool is_tile(struct span field)
{
    return span_bytes(field) == 2 &&
           (equals(field, "Qu") || equals(field, "QU") || equals(field, "qu"));
}

bool is_one_cell(struct span field)
{
    struct span rest = field;
    return span_bytes(field) == 1 || is_tile(field) ||
           (!is_empty(field) && take_character(&rest).end == field.end);
}

/* Controls, characters with no width, and the mark left by an earlier bad conversion. */
static bool is_unseen(uint32_t c)
{
    return is_control(c) || c == 0xAD || (c >= 0x200B && c <= 0x200F) ||
           (c >= 0x2060 && c <= 0x206F) || c == 0xFEFF || c == 0xFFFD;
}

/* Only the library knows which accents it can join, so ask it to prepare this one cell. */
static gridcheck_status try_accents(const char *cell)
{
    gridcheck_board *board = NULL;
    const gridcheck_status status = gridcheck_board_new(&cell, 1, NULL, &board);
    gridcheck_board_free(board);
    return status;
}

static bool check_cell(struct letter_row *row, const char *cell, struct position position,
                       struct trouble *trouble)
{
    const char *after = cell;
    const uint32_t c = utf8_next(&after);
    if (c == NOT_UTF8)
        return fail(trouble, position, "this byte is not UTF-8; save the file as UTF-8");
    if (is_unseen(c))
        return fail(trouble, position, "U+%04X cannot be a cell; remove it", (unsigned)c);

    const gridcheck_status status = *after || is_accent(c) ? try_accents(cell) : GRIDCHECK_YES;
    row->out_of_memory = status == GRIDCHECK_NO_MEMORY;
    if (status == GRIDCHECK_BAD_ACCENT)
        return fail(trouble, position,
                    "the combining mark U+%04X cannot be joined to its letter; save the file in "
                    "composed form (NFC)",
                    (unsigned)(*after ? utf8_peek(after) : c));
    return status == GRIDCHECK_YES || fail(trouble, position, "%s", gridcheck_message(status));
}

bool letter_row_add(struct letter_row *row, struct span field, struct position position,
                    struct trouble *trouble)
{
    if (is_empty(field))
        return fail(trouble, position, "this cell is empty; write a mark such as . for a hole");
    if (!is_one_cell(field))
        return fail(trouble, position,
                    "'%s' is not one cell; part every cell with the same separator, or none",
                    excerpt_of(field).text);
    if (is_tile(field)) {
        field.end--;
        row->tile = position;
    } else if (span_bytes(field) == 1 && (*field.at | 0x20) == 'q') {
        row->bare_q = position;
    }
    char *const cell = row->end;
    while (!is_empty(field))
        *row->end++ = *field.at++;
    *row->end = '\0';
    row->shape.width++;
    return (row->end == cell + 1 && *cell > ' ' && *cell < 0x7F) ||
           check_cell(row, cell, position, trouble);
}

static bool is_tab(uint32_t c)
{
    return c == '\t';
}

static bool is_padding(uint32_t c)
{
    return c == ',' || c == ';' || is_space(c);
}

bool letter_row_read(struct letter_row *row, char *to, struct span line, struct ruler ruler,
                     struct trouble *trouble)
{
    struct fields fields = fields_of(line);
    *row = (struct letter_row){.shape.separator = fields.separator};
    row->end = to;
    row->start = ruler_to(&ruler, trim(line).at);
    if (fields.separator == '\t')
        row->shape.tabs_before = (size_t)(trim_front(line, is_tab).at - line.at);
    if (fields.separator == NO_SEPARATOR)
        fields.separator = CHARACTERS;

    /* A spreadsheet pads each row with separators to the width of its widest. */
    const char *const last = trim_back(fields.rest, is_padding).end;
    const bool padded = fields.separator == ',' || fields.separator == ';';
    for (struct span field; fields_next(&fields, &field);) {
        const struct position position = ruler_to(&ruler, field.at);
        if (padded && is_empty(field) && field.at >= last && row->shape.width > 0)
            break;
        if (!is_empty(field) && is_one_of((unsigned char)*field.at, "[]{}"))
            return fail(trouble, position, "a stray bracket; mend the list, or remove it");
        if (!letter_row_add(row, field, position, trouble))
            return false;
    }
    return row->shape.width > 0 || fail(trouble, row->start, "this row is empty; remove it");
}
