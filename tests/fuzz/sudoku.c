/* A file reads the same whatever the block size, and with or without the fast path. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span bytes = bytes_of(data, size);
    const struct sudoku_format format = size % 4 == 0 ? format_of(2, 5) : format_of(2, 2);
    uint64_t skimmed = 0;
    require_same(read_sudokus(bytes, &format, 4096),
                 read_sudokus(bytes, &format, small_block(size)));
    require_same(judge_sudokus(bytes, 4096, NULL), judge_sudokus(bytes, 4096, &skimmed));
    return 0;
}
