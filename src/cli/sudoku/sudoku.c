/* Has each file read into the grader's batch: as a whole, as one reply, or record by record. */
#include "sudoku.h"

#include "fields.h"

#include <stdlib.h>

struct checker {
    struct grader grader;
    struct sudoku_fields fields;
};

static void take_unopened(void *command, const char *name, const struct trouble *trouble)
{
    struct grader *const grader = &((struct checker *)command)->grader;
    struct entry entry;
    entry_of_trouble(&entry, trouble, BAD_RECORD, 0);
    grader_start_file(grader, name, NULL);
    batch_add(&grader->batch, NULL, NULL, &(struct board_source){.entry = &entry});
    batch_release(&grader->batch);
}

static struct sudoku_job job_of(const struct run *run)
{
    struct sudoku_job job = {.pairs = run->options->given[OPTION_PAIRS] != NULL};
    if (run->reporter->lines)
        job.lines = run->options->print_failed ? LINES_OF_TROUBLE_TOO : LINES_OF_BOARDS;
    return job;
}

static void take_file(void *command, const struct input *input)
{
    struct checker *const checker = command;
    struct grader *const grader = &checker->grader;
    const char *const *const given = grader->run->options->given;
    grader_start_file(grader, input->name, NULL);
    if (given[OPTION_LAST]) {
        grade_reply(&checker->fields, grader, input->file);
        return;
    }
    struct sudoku_reader *const reader =
        sudoku_reader_new(window_of(bytes_of(input->file, given[OPTION_LINE_BUFFERED] != NULL)),
                          job_of(grader->run), &grader->batch);
    if (!reader) {
        struct trouble trouble;
        fail_memory(&trouble);
        take_unopened(checker, input->name, &trouble);
        return;
    }
    while (!grader->has_stopped && sudoku_read_on(reader))
        continue;
    batch_release(&grader->batch);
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
    return check_title(&checker->fields, checker->grader.run->options->formats, title, trouble);
}

/* Each record has had its own message, and none of those may name the true cause. */
static void advise_of_size(struct run *run, const struct grader *grader)
{
    const struct tally *const tally = &run->tally;
    const bool has_read_board = tally->yes + tally->no + tally->undecided > 0;
    if (!run->options->given[OPTION_FIELD] || has_read_board || grader->bad_fields < 2)
        return;
    struct trouble trouble;
    fail(&trouble, NOWHERE, "no record has a board of this size; for another, give --box");
    run_trouble(run, NULL, &trouble);
}

void run_sudoku(struct run *run)
{
    struct checker *const checker = calloc(1, sizeof *checker);
    if (!checker) {
        run_error(run, NULL, GRIDCHECK_NO_MEMORY);
        return;
    }
    struct grader *const grader = &checker->grader;
    grader->run = run;
    grader->puzzles = run->options->given[OPTION_SOLVES] ? puzzles_open(run) : NULL;
    if (!run->tally.trouble) {
        visit_files(run,
                    &(struct visitor){checker, take_file, take_records, take_unopened, take_title});
        if (grader->puzzles && run_goes_on(run))
            puzzles_finish(grader->puzzles);
        advise_of_size(run, grader);
    }
    puzzles_close(grader->puzzles);
    free(checker->fields.text.text);
    free(checker);
    if (run->reporter->summary)
        run->reporter->summary(&run->tally, OF_BOARDS);
}
