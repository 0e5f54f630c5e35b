#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "reading.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline struct span span_of_data(const uint8_t *data, size_t size)
{
    return (struct span){(const char *)data, (const char *)data + size};
}

/* Varies with the input, so that blocks end everywhere. */
static inline size_t small_block(size_t size)
{
    return 4 + size % 61;
}

/* Frees both readings. */
static inline void require_same(char *one, char *other)
{
    if (strcmp(one, other) != 0) {
        fprintf(stderr, "read as\n%s\nand as\n%s\n", one, other);
        abort();
    }
    free(one);
    free(other);
}

#endif
