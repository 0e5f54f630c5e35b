/* The part of a file that is in memory: the record under way, and what has been read after it.
 *
 *     buffer           text                      text + size
 *       | records given | the record under way ... | NUL
 *
 * Reading more may move the text, so a parser counts in offsets from `text`. */
#ifndef READ_RECORDS_WINDOW_H
#define READ_RECORDS_WINDOW_H

#include "read/lines.h"

/* Why the window last gave no more text. A parser takes each for the end of the file, and its
 * caller then looks here. */
enum window_stop {
    NOT_STOPPED,
    STOPPED_BY_PIN,
    STOPPED_BY_LIMIT,
    STOPPED_BY_NUL,
    STOPPED_BY_ERROR /* or by lack of memory */
};

struct window {
    struct bytes bytes;
    size_t limit; /* of one record */
    const char *text;
    size_t size;        /* as far as a NUL, which may be the file's own */
    struct ruler first; /* at the start of the buffer */
    bool is_pinned;     /* records that were given point into the buffer, so it must not move */
    enum window_stop stop;
};

/* `bytes` is new. Until the window has been passed over any text, they may yet be read as lines. */
struct window window_of(struct bytes bytes);

/* Makes the text longer, or returns false. */
bool window_read_more(struct window *window);

/* Makes ready for the next record, with the text pinned or free to move. */
void window_start_record(struct window *window, bool is_pinned, size_t limit);

/* Tells why the window stopped, if that is the end of reading: by a NUL or an error. */
bool window_check(const struct window *window, struct trouble *trouble);

/* The position of an offset. It counts from the start of the buffer, so it is for rare use. */
struct position window_position(const struct window *window, size_t offset);

/* NUL at the end of the file. */
static inline char window_byte(struct window *window, size_t offset)
{
    while (offset >= window->size) {
        if (!window_read_more(window))
            return '\0';
    }
    return window->text[offset];
}

/* The offset of the next byte that is one of `stops`, or of the end of the file. */
static inline size_t window_find(struct window *window, size_t offset, const char *stops)
{
    do
        offset += strcspn(window->text + offset, stops);
    while (offset == window->size && window_read_more(window));
    return offset;
}

/* The offset of the next byte that is not one of `bytes`. */
static inline size_t window_skip(struct window *window, size_t offset, const char *bytes)
{
    while (is_one_of((unsigned char)window_byte(window, offset), bytes))
        offset++;
    return offset;
}

bool window_has_text_at(struct window *window, size_t offset, const char *text);

/* These give the offset after what they name, or `offset` if that does not stand there. */
size_t window_skip_byte_order_marks(struct window *window, size_t offset);

static inline size_t window_skip_line_ending(struct window *window, size_t offset)
{
    if (window_byte(window, offset) == '\r')
        offset++;
    if (window_byte(window, offset) == '\n')
        offset++;
    return offset;
}

/* The offset of the line after the one that `offset` is in. */
static inline size_t window_next_line(struct window *window, size_t offset)
{
    return window_skip_line_ending(window, window_find(window, offset, "\r\n"));
}

static inline struct span window_span(const struct window *window, size_t from, size_t to)
{
    return (struct span){window->text + from, window->text + to};
}

/* Moves the start of the text on. */
static inline void window_pass(struct window *window, size_t bytes)
{
    window->text += bytes;
    window->size -= bytes;
}

#endif
