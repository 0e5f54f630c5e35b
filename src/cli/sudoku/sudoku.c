/* Grades the boards of whole files, or hands their records to sudoku_fields.c. */
#include "sudoku.h"

#include "batches.h"
#include "sudoku_fields.h"

struct checker {
    struct grader grader;
    struct sudoku_fields fields;
};

/* A file under way, without --field. */
struct board_file {
    struct grader *grader;
    struct origin origin;
    bool has_boards;
    bool lines_are_due;     /* --print waits for them, even once the run has stopped */
    bool lines_have_failed; /* something has, on those lines */
};

/* The file could not be read, or not to its end. If it was to hold an answer and has given none,
 * that is one unreadable board. */
static void take_file_trouble(struct grader *grader, const char *file,
                              const struct trouble *trouble, bool has_boards)
{
    const bool holds_answer = grader->puzzles || grader->run->options->given[OPTION_LAST];
    if (holds_answer && !has_boards)
        grade_missing(grader, file, trouble);
    else
        run_trouble(grader->run, file, trouble);
}

static void take_entry(struct board_file *file, const struct entry *entry)
{
    struct run *const run = file->grader->run;
    switch (entry->kind) {
    case ENTRY_LINES:
        if (file->lines_have_failed == run->options->print_failed)
            run->reporter->lines(entry->lines, entry->is_grid);
        file->lines_have_failed = false;
        file->lines_are_due = false;
        break;
    case ENTRY_TROUBLE:
        take_file_trouble(file->grader, file->origin.file, &entry->trouble, file->has_boards);
        file->lines_have_failed = file->lines_are_due;
        file->has_boards = true;
        break;
    case ENTRY_BOARD:
    case ENTRY_UNREADABLE:
        if (!grade(file->grader, &file->origin, entry))
            file->lines_have_failed = true;
        file->lines_are_due = run->reporter->lines != NULL;
        file->has_boards = true;
        break;
    }
}

static void check_boards(struct grader *grader, const char *name, struct sudoku_reader *reader)
{
    struct board_file file = {.grader = grader, .origin = {.file = name}};
    struct checked_batch checked = {0};
    for (;;) {
        const bool goes_on = run_goes_on(grader->run);
        const struct entry *const entry =
            goes_on || file.lines_are_due ? sudoku_next(reader) : NULL;
        if (!entry)
            return;
        if (goes_on || entry->kind == ENTRY_LINES)
            take_entry(&file, entry);
        skip_valid_records(&checked, grader, name, reader);
    }
}

static struct sudoku_job job_of(const struct run *run)
{
    const struct options *const options = run->options;
    struct sudoku_job job = {.pairs = options->given[OPTION_PAIRS] != NULL,

                             .by_line = options->given[OPTION_LINE_BUFFERED] != NULL};
    if (run->reporter->lines)
        job.lines = options->print_failed ? LINES_OF_TROUBLE_TOO : LINES_OF_BOARDS;
    return job;
}

static void take_unopened(void *command, const char *name, const struct trouble *trouble)
{
    struct checker *const checker = command;
    take_file_trouble(&checker->grader, name, trouble, false);
}

static void take_file(void *command, const struct input *input)
{
    struct checker *const checker = command;
    const struct run *const run = checker->grader.run;
    if (run->options->given[OPTION_LAST]) {
        grade_reply(&checker->fields, &checker->grader, input);
        return;
    }
    const struct sudoku_job job = job_of(run);
    struct sudoku_reader *const reader =
        sudoku_reader_new(lines_of(input->file, job.by_line), &run->options->format, job);
    if (reader) {
        check_boards(&checker->grader, input->name, reader);
    } else {
        struct trouble trouble;
        fail_memory(&trouble);
        take_unopened(checker, input->name, &trouble);
    }
    sudoku_reader_free(reader);
}

static void take_records(void *command, struct record_file *file)
{
    struct checker *const checker = command;
    grade_records(&checker->fields, &checker->grader, file);
}

static bool take_title(void *command, struct span title, struct trouble *trouble)
{
    struct checker *const checker = command;
    return check_title(&checker->fields, &checker->grader.run->options->format, title, trouble);
}

void run_sudoku(struct run *run)
{
    struct checker checker = {0};
    if (grader_open(&checker.grader, run)) {
        visit_files(
            run, &(struct visitor){&checker, take_file, take_records, take_unopened, take_title});
        grader_finish(&checker.grader);
    }
    grader_close(&checker.grader);
    sudoku_fields_free(&checker.fields);
    if (run->reporter->summary)
        run->reporter->summary(&run->tally);
}
