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

/* ---- Faster twins of those, for many 9x9 boards as text, with one in each lane of a vector. A
 * board that they leave in doubt goes to the plain code. ---- */

enum { MOST_LANES = 32 };

/* A bit for each board. */
struct faults {
    uint32_t any; /* it has an illegal cell, or breaks the rule */
    uint32_t illegal;
};

/* For `count` boards, from 1 to MOST_LANES. */
typedef struct faults fault_finder(const char *const boards[], size_t count);

/* Searches each puzzle whose verdict is GRIDCHECK_YES, whose cells must be legal. The verdict
 * becomes no unless it has exactly one solution, or undecided if the search takes too long.
 * `solutions` may be NULL. */
typedef void unique_prover(const char *const puzzles[], size_t count, gridcheck_status verdicts[],
                           gridcheck_solutions solutions[]);

struct lanes {
    fault_finder *find_faults; /* NULL if this compiler or processor has no vectors */
    unique_prover *prove_unique;
};

#if defined(__GNUC__) || defined(__clang__)
#define GRIDCHECK_LANES
fault_finder gridcheck_private_find_faults_128;
unique_prover gridcheck_private_prove_unique_128;
#endif

/* Not on Windows, where gcc does not align its stack for AVX. */
#if defined(GRIDCHECK_LANES) && defined(__x86_64__) && !defined(_WIN32) && \
    !defined(GRIDCHECK_PORTABLE)
#define GRIDCHECK_AVX2
fault_finder gridcheck_private_find_faults_256;
unique_prover gridcheck_private_prove_unique_256;
#endif

#endif
