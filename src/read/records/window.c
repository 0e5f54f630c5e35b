/* Reads a file a block at a time, and keeps all of the record under way. */
#include "window.h"

struct window window_of(struct bytes bytes)
{
    return (struct window){bytes, .text = bytes.text, .first = {bytes.text, {1, 1}}};
}

void window_start_record(struct window *window, bool is_pinned, size_t limit)
{
    window->is_pinned = is_pinned;
    window->limit = limit;
    window->stop = NOT_STOPPED;
}

/* Drops the records that have been given. */
static void read_block(struct window *window)
{
    ruler_across_lines(&window->first, window->text);
    bytes_refill(&window->bytes, (size_t)(window->text - window->bytes.text));
    window->text = window->first.at = window->bytes.text;
    window->size += strlen(window->text + window->size);
}

static enum window_stop reason_to_stop(const struct window *window)
{
    const struct bytes *const bytes = &window->bytes;
    if (window->is_pinned)
        return STOPPED_BY_PIN;
    if (window->size > window->limit)
        return STOPPED_BY_LIMIT;
    if (window->text + window->size < bytes->text + bytes->filled)
        return STOPPED_BY_NUL;
    return bytes->failed || bytes->is_out_of_memory ? STOPPED_BY_ERROR : NOT_STOPPED;
}

bool window_read_more(struct window *window)
{
    const size_t old_size = window->size;
    while (window->size == old_size) {
        if (window->stop == NOT_STOPPED)
            window->stop = reason_to_stop(window);
        if (window->stop != NOT_STOPPED || window->bytes.ended)
            return false;
        read_block(window);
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
    if (window->stop == STOPPED_BY_NUL)
        return fail_nul(trouble, window_position(window, window->size));
    return window->stop != STOPPED_BY_ERROR || fail_to_read(&window->bytes, trouble);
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
