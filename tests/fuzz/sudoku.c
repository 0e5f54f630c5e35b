/* A file reads the same whatever the block size, and with or without the quick way. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span bytes = span_of_data(data, size);
    const struct sudoku_format format = size % 4 == 0   ? format_of(2, 5)
                                        : size % 4 == 1 ? format_of(3, 3)
                                                        : format_of(2, 2);
    const struct sudoku_job job = {.pairs = size % 5 == 0, .lines = size % 3};
    const struct sudoku_job without_lines = {.pairs = job.pairs};
    require_same(read_sudokus(bytes, &format, without_lines, 4096),
                 read_sudokus(bytes, &format, without_lines, small_block(size)));
    free(read_sudokus(bytes, &format, job, small_block(size)));

    /* The first half several times and then the whole, so that there is a listing, and text like
     * it. */
    struct buffer file = {NULL, 0};
    for (int i = 0; i < 5; i++)
        append_bytes(&file, data, size / 2);
    append_bytes(&file, data, size);
    append_bytes(&file, data, size);
    const struct span set = {file.bytes, file.bytes + file.size};
    struct sudoku_job scanned = job;
    scanned.scans_all = true;
    uint64_t quick = 0;
    require_same(read_data_set(set, &format, scanned, 1 << 20, &quick),
                 read_data_set(set, &format, job, 1 << 20, &quick));
    free(file.bytes);
    return 0;
}
