/* Stores lines compactly, and finds them again by number. */
#include "page.h"

#include "gridcheck.h"

/* A page may have millions of short lines, so each costs only its text, a NUL and one byte. That
 * byte picks a *style*, which is all else that is known of the line, from a table. */
struct style {
    struct line line;     /* less its text and its position */
    size_t bytes;         /* of its text */
    struct position step; /* from the line above */
};

/* Lines are found by walking from the start of their *chunk*. A chunk adds to the table of the one
 * before, if that has room for a new style on every line. */
enum { CHUNK_LINES = 128, MOST_STYLES = 256 };

struct page_chunk {
    size_t offset;         /* of its first text */
    struct position above; /* of the line before it */
    size_t first_style;    /* of its table */
};

void page_free(struct page *page)
{
    free(page->texts.text);
    free(page->style_of);
    free(page->styles);
    free(page->chunks);
}

void page_clear(struct page *page)
{
    page->count = 0;
    page->texts.size = 0;
    page->style_count = 0;
    page->block_cells = 0;
    page->cursor = (struct cursor){0};
}

void page_fail(struct page *page, struct position position, const char *message)
{
    if (!page->has_failed)
        fail(&page->trouble, position, "%s", message);
    page->has_failed = true;
}

bool page_copy(struct page *page, struct text_copy *to, struct span text)
{
    if (copy_add(to, text))
        to->size++;
    else
        page_fail(page, NOWHERE, OUT_OF_MEMORY.message);
    return !page->has_failed;
}

static bool is_same_style(const struct style *a, const struct style *b)
{
    if (a->bytes != b->bytes || !is_same_place(a->step, b->step) || !same_shape(a->line, b->line))
        return false;
    if (a->line.kind != b->line.kind || a->line.under != b->line.under)
        return false;
    if (a->line.is_nested != b->line.is_nested)
        return false;
    if (a->line.beside != b->line.beside || a->line.plain_step != b->line.plain_step)
        return false;
    return a->line.apart == b->line.apart && a->line.quoted == b->line.quoted &&
           a->line.is_list_of_cells == b->line.is_list_of_cells;
}

/* Returns false if out of memory. So does the next. */
static bool start_chunk(struct page *page)
{
    const size_t count = page->count / CHUNK_LINES;
    if (!MAKE_ROOM(page->chunks, page->chunk_room, count + 1) ||
        !MAKE_ROOM(page->style_of, page->style_of_room, page->count + CHUNK_LINES))
        return false;
    size_t first_style = count > 0 ? page->chunks[count - 1].first_style : 0;
    if (page->style_count - first_style + CHUNK_LINES > MOST_STYLES)
        first_style = page->style_count;
    page->chunks[count] = (struct page_chunk){page->texts.size, page->last.position, first_style};
    return true;
}

static bool add_style(struct page *page, const struct line *line)
{
    const struct position above = page->last.position;
    const struct style style = {
        *line,
        span_bytes(line->text),
        {line->position.line - above.line, line->position.column - above.column}};
    const size_t first = page->chunks[page->count / CHUNK_LINES].first_style;
    size_t after = page->style_count; /* the latest are the likeliest */
    while (after > first && !is_same_style(&page->styles[after - 1], &style))
        after--;
    if (after == first) {
        if (!MAKE_ROOM(page->styles, page->style_room, page->style_count + 1))
            return false;
        page->styles[page->style_count++] = style;
        after = page->style_count;
    }
    page->style_of[page->count] = (uint8_t)(after - 1 - first);
    return true;
}

/* Measures the latest rows of one shape, which may be the board. */
static void count_row(struct page *page, const struct line *line)
{
    if (!same_shape(*line, page->block)) {
        page->block = *line;
        page->block_cells = 0;
        page->block_bytes = 0;
    }
    page->block_cells += line->width;
    page->block_bytes += span_bytes(line->text) + 1;
    if (page->block_bytes > page->largest_block_bytes)
        page->largest_block_bytes = page->block_bytes;
    if (page->block_cells > GRIDCHECK_MAX_CELLS)
        page_fail(page, line->position, TOO_MANY_CELLS);
}

void page_add(struct page *page, struct line line)
{
    const bool has_chunk = page->count % CHUNK_LINES != 0 || start_chunk(page);
    if (!has_chunk || !add_style(page, &line))
        page_fail(page, NOWHERE, OUT_OF_MEMORY.message);
    if (!page_copy(page, &page->texts, line.text))
        return;
    page->count++;
    page->last = line;
    if (line.kind != LINE_RULE && line.width > 0)
        count_row(page, &line);
}

static const struct style *style_at(const struct page *page, size_t i)
{
    return &page->styles[page->chunks[i / CHUNK_LINES].first_style + page->style_of[i]];
}

/* Most lines that are asked for are near the one before, so the walk starts from there. */
static void move_cursor_past(struct page *page, size_t i)
{
    struct cursor cursor = page->cursor;
    const size_t distance = cursor.lines > i ? cursor.lines - i : i - cursor.lines;
    if (cursor.lines == 0 || distance > CHUNK_LINES) {
        const struct page_chunk *const chunk = &page->chunks[i / CHUNK_LINES];
        cursor = (struct cursor){i - i % CHUNK_LINES, chunk->offset, chunk->above};
    }
    while (cursor.lines <= i) {
        const struct style *const style = style_at(page, cursor.lines++);
        cursor.offset += style->bytes + 1;
        cursor.position.line += style->step.line;
        cursor.position.column += style->step.column;
    }
    while (cursor.lines > i + 1) {
        const struct style *const style = style_at(page, --cursor.lines);
        cursor.offset -= style->bytes + 1;
        cursor.position.line -= style->step.line;
        cursor.position.column -= style->step.column;
    }
    page->cursor = cursor;
}

struct line line_at(struct page *page, size_t i)
{
    if (i >= page->count)
        return (struct line){span_of(""), .kind = LINE_HEADING, .under = OTHER_KEY, .apart = true};
    move_cursor_past(page, i);
    const struct style *const style = style_at(page, i);
    const char *const end = page->texts.text + page->cursor.offset - 1;
    struct line line = style->line;
    line.text = (struct span){end - style->bytes, end};
    line.position = page->cursor.position;
    return line;
}

size_t past_rules(struct page *page, size_t i, size_t step)
{
    while (line_at(page, i + step).kind == LINE_RULE)
        i += step;
    return i + step;
}

bool bare_words_touch(struct page *page, size_t i)
{
    const struct line above = line_at(page, i - 1);
    const struct line line = line_at(page, i);
    return !line.apart && is_bare(above) && is_bare(line);
}
