/* Reads bytes, by the block or by the line, and turns UTF-16 into UTF-8. */
#include "bytes.h"

#include "unicode.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct bytes bytes_of(FILE *file, bool by_line)
{
    return (struct bytes){file, .by_line = by_line, .block = (size_t)128 << 10, .text = ""};
}

void bytes_free(struct bytes *bytes)
{
    free(bytes->buffer);
    bytes->text = bytes->buffer = NULL;
}

static void note_end(struct bytes *bytes)
{
    bytes->ended = true;
    bytes->failed = ferror(bytes->file) != 0;
    bytes->error = errno;
}

static size_t read_raw(struct bytes *bytes, void *to, size_t size)
{
    if (bytes->ended)
        return 0;
    errno = 0;
    const size_t got = fread(to, 1, size, bytes->file);
    if (got < size)
        note_end(bytes);
    return got;
}

/* On a pipe or a terminal, fread would wait for all `room` bytes. */
static size_t read_to_newline(struct bytes *bytes, char *to, size_t room)
{
    size_t got = 0;
    errno = 0;
    for (int byte = 0; got < room && byte != '\n' && !bytes->ended;) {
        byte = getc(bytes->file);
        if (byte == EOF)
            note_end(bytes);
        else
            to[got++] = (char)byte;
    }
    return got;
}

/* Half a unit at the end of the file is NOT_UTF8. */
static bool read_unit(struct bytes *bytes, uint32_t *unit)
{
    unsigned char pair[2] = {0, 0};
    const size_t got = read_raw(bytes, pair, 2);
    const bool big = bytes->encoding == UTF16_BIG;
    *unit = got == 2 ? (uint32_t)pair[!big] << 8 | pair[big] : NOT_UTF8;
    return got > 0;
}

static size_t read_utf16(struct bytes *bytes, char *to, size_t room)
{
    char *end = to;
    uint32_t unit = 0;
    while ((size_t)(end - to) + BYTES_LEAST_ROOM <= room && read_unit(bytes, &unit)) {
        uint32_t low = 0;
        if (unit < 0xD800 || unit > 0xDBFF || !read_unit(bytes, &low))
            end = utf8_put(end, unit);
        else if (join_surrogates(unit, low) != NOT_UTF8)
            end = utf8_put(end, join_surrogates(unit, low));
        else
            end = utf8_put(utf8_put(end, NOT_UTF8), low);
        if (bytes->by_line && end[-1] == '\n')
            break;
    }
    return (size_t)(end - to);
}

static size_t read_block(struct bytes *bytes, char *to, size_t room)
{
    if (bytes->encoding == UTF8)
        return bytes->by_line ? read_to_newline(bytes, to, room) : read_raw(bytes, to, room);
    if (bytes->encoding != UNKNOWN_ENCODING)
        return read_utf16(bytes, to, room);

    const size_t got = read_raw(bytes, to, 2);
    bytes->encoding = UTF8;
    if (got == 2 && memcmp(to, "\xFF\xFE", 2) == 0)
        bytes->encoding = UTF16_LITTLE;
    if (got == 2 && memcmp(to, "\xFE\xFF", 2) == 0)
        bytes->encoding = UTF16_BIG;
    if (bytes->encoding != UTF8)
        return 0;
    /* Filling the first block keeps the later ones in step with the system's. */
    return bytes->by_line ? got : got + read_raw(bytes, to + got, room - got);
}

void bytes_refill(struct bytes *bytes, size_t dropped)
{
    bytes->refills++;
    bytes->filled -= dropped;
    if (dropped > 0)
        memmove(bytes->buffer, bytes->buffer + dropped, bytes->filled + 1);
    if (bytes->filled + bytes->block >= bytes->capacity) {
        /* It grows by an eighth, so that a large text is held little more than once. */
        const size_t capacity = bytes->filled + bytes->filled / 8 + 2 * bytes->block;
        char *const buffer = realloc(bytes->buffer, capacity);
        bytes->is_out_of_memory = !buffer;
        if (!buffer)
            return;
        bytes->text = bytes->buffer = buffer;
        bytes->capacity = capacity;
    }
    bytes->filled += read_block(bytes, bytes->buffer + bytes->filled, bytes->block);
    bytes->buffer[bytes->filled] = '\0';
}

bool fail_to_read(const struct bytes *bytes, struct trouble *trouble)
{
    if (bytes->is_out_of_memory)
        return fail_memory(trouble);
    return fail(trouble, NOWHERE, "cannot read: %s", strerror(bytes->error));
}
