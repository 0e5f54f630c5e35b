/* A file as UTF-8, a block at a time, whatever its encoding. */
#ifndef READ_BYTES_H
#define READ_BYTES_H

#include <stdbool.h>
#include <stdio.h>

enum { BYTES_LEAST_ROOM = 4 };

struct bytes {
    FILE *file;
    enum { UNKNOWN_ENCODING, UTF8, UTF16_LITTLE, UTF16_BIG } encoding;
    bool by_line; /* stop at the end of a line, since the next may be long in coming */
    bool ended;
    bool failed;
    int error; /* errno, once failed */
};

/* Fills at most `room` bytes and returns how many. That may be none before the file has `ended`.
 * Broken UTF-16 comes out as a byte that is not UTF-8. */
size_t bytes_read(struct bytes *bytes, char *to, size_t room);

#endif
