#include "page.h"

#include "gridcheck.h"
#include "read/grow.h"

/* Lines that are alike and evenly spaced in the file, as a board's rows are. Their texts are
 * `stride` bytes apart, each padded with NULs. */
struct stretch {
    struct line first;
    size_t index, offset, stride;
    struct position step;
};

void page_free(struct page *page)
{
    free(page->text);
    free(page->stretches);
}

void page_clear(struct page *page)
{
    page->used = page->stretch_count = page->count = page->block_cells = 0;
}

void page_fail(struct page *page, struct position position, const char *message)
{
    if (!page->has_failed)
        fail(&page->trouble, position, "%s", message);
    page->has_failed = true;
}

bool page_make_room(struct page *page, char **buffer, size_t *room, size_t needed)
{
    char *const larger = grown(*buffer, room, needed, 1);
    if (!larger)
        page_fail(page, NOWHERE, "out of memory");
    *buffer = larger ? larger : *buffer;
    return !page->has_failed;
}

/* The stretch for the next line, or NULL if out of memory. */
static const struct stretch *stretch_for(struct page *page, struct line line)
{
    const struct line last = page->last;
    const struct position step = {line.position.line - last.position.line,
                                  line.position.column - last.position.column};
    const bool is_alike = same_shape(line, last) && line.kind == last.kind &&
                          line.under == last.under && line.beside == last.beside &&
                          line.plain_step == last.plain_step && line.apart == last.apart &&
                          line.quoted == last.quoted && line.is_joined == last.is_joined;
    if (is_alike && page->count > 0) {
        struct stretch *const latest = &page->stretches[page->stretch_count - 1];
        latest->step = page->count == latest->index + 1 ? step : latest->step;
        if (is_same_place(step, latest->step) && span_bytes(line.text) < latest->stride)
            return latest;
    }
    struct stretch *const all =
        grown(page->stretches, &page->stretch_room, page->stretch_count + 1, sizeof *all);
    if (!all)
        return NULL;
    page->stretches = all;
    all[page->stretch_count] =
        (struct stretch){line, page->count, page->used, span_bytes(line.text) + 1, NOWHERE};
    return &all[page->stretch_count++];
}

void page_add(struct page *page, struct line line)
{
    const struct stretch *const stretch = page->has_failed ? NULL : stretch_for(page, line);
    if (!stretch)
        page_fail(page, NOWHERE, "out of memory");
    if (!stretch || !page_make_room(page, &page->text, &page->room, page->used + stretch->stride))
        return;
    memcpy(memset(page->text + page->used, 0, stretch->stride), line.text.at,
           span_bytes(line.text));
    page->used += stretch->stride;
    page->count++;
    page->last = line;
    if (line.kind == LINE_RULE || line.width == 0)
        return;
    if (!same_shape(line, page->block))
        page->block_cells = page->block_bytes = 0;
    page->block = line;
    if ((page->block_bytes += stretch->stride) > page->largest_block_bytes)
        page->largest_block_bytes = page->block_bytes;
    if ((page->block_cells += line.width) > GRIDCHECK_MAX_CELLS)
        page_fail(page, line.position, TOO_MANY_CELLS);
}

struct line line_at(const struct page *page, size_t i)
{
    if (i >= page->count)
        return (struct line){span_of(""), .kind = LINE_HEADING, .under = OTHER_KEY, .apart = true};
    const struct stretch *stretch = page->stretches;
    for (size_t left = page->stretch_count; left > 1; left -= left / 2)
        stretch += stretch[left / 2].index <= i ? left / 2 : 0;
    i -= stretch->index;
    struct line line = stretch->first;
    line.text = span_of(page->text + stretch->offset + i * stretch->stride);
    line.position.line += i * stretch->step.line;
    line.position.column += (uint32_t)i * stretch->step.column;
    return line;
}

struct numbers numbers_in(struct line line)
{
    uint64_t values[2] = {0, 0};
    size_t count = 0;
    if (line.kind != LINE_NUMBERS || line.depth > 0 ||
        (line.under != UNNAMED && line.under != FOR_BOARD))
        return (struct numbers){0, 0, 0};
    for (; count < 2 && !is_empty(line.text = trim_front(line.text, ALL_BUT DIGITS)); count++)
        take_number(&line.text, &values[count]);
    return (struct numbers){count, values[0], values[1]};
}

bool is_size(struct numbers numbers, uint64_t high, uint64_t wide)
{
    return (numbers.first == high && numbers.second == wide) ||
           (numbers.first == wide && numbers.second == high);
}
