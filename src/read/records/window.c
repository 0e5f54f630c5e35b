/* Reads a file a block at a time, and keeps all of the record under way. */
#include "window.h"

#include <stdlib.h>

struct window window_of(FILE *file, bool by_line)
{
    static const char nothing[] = "";
    return (struct window){.bytes = {.file = file, .by_line = by_line},
                           .block = (size_t)128 << 10,
                           .text = nothing,
                           .first = {nothing, {1, 1}}};
}

void window_free(struct window *window)
{
    free(window->buffer);
    window->buffer = NULL;
}

struct lines window_to_lines(struct window *window)
{
    struct lines lines = lines_of_buffer(window->bytes, window->buffer,
                                         window->size + window->read_past_nul, window->capacity);
    lines.block = window->block;
    lines.is_out_of_memory = window->stop == STOPPED_BY_MEMORY;
    window->buffer = NULL;
    return lines;
}

void window_start_record(struct window *window, bool is_pinned, size_t limit)
{
    window->is_pinned = is_pinned;
    window->limit = limit;
    window->stop = NOT_STOPPED;
}

/* Moves the text to the front of a buffer that has room for a block after it. */
static bool make_room(struct window *window)
{
    window->refills++;
    ruler_across_lines(&window->first, window->text);
    if (window->buffer && window->text != window->buffer) {
        memmove(window->buffer, window->text, window->size + 1);
        window->text = window->first.at = window->buffer;
    }
    if (window->size + window->block < window->capacity)
        return true;

    /* It grows by an eighth, so that a large value is held little more than once. */
    const size_t capacity = window->size + window->size / 8 + 2 * window->block;
    char *const buffer = realloc(window->buffer, capacity);
    if (!buffer)
        return false;
    window->text = window->first.at = window->buffer = buffer;
    window->capacity = capacity;
    return true;
}

static void read_block(struct window *window)
{
    char *const block = window->buffer + window->size;
    const size_t got = bytes_read(&window->bytes, block, window->block);
    block[got] = '\0';
    const size_t before_nul = strlen(block);
    window->read_past_nul = got - before_nul;
    window->size += before_nul;
}

static enum window_stop reason_to_stop(const struct window *window)
{
    if (window->is_pinned)
        return STOPPED_BY_PIN;
    if (window->size > window->limit)
        return STOPPED_BY_LIMIT;
    if (window->read_past_nul > 0)
        return STOPPED_BY_NUL;
    return window->bytes.failed ? STOPPED_BY_ERROR : NOT_STOPPED;
}

bool window_read_more(struct window *window)
{
    const size_t old_size = window->size;
    while (window->size == old_size) {
        if (window->stop == NOT_STOPPED)
            window->stop = reason_to_stop(window);
        if (window->stop != NOT_STOPPED || window->bytes.ended)
            return false;
        if (make_room(window))
            read_block(window);
        else
            window->stop = STOPPED_BY_MEMORY;
    }
    return true;
}

struct position window_position(const struct window *window, size_t offset)
{
    struct ruler ruler = window->first;
    return ruler_across_lines(&ruler, window->text + offset);
}

bool window_check(const struct window *window, struct trouble *trouble)
{
    switch (window->stop) {
    case STOPPED_BY_NUL:
        return fail(trouble, window_position(window, window->size), NUL_IS_NOT_TEXT);
    case STOPPED_BY_MEMORY:
        return fail_memory(trouble);
    case STOPPED_BY_ERROR:
        return fail(trouble, NOWHERE, "cannot read: %s", strerror(window->bytes.error));
    default:
        return true;
    }
}

bool window_has_text_at(struct window *window, size_t offset, const char *text)
{
    while (*text != '\0' && window_byte(window, offset++) == *text)
        text++;
    return *text == '\0';
}

size_t window_skip_byte_order_marks(struct window *window, size_t offset)
{
    while (window_has_text_at(window, offset, BYTE_ORDER_MARK))
        offset += strlen(BYTE_ORDER_MARK);
    return offset;
}
