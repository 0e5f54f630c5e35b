/* Gives the verdicts on a batch, and works out the evidence only where it will be printed. */
#include "grader.h"

/* ---- Puzzles ---- */

/* How many of the next answers may share a single puzzle: one from a file, or one from a record. */
static size_t answers_that_may_share(const struct grader *grader)
{
    if (grader->records)
        return BATCH_BOARDS;
    return grader->has_given_board ? 0 : 1;
}

/* Trouble that stands for no board uses up no puzzle. But a file that was to hold an answer, and
 * gives none, is one unreadable board. */
static bool stands_for_board(const struct grader *grader, const struct entry *entry, bool is_first)
{
    const bool holds_answer = grader->puzzles || grader->run->options->given[OPTION_LAST];
    const bool is_other_trouble = entry && entry->kind == ENTRY_TROUBLE;
    return !is_other_trouble || (holds_answer && is_first);
}

static void give_puzzles(struct grader *grader, struct batch *batch)
{
    puzzles_look_ahead(grader->puzzles, batch->count, answers_that_may_share(grader),
                       grader->next_puzzles);
    for (size_t i = 0, next = 0; i < batch->count; i++) {
        batch->puzzles[i] = grader->next_puzzles[next].cells;
        next +=
            stands_for_board(grader, batch->sources[i].entry, !grader->has_given_board && i == 0);
    }
}

const char *grader_next_puzzle(struct grader *grader)
{
    struct next_puzzle next = {.kind = NO_PUZZLE_LEFT};
    if (grader->puzzles) {
        batch_release(&grader->batch);
        puzzles_look_ahead(grader->puzzles, 1, answers_that_may_share(grader), &next);
    }
    return next.kind == PUZZLE_READ ? next.cells : NULL;
}

/* ---- One board ---- */

static const struct origin *origin_of(struct grader *grader, const struct board_source *source)
{
    if (grader->records)
        record_origin(grader->run, grader->records, source->record, &grader->origin);
    return &grader->origin;
}

/* Its trouble has been told. */
static void count_unreadable(struct grader *grader, size_t i, enum cause cause,
                             const struct trouble *trouble)
{
    struct run *const run = grader->run;
    run->tally.unreadable++;
    grader->bad_fields += cause != BAD_RECORD;
    if (run->reporter->unreadable)
        run->reporter->unreadable(origin_of(grader, &grader->batch.sources[i]),
                                  batch_start_of(&grader->batch, i), cause, trouble);
}

static void refuse_board(struct grader *grader, size_t i, enum cause cause,
                         const struct trouble *trouble)
{
    run_trouble_in(grader->run, origin_of(grader, &grader->batch.sources[i]), trouble);
    count_unreadable(grader, i, cause, trouble);
}

/* Returns the verdict, or the error that kept it from being explained. */
static gridcheck_status report_board(struct grader *grader, size_t i,
                                     const gridcheck_sudoku_options *options)
{
    struct batch *const batch = &grader->batch;
    struct board_result result = {
        .origin = origin_of(grader, &batch->sources[i]),
        .format = batch->format,
        .source = &batch->sources[i],
        .start = batch_start_of(batch, i),
        .cells = batch->boards[i],
        .puzzle = batch->has_puzzles || grader->puzzles ? batch->puzzles[i] : NULL,
        .status = grader->verdicts[i],
        .problems = grader->report.problems};
    if (result.status == GRIDCHECK_NO) {
        const gridcheck_status explained = gridcheck_sudoku_explain(
            result.cells, result.puzzle, options, options->unique ? &grader->solutions[i] : NULL,
            &grader->report);
        if (explained < 0)
            return explained;
        result.problem_count = grader->report.problem_count;
    }
    grader->run->reporter->board(&result);
    return result.status;
}

static bool take_verdict(struct grader *grader, size_t i, const gridcheck_sudoku_options *options)
{
    struct run *const run = grader->run;
    const struct reporter *const reporter = run->reporter;
    gridcheck_status verdict = grader->verdicts[i];
    const bool is_told =
        verdict == GRIDCHECK_YES ? reporter->tells_valid_boards : reporter->board != NULL;
    if (verdict >= 0 && is_told)
        verdict = report_board(grader, i, options);
    run->tally.yes += verdict == GRIDCHECK_YES;
    run->tally.no += verdict == GRIDCHECK_NO;
    if (verdict == GRIDCHECK_UNDECIDED)
        run_count(run, verdict, origin_of(grader, &grader->batch.sources[i]),
                  batch_start_of(&grader->batch, i), "this board");
    if (verdict < 0) {
        struct trouble trouble;
        fail(&trouble, batch_start_of(&grader->batch, i), "%s", gridcheck_message(verdict));
        refuse_board(grader, i, BAD_BOARD, &trouble);
    }
    return verdict == GRIDCHECK_YES;
}

