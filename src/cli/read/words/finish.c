/* With every row of a letter board in hand: which count, and is it plainly one board? */
#include "../fields.h"
#include "grid.h"

static struct position row_position(const struct letter_grid *grid, size_t row)
{
    return (struct position){grid->notes[row].line, 0};
}

/* The ASCII characters in the sure rows. */
static void find_used(const struct letter_grid *grid, bool used[128])
{
    const char *at = grid->text;
    for (size_t row = 0; row < grid->count; row++, at++) {
        for (; *at != '\0'; at++) {
            if (grid->notes[row].kind == LETTERS && (unsigned char)*at < 128)
                used[(unsigned char)*at] = true;
        }
    }
}

static bool uses_any(const bool used[128], const char *marks)
{
    while (*marks != '\0' && ((unsigned char)*marks >= 128 || !used[(unsigned char)*marks]))
        marks++;
    return *marks != '\0';
}

static void drop_first_row(struct letter_grid *grid)
{
    const size_t bytes = strlen(grid->text) + 1;
    memmove(grid->text, grid->text + bytes, grid->text_used -= bytes);
    memmove(grid->notes, grid->notes + 1, --grid->count * sizeof *grid->notes);
}

static bool drop_rules(struct letter_grid *grid, const bool used[128], struct trouble *trouble)
{
    const char *from = grid->text;
    char *to = grid->text;
    size_t kept = 0;
    struct position rule = NOWHERE;
    for (size_t row = 0; row < grid->count; row++) {
        const size_t bytes = strlen(from) + 1;
        struct row_note note = grid->notes[row];
        if (note.kind == MAYBE_RULE && !uses_any(used, from)) {
            rule = row_position(grid, row);
        } else if (rule.line > 0 && kept > 0 && grid->notes[kept - 1].kind != MAYBE_SIZE &&
                   grid->shape.separator != '|') {
            return fail(trouble, rule,
                        "this may be a rule or a row of holes; remove it, or write holes as .");
        } else {
            note.parted |= rule.line > 0;
            rule = NOWHERE;
            grid->notes[kept++] = note;
            to = (char *)memmove(to, from, bytes) + bytes;
        }
        from += bytes;
    }
    grid->count = kept;
    grid->text_used = (size_t)(to - grid->text);
    return true;
}

/* A size that disagrees is trouble, unless it fits in as a row of a board with digits. */
static bool settle_size(struct letter_grid *grid, const bool used[128], struct trouble *trouble)
{
    const bool is_row = grid->notes[0].kind == MAYBE_SIZE;
    if (grid->size_at.line == 0 || (is_row && grid->count == 1))
        return true;
    const uint64_t rows = grid->count - is_row;
    const uint64_t width = grid->shape.width;
    const bool agrees = (grid->size[0] == rows && grid->size[1] == width) ||
                        (grid->size[0] == width && grid->size[1] == rows);
    if (is_row && agrees)
        drop_first_row(grid);
    if (agrees || (is_row && uses_any(used, "0123456789")))
        return true;
    return fail(trouble, grid->size_at, "this size is not the board's, which is %lux%lu; mend one",
                (unsigned long)rows, (unsigned long)width);
}

/* What follows a gap may be a note, if the rows are bare, or a second board, if the first could be
 * whole. The rule under a Markdown table's first row is neither. */
static bool check_gaps(struct letter_grid *grid, struct trouble *trouble)
{
    size_t gaps = 0;
    size_t first[2] = {grid->count, grid->count};
    for (size_t row = 1; row < grid->count; row++) {
        if (grid->notes[row].parted && gaps++ < 2)
            first[gaps - 1] = row;
    }
    grid->double_spaced = gaps > 0 && gaps == grid->count - 1;
    const bool bare = grid->shape.separator == NO_SEPARATOR;
    const size_t above = first[0];
    const bool two_boards =
        above >= grid->shape.width ? above >= 2 : above >= 3 && first[1] == 2 * above;
    if (gaps == 0 || grid->double_spaced || (!bare && !two_boards))
        return true;
    return fail(
        trouble, row_position(grid, above),
        "a gap before this row, so it may be a note or a second board; remove it or the gap");
}

/* A spreadsheet's or data frame's labels count 0 1 2 or 1 2 3 along the top or down the side. */
static bool check_labels(const struct letter_grid *grid, struct trouble *trouble)
{
    const char *const text = grid->text;
    if (grid->shape.separator == NO_SEPARATOR || (text[0] != '0' && text[0] != '1') ||
        grid->count < 2)
        return true;
    size_t digits = 0;
    for (size_t at = 0; at < grid->text_used; at++)
        digits += is_digit((unsigned char)text[at]);

    size_t across = 0;
    while (across < 10 && text[across] == text[0] + (char)across)
        across++;
    size_t down = 0;
    for (const char *row = text; down < grid->count && down < 10 && *row == text[0] + (char)down;
         row = next_row(row))
        down++;
    if (digits < 3 || !((across == digits && across == grid->shape.width) ||
                        (down == digits && down == grid->count)))
        return true;
    return fail(trouble, row_position(grid, 0),
                "these numbers look like labels, not cells; remove them");
}

bool letter_grid_finish(struct letter_grid *grid, struct trouble *trouble)
{
    if (grid->count == 0 || (grid->sure_count == 0 && grid->notes[0].kind != MAYBE_SIZE))
        return fail(trouble, NOWHERE, "no board found; write a row of letters on each line");
    if (grid->tile.line > 0 && grid->bare_q.line > 0)
        return fail(trouble, grid->bare_q,
                    "a bare Q on a board with a Qu tile; write both the same way");

    bool used[128] = {false};
    if (grid->sure_count < grid->count) {
        find_used(grid, used);
        if (!drop_rules(grid, used, trouble))
            return false;
    }
    return settle_size(grid, used, trouble) && check_gaps(grid, trouble) &&
           check_labels(grid, trouble);
}
