/* A table of files, each with what a reader must make of it; see reads_as. */
#ifndef TESTS_EXAMPLES_H
#define TESTS_EXAMPLES_H

#include "reading.h"
#include "testing.h"

static inline void assert_examples(char *(*read)(struct span, size_t),
                                   const char *const examples[][2], size_t count)
{
    bool all_right = true;
    for (size_t i = 0; i < count; i++)
        all_right &= check_reading(examples[i][0], read(span_of(examples[i][0]), USUAL_BLOCK),
                                   examples[i][1]);
    assert_true(all_right);
}

#endif
