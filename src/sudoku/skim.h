/* The twins behind gridcheck_sudoku_skim. Each keeps its contract. */
#ifndef GRIDCHECK_SKIM_H
#define GRIDCHECK_SKIM_H

#include "gridcheck.h"

size_t gridcheck_skim_portable(const char *text, size_t stride, size_t count);

#if !defined(GRIDCHECK_PORTABLE) && defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define GRIDCHECK_AVX2 /* not on Windows, where gcc does not align its stack for AVX */
bool gridcheck_has_avx2(void);
size_t gridcheck_skim_avx2(const char *text, size_t stride, size_t count);
#endif

#endif
