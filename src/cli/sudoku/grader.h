/* Takes each batch of sudokus, wherever it came from: gives the boards their puzzles, asks the
 * library about all at once, and reports. */
#ifndef CLI_SUDOKU_GRADER_H
#define CLI_SUDOKU_GRADER_H

#include "cli/files.h"
#include "puzzles.h"

/* Start with the first two set, and the rest zero. */
struct grader {
    struct run *run;
    struct puzzle_file *puzzles; /* of --solves, or NULL */
    uint64_t bad_fields; /* how many sound records have a board or puzzle that cannot be read */

    /* Of the file under way. */
    struct origin origin;
    struct record_file *records; /* under --field */
    bool has_given_board;        /* readable or not */
    bool has_stopped;

    /* The latest lines, for --print. The next board may stand on them too. */
    struct span held_lines;
    bool are_grid, have_failed;

    struct batch batch;
    struct next_puzzle next_puzzles[BATCH_BOARDS];
    gridcheck_status verdicts[BATCH_BOARDS];
    gridcheck_solutions solutions[BATCH_BOARDS];
    gridcheck_sudoku_report report;
};

/* Boards then go into the grader's batch, which must be released at the file's end. */
void grader_start_file(struct grader *grader, const char *name, struct record_file *records);

/* The cells of the puzzle that --solves has for the next answer, or NULL. Empties the batch. */
const char *grader_next_puzzle(struct grader *grader);

#endif
