/* What the two commands share: their files, their reporter and their score. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "options.h"
#include "report/report.h"

enum exit_status { STATUS_YES = 0, STATUS_NO = 1, STATUS_TROUBLE = 2, STATUS_UNDECIDED = 3 };

struct run {
    const struct options *options;
    const struct reporter *reporter;
    struct tally tally;
};

struct input {
    FILE *file;
    const char *name; /* as messages give it */
};

struct run run_of(const struct options *options);

/* Says why, if it cannot. */
bool input_open(struct input *input, struct run *run, const char *path);
void input_close(const struct input *input);

/* `file` may be NULL. */
void run_trouble(struct run *run, const char *file, const struct trouble *trouble);
void run_error(struct run *run, const char *file, gridcheck_status error);

/* Counts a yes, a no or an undecided. */
void run_count(struct run *run, gridcheck_status verdict);

enum exit_status run_status(const struct run *run);

void run_sudoku(struct run *run);
void run_wordsearch(struct run *run);

#endif
