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
    int write_error; /* errno when stdout first failed, or 0 */
};

struct input {
    FILE *file;
    const char *name; /* as messages give it */
};

struct run run_of(const struct options *options);

/* `input` has its name even if this fails. */
bool input_open(struct input *input, const char *path, struct trouble *trouble);
void input_close(const struct input *input);

/* `file` may be NULL. */
void run_trouble(struct run *run, const char *file, const struct trouble *trouble);
void run_trouble_in(struct run *run, const struct origin *origin, const struct trouble *trouble);
void run_refuse(struct run *run, const char *file, const char *message);

/* Counts a yes, a no or an undecided, and explains the last. */
void run_count(struct run *run, gridcheck_status verdict, const struct origin *origin,
               struct position position, const char *subject);

/* Called after each result, or batch of them. False once a write has failed, or --stop-early says
 * so. */
bool run_goes_on(struct run *run);

/* Writes what is left of the output, and returns the exit status. */
enum exit_status run_finish(struct run *run);

/* In platform.c. `path` is UTF-8. */
FILE *open_to_read(const char *path);

#ifdef _WIN32
/* Makes the standard streams binary. Returns the arguments as UTF-8, or NULL if out of memory. */
char **start_on_windows(int argc, wchar_t *wide[]);
#endif

#endif
