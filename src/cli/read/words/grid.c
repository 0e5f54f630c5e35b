#include "grid.h"

#include "gridcheck.h"

#include <stdlib.h>

void letter_grid_clear(struct letter_grid *grid)
{
    grid->text_used = grid->count = grid->sure_count = 0;
    grid->tile = grid->bare_q = NOWHERE;
}

/* Returns the array with room for `needed` items, or NULL with the old one untouched. */
static void *grown(void *array, size_t *room, size_t needed, size_t item_size)
{
    if (needed <= *room)
        return array;
    const size_t new_room = needed + needed / 2;
    void *const new_array = realloc(array, new_room * item_size);
    if (new_array)
        *room = new_room;
    return new_array;
}

char *letter_grid_room(struct letter_grid *grid, size_t pending, size_t bytes,
                       struct trouble *trouble)
{
    char *const text =
        grown(grid->text, &grid->text_room, grid->text_used + pending + bytes + 1, 1);
    if (!text) {
        fail_memory(trouble);
        return NULL;
    }
    grid->text = text;
    return text + grid->text_used;
}

bool same_shape(struct shape a, struct shape b)
{
    return a.width == b.width && a.separator == b.separator && a.tabs_before == b.tabs_before;
}

static bool check_limit(const struct letter_grid *grid, const struct letter_row *row,
                        struct trouble *trouble)
{
    const size_t most_rows = GRIDCHECK_MAX_CELLS / row->shape.width;
    if (grid->sure_count < most_rows && grid->count < 2 * most_rows + 2)
        return true;
    return fail(trouble, row->start, "%s; split it", gridcheck_message(GRIDCHECK_TOO_LARGE));
}

static bool check_shape(const struct letter_grid *grid, const struct letter_row *row,
                        struct trouble *trouble)
{
    if (grid->sure_count == 0 || same_shape(grid->shape, row->shape))
        return true;
    if (row->shape.width == grid->shape.width)
        return fail(trouble, row->start,
                    "this row is not spaced like those above; use one separator throughout");
    return fail(trouble, row->start,
                "this row has %lu cell%s, but the one above has %lu; mend the wrong one, or write "
                "a title or note as \"# like this\"",
                (unsigned long)row->shape.width, row->shape.width == 1 ? "" : "s",
                (unsigned long)grid->shape.width);
}

bool letter_grid_add(struct letter_grid *grid, const struct letter_row *row, enum row_kind kind,
                     bool parted, struct trouble *trouble)
{
    const char *const start = grid->text + grid->text_used;
    const size_t bytes = (size_t)(row->end - start) + 1;
    if (!check_shape(grid, row, trouble))
        return false;
    if (!same_shape(grid->shape, row->shape))
        letter_grid_clear(grid);
    if (kind == LETTERS || grid->count > grid->sure_count + 2) {
        if (!check_limit(grid, row, trouble))
            return false;
    }
    struct row_note *const notes =
        grown(grid->notes, &grid->notes_room, grid->count + 1, sizeof *notes);
    if (!notes)
        return fail_memory(trouble);

    grid->notes = notes;
    notes[grid->count++] = (struct row_note){(uint32_t)row->start.line, (uint8_t)kind, parted};
    memmove(grid->text + grid->text_used, start, bytes);
    grid->text_used += bytes;
    grid->sure_count += kind == LETTERS;
    grid->shape = row->shape;
    grid->tile = row->tile.line ? row->tile : grid->tile;
    grid->bare_q = row->bare_q.line ? row->bare_q : grid->bare_q;
    return true;
}
