/* A file's lines, ended by LF, CRLF or CR. Memory grows only with the longest line, and with what
 * the caller asks to keep. An *offset* counts bytes from the start of the file, as UTF-8. */
#ifndef READ_LINES_H
#define READ_LINES_H

#include "bytes.h"
#include "span.h"

#define MAX_LINE_BYTES ((size_t)64 << 20)
#define MOST_BYTES_AHEAD ((size_t)1 << 20)
#define KEEP_NOTHING UINT64_MAX

/* Whole lines, from one offset up to another. */
struct extent {
    uint64_t from, to;
};

struct lines {
    struct bytes bytes;
    uint64_t base;      /* the offset of the buffer's first byte */
    uint64_t keep_from; /* text from this offset on stays in the buffer */
    struct extent last; /* the last line given, with its ending */
    size_t last_length; /* without its ending */
    uint64_t number;    /* of that line */

    /* Called, unless it is NULL, before the text may move. */
    void (*before_refill)(void *owner);
    void *owner;
};

enum reading { READ_ONE, READ_END, READ_FAILED };

/* Takes over `bytes`, whose text must still start where the file does. */
struct lines lines_of(struct bytes bytes);

/* The lines of a text in memory, which a NUL must follow. It is not copied, and not freed. */
struct lines lines_of_text(struct span text);

/* The line lasts until the next call. Its ending, or a NUL, follows it in the buffer. */
enum reading lines_next(struct lines *lines, struct span *line, struct trouble *trouble);

/* Looks at a line that is still to come. `*ahead` starts at 0, and moves on with each call. The
 * last line stays in the buffer, but may move. Returns false at the end of the file, beyond
 * MOST_BYTES_AHEAD, and at trouble, which lines_next tells in its turn. */
bool lines_peek(struct lines *lines, size_t *ahead, struct span *line);

/* The line that lines_next gave last, wherever it now lies. */
struct span lines_last(const struct lines *lines);

/* Makes a string of the last line, where it lies. A text in memory is left as it is. */
struct span lines_end_in_nul(struct lines *lines, struct span line);

/* Passes over whole lines that the caller has read straight from the buffer. */
void lines_skip(struct lines *lines, size_t bytes, uint64_t count);

/* Of the ending at `end`, which is 0 at the end of the file. */
static inline size_t line_ending_bytes(const char *end)
{
    return 0U + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
}

static inline void lines_keep(struct lines *lines, uint64_t from)
{
    lines->keep_from = from;
}

/* The text at an offset in the last line, in what was kept, or in what has been read ahead. */
static inline const char *lines_at(const struct lines *lines, uint64_t offset)
{
    return lines->bytes.text + (size_t)(offset - lines->base);
}

/* What has been read beyond the last line. */
static inline struct span lines_ahead(const struct lines *lines)
{
    return (struct span){lines_at(lines, lines->last.to), lines->bytes.text + lines->bytes.filled};
}

#endif
