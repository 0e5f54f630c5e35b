/* The lanes over again, 256 bits wide. */
#include "checks.h"

#ifdef GRIDCHECK_AVX2
#define WIDE_LANES
#include "lanes_rule.c"   /* NOLINT(bugprone-suspicious-include) */
#include "lanes_unique.c" /* NOLINT(bugprone-suspicious-include) */
#endif
