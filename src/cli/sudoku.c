/* gridcheck sudoku: matches each board with its puzzle, if any, asks the library, and reports. */
#include "read/sudoku/reader.h"
#include "run.h"

struct source {
    struct input input;
    struct sudoku_reader *reader;
};

static bool source_open(struct source *source, struct run *run, const char *path)
{
    source->reader = NULL;
    if (!input_open(&source->input, run, path))
        return false;
    source->reader = sudoku_reader_new(source->input.file, &run->options->format);
    if (!source->reader)
        run_error(run, source->input.name, GRIDCHECK_NO_MEMORY);
    return source->reader != NULL;
}

static void source_close(const struct source *source)
{
    sudoku_reader_free(source->reader);
    input_close(&source->input);
}

/* The next board, readable or not, or NULL at the end. Reports the file's own trouble on the way.
 */
static const struct entry *next_board(struct run *run, const struct source *source)
{
    const struct entry *entry = NULL;
    while ((entry = sudoku_next(source->reader)) && entry->kind == ENTRY_TROUBLE)
        run_trouble(run, source->input.name, &entry->trouble);
    return entry;
}

/* Counts the board at `start` as unreadable. Its trouble has been told. */
static void lose_board(struct run *run, const char *file, struct position start,
                       const char *message)
{
    run->tally.unreadable++;
    if (run->reporter && run->reporter->unreadable)
        run->reporter->unreadable(file, start, message);
}

static void refuse_board(struct run *run, const char *file, struct position start,
                         const struct trouble *trouble)
{
    run_trouble(run, file, trouble);
    lose_board(run, file, start, trouble->message);
}

/* Returns true if the board is valid. `puzzle` may be NULL. */
static bool check_board(struct run *run, const char *file, const struct entry *board,
                        const uint8_t *puzzle)
{
    if (board->kind == ENTRY_UNREADABLE) {
        refuse_board(run, file, board->start, &board->trouble);
        return false;
    }
    const struct options *const options = run->options;
    const gridcheck_sudoku_options asked = {.box_rows = options->format.box_rows,
                                            .box_columns = options->format.box_columns,
                                            .complete = options->given[OPTION_COMPLETE] != NULL,
                                            .unique = options->given[OPTION_UNIQUE] != NULL,
                                            .puzzle = puzzle,
                                            .max_steps = options->max_steps};
    gridcheck_sudoku_report report;
    const gridcheck_status status = gridcheck_sudoku_check(board->cells, &asked, &report);
    if (status < 0) {
        run_error(run, file, status);
        return false;
    }
    run_count(run, status);
    if (run->reporter)
        run->reporter->board(
            &(struct board_result){file, &options->format, board, status, &report});
    if (status == GRIDCHECK_UNDECIDED)
        report_undecided(file, board->start, "this board");
    return status == GRIDCHECK_YES;
}

static void check_boards(struct run *run, const struct source *boards)
{
    const char *const *const given = run->options->given;
    const bool rule_only = !given[OPTION_COMPLETE] && !given[OPTION_UNIQUE];
    const bool may_skim = rule_only && (!run->reporter || run->reporter == &text_reporter);
    for (const struct entry *board = NULL; !ferror(stdout) && (board = next_board(run, boards));) {
        if (check_board(run, boards->input.name, board, NULL) && may_skim)
            run->tally.yes += sudoku_skim(boards->reader);
    }
}

static bool more_on_line(const struct source *source, uint64_t line)
{
    const struct entry *const next = sudoku_peek(source->reader);
    return next && next->kind != ENTRY_TROUBLE && next->start.line == line;
}

/* Each line is settled by itself, so a bad one cannot shift the pairs after it. */
static void check_pairs(struct run *run, const struct source *pairs)
{
    struct entry pair[2];
    pairs->reader->count_lines = true;
    for (const struct entry *first = NULL; !ferror(stdout) && (first = next_board(run, pairs));) {
        unsigned long count = 1;
        for (pair[0] = *first; more_on_line(pairs, pair[0].start.line); count++)
            pair[1] = *sudoku_next(pairs->reader);

        if (pair[0].kind == ENTRY_BOARD && count != 2) {
            pair[0].kind = ENTRY_UNREADABLE;
            fail(&pair[0].trouble, pair[0].start,
                 "this line has %lu board%s, but --pairs needs a puzzle and then its answer", count,
                 count == 1 ? "" : "s");
        }
        check_board(run, pairs->input.name, &pair[pair[0].kind == ENTRY_BOARD], pair[0].cells);
    }
}

static void check_answers(struct run *run, const struct source *answers,
                          const struct source *puzzles)
{
    const char *const file = answers->input.name;
    for (const struct entry *answer = NULL;
         !ferror(stdout) && (answer = next_board(run, answers));) {
        const struct entry *const puzzle = next_board(run, puzzles);
        if (puzzle && puzzle->kind == ENTRY_UNREADABLE)
            run_trouble(run, puzzles->input.name, &puzzle->trouble);

        struct trouble trouble;
        if (answer->kind == ENTRY_UNREADABLE || (puzzle && puzzle->kind == ENTRY_BOARD)) {
            check_board(run, file, answer, puzzle ? puzzle->cells : NULL);
        } else if (puzzle) {
            lose_board(run, file, answer->start, "its puzzle is unreadable");
        } else {
            fail(&trouble, answer->start,
                 "there is no puzzle left for this answer; give one for each");
            refuse_board(run, file, answer->start, &trouble);
        }
    }
}

static void check_no_puzzle_left(struct run *run, const struct source *puzzles)
{
    const struct entry *const puzzle = ferror(stdout) ? NULL : next_board(run, puzzles);
    if (!puzzle)
        return;
    struct trouble trouble;
    fail(&trouble, puzzle->start,
         "there is no answer for this puzzle or any after it; give one for each");
    run_trouble(run, puzzles->input.name, &trouble);
}

/* `puzzles` may be NULL. */
static void check_files(struct run *run, const struct source *puzzles)
{
    const struct options *const options = run->options;
    for (size_t i = 0; i < options->operand_count; i++) {
        struct source source;
        if (source_open(&source, run, options->operands[i])) {
            if (puzzles)
                check_answers(run, &source, puzzles);
            else if (options->given[OPTION_PAIRS])
                check_pairs(run, &source);
            else
                check_boards(run, &source);
        }
        source_close(&source);
    }
    if (puzzles)
        check_no_puzzle_left(run, puzzles);
}

void run_sudoku(struct run *run)
{
    const char *const path = run->options->given[OPTION_SOLVES];
    struct source puzzles = {{NULL, NULL}, NULL};
    if (!path || source_open(&puzzles, run, path))
        check_files(run, path ? &puzzles : NULL);
    source_close(&puzzles);
    if (run->reporter && run->reporter->summary)
        run->reporter->summary(&run->tally);
}
