#include "bytes.h"

#include "../../unicode.h"

#include <errno.h>
#include <string.h>

static size_t read_raw(struct bytes *bytes, void *to, size_t size)
{
    errno = 0;
    const size_t got = bytes->ended ? 0 : fread(to, 1, size, bytes->file);
    if (got < size && !bytes->ended) {
        bytes->ended = true;
        bytes->failed = ferror(bytes->file) != 0;
        bytes->error = errno;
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
    }
    return (size_t)(end - to);
}

size_t bytes_read(struct bytes *bytes, char *to, size_t room)
{
    if (bytes->encoding == UTF8)
        return read_raw(bytes, to, room);
    if (bytes->encoding != UNKNOWN_ENCODING)
        return read_utf16(bytes, to, room);

    const size_t got = read_raw(bytes, to, 2);
    bytes->encoding = UTF8;
    if (got == 2 && memcmp(to, "\xFF\xFE", 2) == 0)
        bytes->encoding = UTF16_LITTLE;
    if (got == 2 && memcmp(to, "\xFE\xFF", 2) == 0)
        bytes->encoding = UTF16_BIG;
    return bytes->encoding == UTF8 ? got : 0;
}
