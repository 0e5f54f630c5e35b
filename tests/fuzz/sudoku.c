/* A file reads the same whatever the block size, and with or without the fast path. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span bytes = bytes_of(data, size);
    const struct sudoku_format format = size % 4 == 0   ? format_of(2, 5)
                                        : size % 4 == 1 ? format_of(3, 3)
                                                        : format_of(2, 2);
    const struct sudoku_job job = {.pairs = size % 5 == 0, .lines = size % 3};
    require_same(read_sudokus(bytes, &format, job, 4096),
                 read_sudokus(bytes, &format, job, small_block(size)));

    /* The first half several times and then the whole, so that there is a template, and text like
     * it. */
    struct buffer file = {NULL, 0};
    for (int i = 0; i < 5; i++)
        append_bytes(&file, data, size / 2);
    append_bytes(&file, data, size);
    append_bytes(&file, data, size);
    const struct span set = {file.bytes, file.bytes + file.size};
    uint64_t batched = 0;
    require_same(read_data_set(set, job, 8192, NULL), read_data_set(set, job, 8192, &batched));
    free(file.bytes);
    return 0;
}
