/* The calls between the files of this folder. */
#ifndef GRIDCHECK_CHECKS_H
#define GRIDCHECK_CHECKS_H

#include "units.h"

/* The plain validator: is the board free of repeats? Each cell is from 0 to the side. */
bool gridcheck_private_obeys_rule(const uint8_t *cells, unsigned box_rows, unsigned box_columns);

/* Turns `side` * `side` characters into cells. Returns false if one is no cell. */
bool gridcheck_private_read_cells(const char *restrict text, unsigned side,
                                  uint8_t *restrict cells);

/* gridcheck_sudoku_check for a board as text, with `asked` complete. It searches only if
 * `solutions` are not known, and then fills them in. */
gridcheck_status gridcheck_private_check_text(const char *board, const char *puzzle,
                                              gridcheck_sudoku_options asked,
                                              gridcheck_solutions *solutions,
                                              gridcheck_sudoku_report *report);

struct solutions {
    unsigned count; /* 0, 1, or 2 for several */
    uint8_t boards[2][MAX_SUDOKU_CELLS];
};

/* Finds up to two solutions of `puzzle`. Returns false if that takes over `max_steps`. */
bool gridcheck_private_solve(const struct units *units, const uint8_t *puzzle, uint64_t max_steps,
                             struct solutions *found);

/* Faster twins of those, for many 9x9 boards given as text. A board that they leave in doubt goes
 * to the plain code. */

/* The rule is checked for this many boards at once, so that the answer is a bit for each. */
enum { GROUP = 32 };

/* A bit for each board. */
struct faults {
    uint32_t any; /* it is misspelled, or breaks the rule */
    uint32_t misspelled;
};

/* For `count` boards, from 1 to GROUP. */
struct faults gridcheck_private_faults_by_tally(const char *const boards[], size_t count);

#if !defined(GRIDCHECK_PORTABLE) && defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32)
#define GRIDCHECK_AVX2 /* not on Windows, where gcc does not align its stack for AVX */

/* The other two may be called only if this is true. */
bool gridcheck_private_has_avx2(void);

/* Gives the same answer as the tally. */
struct faults gridcheck_private_faults_in_lanes(const char *const boards[], size_t count);

/* Searches each puzzle whose verdict is GRIDCHECK_YES, which must be well spelled. The verdict
 * becomes no unless it has exactly one solution, or undecided if the search takes too long.
 * `solutions` may be NULL. */
void gridcheck_private_prove_unique(const char *const puzzles[], size_t count,
                                    gridcheck_status verdicts[], gridcheck_solutions solutions[]);
#endif

#endif
