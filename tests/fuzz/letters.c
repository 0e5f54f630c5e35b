/* A file reads the same whatever the block size, and the library accepts every board read. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct span bytes = span_of_data(data, size);
    require_same(read_letters(bytes, 4096), read_letters(bytes, small_block(size)));
    require_same(read_own_words(bytes, 4096), read_own_words(bytes, BY_LINE));
    return 0;
}
