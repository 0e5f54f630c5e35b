#include "grid.h"

#include "accents.h"
#include "gridcheck.h"
#include "read/grow.h"

static bool is_tile(struct span field)
{
    return span_bytes(field) == 2 &&
           (equals(field, "Qu") || equals(field, "QU") || equals(field, "qu"));
}

/* An accent, or a vowel sign of Hebrew, Arabic, Thai, Lao or the scripts of India. */
static bool is_mark(uint32_t c)
{
    const uint32_t low = c & 0x7F; /* those of India have theirs in the same places */
    if (c >= 0x0900 && c <= 0x0DFF && (low <= 3 || (low >= 0x3E && low <= 0x4D)))
        return true;
    if (c >= 0x0E00 && c <= 0x0EFF)
        return low == 0x31 || (low >= 0x33 && low <= 0x3C) || (low >= 0x47 && low <= 0x4E);
    return is_accent(c) || (c >= 0x0591 && c <= 0x05BD) || (c >= 0x064B && c <= 0x065F);
}

bool letter_is_one_cell(struct span field)
{
    if (span_bytes(field) <= 1 || is_tile(field))
        return !is_empty(field);
    utf8_next(&field.at);
    return is_empty(trim_front(field, is_mark));
}

size_t count_row_cells(struct span text)
{
    size_t count = 0;
    for (; !is_empty(text); count++)
        take_character(&text);
    return count;
}

bool check_field(struct span field, struct position position, struct trouble *trouble)
{
    if (is_empty(field))
        return fail(trouble, position, "this cell is empty; write a mark such as . for a hole");
    for (struct span rest = field; !is_empty(rest);) {
        const uint32_t c = utf8_next(&rest.at);
        if (c == NOT_UTF8)
            return fail(trouble, position, "this byte is not UTF-8; save the file as UTF-8");
        if (is_control(c) || is_invisible(c) || c == 0xFFFD) /* U+FFFD is from a bad conversion */
            return fail(trouble, position, "U+%04X cannot be a cell; remove it", (unsigned)c);
    }
    return letter_is_one_cell(field) ||
           fail(trouble, position,
                "'%s' is not one cell; part every cell with the same separator, or none",
                excerpt_of(field).text);
}

static bool check_marks(struct span field, struct position position, struct trouble *trouble)
{
    struct span rest = field;
    uint32_t letter = utf8_next(&rest.at);
    letter = is_accent(letter) ? 0 : letter;
    while (letter != 0 && !is_empty(rest))
        letter = join_accent(letter, utf8_next(&rest.at));
    return letter != 0 ||
           fail(trouble, position,
                "'%s' has a separate mark, but a cell is one character; write it as one, or put "
                "some other character for it, here and in the words",
                excerpt_of(field).text);
}

static bool make_room(struct letter_grid *grid, size_t bytes, struct trouble *trouble)
{
    char *const text = grown(grid->text, &grid->room, grid->used + bytes + 1, 1);
    grid->out_of_memory = !text;
    grid->text = text ? text : grid->text;
    return text || fail_memory(trouble);
}

bool grid_add_cell(struct letter_grid *grid, struct span field, struct position position,
                   struct trouble *trouble)
{
    if (is_tile(field)) {
        field.end--;
        grid->tile = position;
    } else if (span_bytes(field) == 1 && is_visible_ascii(*field.at)) {
        grid->bare_q = (*field.at | 0x20) == 'q' ? position : grid->bare_q;
    } else if (!check_field(field, position, trouble) || !check_marks(field, position, trouble)) {
        return false;
    }
    if (!make_room(grid, span_bytes(field), trouble))
        return false;
    if (is_visible_ascii(*field.at))
        grid->has[(unsigned char)*field.at] = true;
    while (!is_empty(field))
        grid->text[grid->used++] = *field.at++;
    return ++grid->pending <= GRIDCHECK_MAX_CELLS || fail_too_large(trouble, position);
}

bool grid_add_cells(struct letter_grid *grid, struct fields fields, size_t count,
                    struct ruler ruler, struct trouble *trouble)
{
    if (fields.separator == NO_SEPARATOR)
        fields.separator = CHARACTERS;
    for (struct span field; count > 0 && fields_next(&fields, &field); count--) {
        const struct position position = ruler_to(&ruler, field.at);
        const bool is_quoted = fields.separator != CHARACTERS && *field.end == '"';
        if (!is_quoted && is_one_of((unsigned char)*field.at, "[]{}"))
            return fail(trouble, position, "a stray bracket; mend the list, or remove it");
        if (!grid_add_cell(grid, field, position, trouble))
            return false;
    }
    return true;
}

bool fail_too_large(struct trouble *trouble, struct position position)
{
    return fail(trouble, position, "the board is over the limit of 16,777,216 cells; split it");
}

bool grid_end_row(struct letter_grid *grid, struct position start, struct trouble *trouble)
{
    const size_t width = grid->pending;
    grid->pending = 0;
    if (width == 0)
        return fail(trouble, start, "this row is empty; remove it");
    if (grid->rows > 0 && width != grid->columns)
        return fail(trouble, start,
                    "this row has %lu cell%s, but the one above has %lu; mend the wrong one",
                    (unsigned long)width, width == 1 ? "" : "s", (unsigned long)grid->columns);
    grid->text[grid->used++] = '\0';
    grid->columns = width;
    return ++grid->rows <= GRIDCHECK_MAX_CELLS / width || fail_too_large(trouble, start);
}

bool grid_has_any(const struct letter_grid *grid, const char *characters)
{
    while (*characters != '\0' && !grid->has[(unsigned char)*characters])
        characters++;
    return *characters != '\0';
}

bool grid_split_at_slashes(struct letter_grid *grid, struct position start, struct trouble *trouble)
{
    char *const text = grid->text;
    if (grid->rows != 1 || !grid->has['/'] || strcspn(text, "/") < 2)
        return true;
    grid->rows = grid->used = 0;
    grid->has['/'] = false;
    for (bool is_last = false; !is_last;) {
        const struct span row = {text + grid->used,
                                 text + grid->used + strcspn(text + grid->used, "/")};
        is_last = row.end[0] == '\0' || row.end[1] == '\0';
        grid->pending = count_row_cells(row);
        grid->used += span_bytes(row);
        if (!grid_end_row(grid, start, trouble))
            return fail(trouble, start, "the rows between the slashes are unequal; mend them");
    }
    return true;
}

/* Labels are ASCII, so each is one byte. */
void grid_crop(struct letter_grid *grid, struct edges edges)
{
    const char *from = edges.top ? next_row(grid->text) : grid->text;
    grid->rows -= (size_t)edges.top + edges.bottom;
    grid->columns -= (size_t)edges.left + edges.right;
    grid->used = 0;
    for (size_t row = 0; row < grid->rows; row++) {
        const char *const next = next_row(from);
        const size_t bytes = (size_t)(next - from) - 1 - edges.left - edges.right;
        memmove(grid->text + grid->used, from + edges.left, bytes);
        grid->used += bytes;
        grid->text[grid->used++] = '\0';
        from = next;
    }
    memset(grid->has, 0, sizeof grid->has);
    for (size_t at = 0; at < grid->used; at++) {
        if (is_visible_ascii(grid->text[at]))
            grid->has[(unsigned char)grid->text[at]] = true;
    }
}
