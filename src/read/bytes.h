/* A file as UTF-8, whatever its encoding, in a buffer that slides along it a block at a time. */
#ifndef READ_BYTES_H
#define READ_BYTES_H

#include "trouble.h"

#include <stdio.h>

enum { BYTES_LEAST_ROOM = 4 };

struct bytes {
    FILE *file;
    enum { UNKNOWN_ENCODING, UTF8, UTF16_LITTLE, UTF16_BIG } encoding;
    bool by_line; /* stop at the end of a line, since the next may be long in coming */
    size_t block; /* bytes to read at once; tests shrink it, to BYTES_LEAST_ROOM at the least */

    const char *text; /* in the buffer, unless nothing has been read into that */
    size_t filled;    /* a NUL stands here */
    char *buffer;
    size_t capacity;
    uint64_t refills; /* each may move the text */

    bool ended, failed, is_out_of_memory;
    int error; /* errno, once failed */
};

/* Does not take over `file`. With `by_line`, never waits for more than the next line. */
struct bytes bytes_of(FILE *file, bool by_line);
void bytes_free(struct bytes *bytes);

/* Drops so many bytes from the front of the text, and reads a block after the rest. That may be
 * empty before the file has `ended`. Broken UTF-16 comes out as a byte that is not UTF-8. */
void bytes_refill(struct bytes *bytes, size_t dropped);

/* For bytes that have `failed`, or run out of memory. */
bool fail_to_read(const struct bytes *bytes, struct trouble *trouble);

#endif