/* Tells why, and returns true, if the board or its puzzle cannot be read. `puzzle` may be NULL. */
static bool refuse_if_unreadable(struct grader *grader, size_t i, const struct next_puzzle *puzzle)
{
    const struct entry *const entry = grader->batch.sources[i].entry;
    const bool has_bad_puzzle = puzzle && puzzle->kind != PUZZLE_READ;
    if (entry && entry->kind != ENTRY_BOARD) {
        const bool is_puzzle_first = has_bad_puzzle && entry->cause != BAD_RECORD;
        refuse_board(grader, i, is_puzzle_first ? BAD_PUZZLE : entry->cause, &entry->trouble);
    } else if (!has_bad_puzzle) {
        return false;
    } else if (puzzle->kind == PUZZLE_UNREADABLE) {
        count_unreadable(grader, i, BAD_PUZZLE,
                         &(struct trouble){.message = "its puzzle is unreadable"});
    } else {
        struct trouble trouble;
        fail(&trouble, batch_start_of(&grader->batch, i),
             "there is no puzzle left for this answer; give one for each");
        refuse_board(grader, i, BAD_PUZZLE, &trouble);
    }
    return true;
}

/* ---- --print ---- */

static void print_held_lines(struct grader *grader)
{
    if (grader->held_lines.at && grader->have_failed == grader->run->options->print_failed)
        grader->run->reporter->lines(grader->held_lines, grader->are_grid);
    grader->held_lines.at = NULL;
}

static void hold_lines(struct grader *grader, const struct board_source *source, bool is_valid)
{
    if (!source->lines.at)
        return;
    if (!source->shares_lines || !grader->held_lines.at) {
        print_held_lines(grader);
        grader->held_lines.at = source->lines.at;
        grader->are_grid = false;
        grader->have_failed = false;
    }
    grader->held_lines.end = source->lines.end;
    grader->are_grid |= source->is_grid;
    grader->have_failed |= !is_valid;
}

/* ---- A batch ---- */

static void take_boards(struct grader *grader, const gridcheck_sudoku_options *options)
{
    struct run *const run = grader->run;
    const struct batch *const batch = &grader->batch;
    const struct next_puzzle *puzzle = grader->puzzles ? grader->next_puzzles : NULL;
    const bool stops_early = run->options->given[OPTION_STOP_EARLY] != NULL;
    for (size_t i = 0; i < batch->count; i++) {
        const struct board_source *const source = &batch->sources[i];
        bool is_valid = false;
        if (!stands_for_board(grader, source->entry, !grader->has_given_board)) {
            run_trouble_in(run, &grader->origin, &source->entry->trouble);
        } else if (puzzle) {
            puzzles_pass(grader->puzzles);
            is_valid =
                !refuse_if_unreadable(grader, i, puzzle++) && take_verdict(grader, i, options);
        } else {
            is_valid = !(source->entry && refuse_if_unreadable(grader, i, NULL)) &&
                       take_verdict(grader, i, options);
        }
        grader->has_given_board = true;
        if (run->reporter->lines)
            hold_lines(grader, source, is_valid);
        if (stops_early && !is_valid && !run_goes_on(run))
            return;
    }
}

static void grade_batch(void *owner, struct batch *batch)
{
    struct grader *const grader = owner;
    struct run *const run = grader->run;
    if (batch->count > 0 && !grader->has_stopped) {
        gridcheck_sudoku_options options = run->options->sudoku;
        options.box_rows = batch->format->box_rows;
        options.box_columns = batch->format->box_columns;
        if (grader->puzzles)
            give_puzzles(grader, batch);
        const bool keeps_solutions = options.unique && run->reporter->board;
        const gridcheck_status all = gridcheck_sudoku_search(
            batch->boards, batch->has_puzzles || grader->puzzles ? batch->puzzles : NULL,
            batch->count, &options, grader->verdicts, keeps_solutions ? grader->solutions : NULL);
        for (size_t i = 0; all == GRIDCHECK_BAD_ARGUMENT && i < batch->count; i++)
            grader->verdicts[i] = all; /* since it has given none */
        const bool is_silent = !run->reporter->tells_valid_boards && !run->reporter->lines;
        if (all == GRIDCHECK_YES && is_silent && !grader->puzzles)
            run->tally.yes += batch->count;
        else
            take_boards(grader, &options);
        grader->has_given_board = true;
    }
    if (!batch->last_line_may_go_on)
        print_held_lines(grader);
    grader->has_stopped = !run_goes_on(run);
}

void grader_start_file(struct grader *grader, const char *name, struct record_file *records)
{
    grader->origin = origin_of_file(name);
    grader->records = records;
    grader->has_given_board = false;
    batch_start(&grader->batch, grader->run->options->formats, grade_batch, grader);
}
