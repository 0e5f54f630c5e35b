/* Gives the verdict on one sudoku at a time, wherever it came from. */
#include "grader.h"

bool grader_open(struct grader *grader, struct run *run)
{
    const struct options *const options = run->options;
    const char *const path = options->given[OPTION_SOLVES];
    const struct sudoku_job job = {.by_line = options->given[OPTION_LINE_BUFFERED] != NULL};
    struct trouble trouble;
    *grader = (struct grader){.run = run};
    if (!path)
        return true;
    if (input_open(&grader->puzzle_file, path, &trouble)) {
        grader->puzzles = sudoku_reader_new(lines_of(grader->puzzle_file.file, job.by_line),
                                            &options->format, job);
        if (grader->puzzles)
            return true;
        fail_memory(&trouble);
    }
    run_trouble(run, grader->puzzle_file.name, &trouble);
    return false;
}

void grader_close(struct grader *grader)
{
    sudoku_reader_free(grader->puzzles);
    input_close(&grader->puzzle_file);
}

/* The next puzzle, readable or not, or NULL if there is none. */
static const struct entry *next_puzzle(struct grader *grader)
{
    if (!grader->puzzles)
        return NULL;
    const char *const file = grader->puzzle_file.name;
    for (const struct entry *entry = NULL; (entry = sudoku_next(grader->puzzles));) {
        if (entry->kind != ENTRY_BOARD)
            run_trouble(grader->run, file, &entry->trouble);
        if (stands_for_board(entry))
            return entry;
    }
    return NULL;
}

/* `puzzle` may be NULL. */
static bool check_board(struct grader *grader, const struct origin *origin,
                        const struct entry *board, const uint8_t *puzzle)
{
    struct run *const run = grader->run;
    gridcheck_sudoku_options asked = run->options->sudoku;
    asked.puzzle = puzzle;
    gridcheck_sudoku_report report;
    const gridcheck_status status = gridcheck_sudoku_check(board->cells, &asked, &report);
    if (status < 0) {
        run_error(run, origin->file, status);
        return false;
    }
    if (run->reporter->board)
        run->reporter->board(
            &(struct board_result){origin, &run->options->format, board, status, &report});
    run_count(run, status, origin, board->start, "this board");
    return status == GRIDCHECK_YES;
}

/* Counts the board at `start` as unreadable. Its trouble has been told. */
static void lose_board(struct run *run, const struct origin *origin, struct position start,
                       const char *message)
{
    run->tally.unreadable++;
    if (run->reporter->unreadable)
        run->reporter->unreadable(origin, start, message);
}

static void refuse_board(struct run *run, const struct origin *origin, struct position start,
                         const struct trouble *trouble)
{
    run_trouble_in(run, origin, trouble);
    lose_board(run, origin, start, trouble->message);
}

bool grade(struct grader *grader, const struct origin *origin, const struct entry *board)
{
    const struct entry *const puzzle = next_puzzle(grader);
    if (board->kind == ENTRY_UNREADABLE) {
        refuse_board(grader->run, origin, board->start, &board->trouble);
        return false;
    }
    if (!grader->puzzles)
        return check_board(grader, origin, board, board->has_puzzle ? board->puzzle : NULL);
    if (puzzle && puzzle->kind == ENTRY_BOARD)
        return check_board(grader, origin, board, puzzle->cells);

    if (puzzle) {
        lose_board(grader->run, origin, board->start, "its puzzle is unreadable");
    } else {
        struct trouble trouble;
        fail(&trouble, board->start, "there is no puzzle left for this answer; give one for each");
        refuse_board(grader->run, origin, board->start, &trouble);
    }
    return false;
}

void grade_missing(struct grader *grader, const char *file, const struct trouble *trouble)
{
    run_trouble(grader->run, file, trouble);
    next_puzzle(grader);
    lose_board(grader->run, &(struct origin){.file = file}, trouble->position, trouble->message);
}

void grader_finish(struct grader *grader)
{
    const struct entry *const puzzle = run_goes_on(grader->run) ? next_puzzle(grader) : NULL;
    if (!puzzle)
        return;
    struct trouble trouble;
    fail(&trouble, puzzle->start,
         "there is no answer for this puzzle or any after it; give one for each");
    run_trouble(grader->run, grader->puzzle_file.name, &trouble);
}
