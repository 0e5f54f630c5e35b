/* The lanes of each width, so that a test can try the narrow ones where a run would take the wide.
 */
#ifndef TESTS_WIDTHS_H
#define TESTS_WIDTHS_H

#include "lib/sudoku/checks.h"

static const struct lanes WIDTHS[] = {
    {gridcheck_private_find_faults_128, gridcheck_private_prove_unique_128},
#ifdef GRIDCHECK_AVX2
    {gridcheck_private_find_faults_256, gridcheck_private_prove_unique_256},
#endif
};

/* How many of those this processor can run. */
static inline size_t count_widths(void)
{
#ifdef GRIDCHECK_AVX2
    if (__builtin_cpu_supports("avx2"))
        return 2;
#endif
    return 1;
}

#endif
