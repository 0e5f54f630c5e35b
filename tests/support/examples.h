/* A table of files, each with what a reader must make of it; see reads_as. */
#ifndef TESTS_EXAMPLES_H
#define TESTS_EXAMPLES_H

#include "reading.h"
#include "testing.h"

static inline void assert_examples(char *(*read)(struct span, size_t),
                                   const char *const examples[][2], size_t count)
{
    bool all_right = true;
    for (size_t i = 0; i < count; i++) {
        char *const actual = read(span_of(examples[i][0]), USUAL_BLOCK);
        if (!reads_as(actual, examples[i][1])) {
            print_error("%s\nwas read as\n%s not as %s\n\n", examples[i][0], actual,
                        examples[i][1]);
            all_right = false;
        }
        free(actual);
    }
    assert_true(all_right);
}

#endif
