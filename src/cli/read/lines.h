/* Step 2, lines: ended by LF, CRLF or CR. Memory grows only with the longest line. */
#ifndef READ_LINES_H
#define READ_LINES_H

#include "bytes.h"
#include "span.h"

#define MAX_LINE_BYTES ((size_t)64 << 20)

struct lines {
    struct bytes bytes;
    size_t block; /* bytes to read at once; tests shrink it, to BYTES_LEAST_ROOM at the least */
    char *buffer;
    size_t capacity;
    size_t next;     /* where the next line starts */
    size_t filled;   /* a NUL stands here */
    uint64_t number; /* of the last line given */
};

enum reading { READ_ONE, READ_END, READ_FAILED };

/* Does not take over `file`. */
struct lines lines_of(FILE *file);
void lines_free(struct lines *lines);

/* The line lasts until the next call. Its ending, or a NUL, follows it in the buffer. */
enum reading lines_next(struct lines *lines, struct span *line, struct trouble *trouble);

/* A pointer into the last line that may be written through, up to and including its end. */
static inline char *lines_edit(struct lines *lines, const char *at)
{
    return lines->buffer + (at - lines->buffer);
}

#endif
