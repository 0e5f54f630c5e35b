/* Faster twins of the plain validator and of the solver, for many 9x9 boards given as text.
 * They only ever vouch for a board. One that they do not vouch for goes to the plain code. */
#ifndef GRIDCHECK_TWINS_H
#define GRIDCHECK_TWINS_H

#include "gridcheck.h"

/* The rule is checked for this many boards at once, so that the answer is a bit for each. */
enum { GROUP = 32 };

/* Has a bit for each of `count` boards, from 1 to GROUP, that is misspelled or breaks the rule. */
uint32_t gridcheck_private_faults_by_tally(const char *const boards[], size_t count);

#if !defined(GRIDCHECK_PORTABLE) && defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define GRIDCHECK_AVX2 /* not on Windows, where gcc does not align its stack for AVX */

/* The other two may be called only if this is true. */
bool gridcheck_private_has_avx2(void);

/* Gives the same answer as the tally. */
uint32_t gridcheck_private_faults_in_lanes(const char *const boards[], size_t count);

/* Searches each puzzle whose verdict is GRIDCHECK_YES, which must be well spelled. The verdict
 * stays if the puzzle is shown to have exactly one solution, and is otherwise made undecided. */
void gridcheck_private_prove_unique(const char *const puzzles[], size_t count,
                                    gridcheck_status verdicts[]);
#endif

#endif
