/* Matches each sudoku with its puzzle, if it has one, asks the library, and reports. */
#ifndef CLI_SUDOKU_GRADER_H
#define CLI_SUDOKU_GRADER_H

#include "cli/run.h"
#include "read/sudoku/collection/reader.h"

struct grader {
    struct run *run;
    struct input puzzle_file;      /* of --solves */
    struct sudoku_reader *puzzles; /* NULL without that */
};

/* Tells its trouble and returns false if it fails. Close it either way. */
bool grader_open(struct grader *grader, struct run *run);
void grader_close(struct grader *grader);

/* `board` is readable or not. Either way it uses up a puzzle of --solves, so that the later boards
 * meet their own. Returns true if it is valid. */
bool grade(struct grader *grader, const struct origin *origin, const struct entry *board);

/* Counts an answer that is missing, with its whole file, as an unreadable one. */
void grade_missing(struct grader *grader, const char *file, const struct trouble *trouble);

/* Tells of any puzzle of --solves that is left without an answer. */
void grader_finish(struct grader *grader);

#endif
