/* gridcheck sudoku: matches each board with its puzzle, if any, asks the library, and reports. */
#include "read/sudoku/shortcut.h"
#include "run.h"

/* The latest batch. Its verdicts are kept while the general reader explains a failed record. */
struct checked_batch {
    const struct batch *batch;
    size_t records; /* that have verdicts; start each file with 0 */
    size_t next;
    gridcheck_status verdicts[BATCH_BOARDS];
};

struct source {
    struct input input;
    struct sudoku_reader *reader;
};

struct checker {
    struct run *run;
    struct source puzzles; /* of --solves; its reader is NULL without that */
    struct checked_batch checked;
    bool lines_failed; /* something has, on the lines that --print is waiting for */
    bool told_reversed;
};

static bool source_open(struct source *source, const struct options *options, const char *path,
                        struct sudoku_job job, struct trouble *trouble)
{
    source->reader = NULL;
    if (!input_open(&source->input, path, trouble))
        return false;
    job.by_line = options->given[OPTION_LINE_BUFFERED] != NULL;
    source->reader =
        sudoku_reader_new(lines_of(source->input.file, job.by_line), &options->format, job);
    return source->reader || fail_memory(trouble);
}

static void source_close(const struct source *source)
{
    sudoku_reader_free(source->reader);
    input_close(&source->input);
}

/* Reports an entry that is only a message about the file. */
static void tell(struct run *run, const char *file, const struct entry *entry)
{
    if (entry->kind == ENTRY_WARNING)
        report_message(file, "warning: ", &entry->trouble);
    else
        run_trouble(run, file, &entry->trouble);
}

/* The next puzzle, readable or not, or NULL if there is none. */
static const struct entry *next_puzzle(struct checker *c)
{
    const struct entry *entry = NULL;
    while (c->puzzles.reader && (entry = sudoku_next(c->puzzles.reader)) &&
           entry->kind != ENTRY_BOARD) {
        tell(c->run, c->puzzles.input.name, entry);
        if (entry->kind == ENTRY_UNREADABLE)
            break;
    }
    return entry;
}

/* Counts the board at `start` as unreadable. Its trouble has been told. */
static void lose_board(struct checker *c, const char *file, struct position start,
                       const char *message)
{
    c->run->tally.unreadable++;
    c->lines_failed = true;
    if (c->run->reporter->unreadable)
        c->run->reporter->unreadable(file, start, message);
}

/* A wrong answer may be the fault of its puzzle, or of the order of the two. */
static void explain_wrong_answer(struct checker *c, const char *file, const struct entry *answer,
                                 const uint8_t *puzzle)
{
    const struct sudoku_format *const format = &c->run->options->format;
    gridcheck_sudoku_options asked = {.box_rows = format->box_rows,
                                      .box_columns = format->box_columns};
    struct trouble note;
    if (gridcheck_sudoku_check(puzzle, &asked, NULL) == GRIDCHECK_NO) {
        fail(&note, answer->start, "the puzzle itself has a repeat, so no answer can be right");
        report_message(file, "note: ", &note);
        return;
    }
    asked.puzzle = answer->cells;
    if (c->told_reversed || !memchr(answer->cells, 0, format->size) ||
        gridcheck_sudoku_check(puzzle, &asked, NULL) != GRIDCHECK_YES)
        return;
    fail(&note, answer->start,
         "this pair looks reversed, since the puzzle solves the answer; give the puzzle first");
    report_message(file, "note: ", &note);
    c->told_reversed = true;
}

/* `puzzle` may be NULL. */
static void check_board(struct checker *c, const char *file, const struct entry *board,
                        const uint8_t *puzzle)
{
    struct run *const run = c->run;
    gridcheck_sudoku_options asked = run->options->sudoku;
    asked.puzzle = puzzle;
    gridcheck_sudoku_report report;
    const gridcheck_status status = gridcheck_sudoku_check(board->cells, &asked, &report);
    c->lines_failed |= status != GRIDCHECK_YES;
    if (status < 0) {
        run_error(run, file, status);
        return;
    }
    if (run->reporter->board)
        run->reporter->board(
            &(struct board_result){file, &run->options->format, board, status, &report});
    run_count(run, status, file, board->start, "this board");
    if (status == GRIDCHECK_NO && puzzle)
        explain_wrong_answer(c, file, board, puzzle);
}

/* Every board uses up a puzzle, readable or not, so that the later ones meet their own. */
static void take_board(struct checker *c, const char *file, const struct entry *board)
{
    const struct entry *const puzzle = next_puzzle(c);
    struct trouble trouble;
    if (board->kind == ENTRY_UNREADABLE) {
        run_trouble(c->run, file, &board->trouble);
        lose_board(c, file, board->start, board->trouble.message);
    } else if (!c->puzzles.reader) {
        check_board(c, file, board, board->has_puzzle ? board->puzzle : NULL);
    } else if (puzzle && puzzle->kind == ENTRY_BOARD) {
        check_board(c, file, board, puzzle->cells);
    } else if (puzzle) {
        lose_board(c, file, board->start, "its puzzle is unreadable");
    } else {
        fail(&trouble, board->start, "there is no puzzle left for this answer; give one for each");
        run_trouble(c->run, file, &trouble);
        lose_board(c, file, board->start, trouble.message);
    }
}

/* The file could not be read, or not to its end. If it was to hold an answer and has given none,
 * that is one unreadable board. */
static void take_file_trouble(struct checker *c, const char *file, const struct trouble *trouble,
                              bool has_boards)
{
    run_trouble(c->run, file, trouble);
    if (has_boards || !(c->puzzles.reader || c->run->options->given[OPTION_LAST]))
        return;
    next_puzzle(c);
    lose_board(c, file, trouble->position, trouble->message);
}

/* ---- The fast path through a data set; see read/sudoku/shortcut.h ---- */

static void check_next_batch(struct checker *c, struct shortcut *boards, struct shortcut *puzzles)
{
    const struct run *const run = c->run;
    struct checked_batch *const checked = &c->checked;
    const struct batch *const batch =
        shortcut_look_ahead(boards, BATCH_BOARDS, run->reporter->valid_records != NULL);
    const struct batch *const asked =
        batch && puzzles ? shortcut_look_ahead(puzzles, batch->records, false) : batch;
    checked->batch = batch;
    checked->next = checked->records = 0;
    if (!asked || asked->records < 2 || (puzzles && asked->boards_each * batch->boards_each > 1))
        return;
    const char *const *const own_puzzles = batch->has_puzzles ? batch->puzzles : NULL;
    checked->records = asked->records;
    gridcheck_sudoku_batch(batch->boards, puzzles ? asked->boards : own_puzzles,
                           asked->records * batch->boards_each, &run->options->sudoku,
                           checked->verdicts);
}

/* The first record from the next on that cannot be skipped: it fails, or is the last that fits. */
static size_t first_record_to_read(const struct checked_batch *checked)
{
    const size_t each = checked->batch->boards_each;
    size_t board = checked->next * each;
    while (board < checked->records * each && checked->verdicts[board] == GRIDCHECK_YES)
        board++;
    const size_t record = board / each;
    bool fits = record < checked->records;
    for (; fits && board < (record + 1) * each; board++)
        fits = checked->verdicts[board] != GRIDCHECK_BAD_BOARD;
    return fits || record == checked->next ? record : record - 1;
}

/* Stops at a record that the general reader must give. */
static void skip_valid_records(struct checker *c, const struct source *source)
{
    struct run *const run = c->run;
    struct checked_batch *const checked = &c->checked;
    struct shortcut *const own = sudoku_shortcut(source->reader);
    struct shortcut *const other = c->puzzles.reader ? sudoku_shortcut(c->puzzles.reader) : NULL;
    if (!own || (c->puzzles.reader && !other) || run->reporter->draws || !run_goes_on(run))
        return;
    while (checked->next < checked->records && !shortcut_is_at(own, checked->next))
        checked->next++;
    if (checked->next >= checked->records || (other && !shortcut_is_at(other, checked->next)))
        check_next_batch(c, own, other);
    if (checked->records == 0)
        return;

    const size_t from = checked->next;
    const size_t to = checked->next = first_record_to_read(checked);
    if (run->reporter->valid_records && to > from)
        run->reporter->valid_records(source->input.name, checked->batch, from, to);
    run->tally.yes += (to - from) * checked->batch->boards_each;
    shortcut_skip(own, from, to);
    if (other)
        shortcut_skip(other, from, to);
}

/* ---- Files ---- */

static void check_source(struct checker *c, const struct source *source)
{
    struct run *const run = c->run;
    const char *const file = source->input.name;
    bool has_boards = false;
    bool lines_are_due = false; /* even once the run has stopped */
    for (const struct entry *entry = NULL;
         (run_goes_on(run) || lines_are_due) && (entry = sudoku_next(source->reader));) {
        if (entry->kind == ENTRY_LINES) {
            if (c->lines_failed == run->options->print_failed)
                run->reporter->lines(entry->lines, entry->is_grid);
            c->lines_failed = lines_are_due = false;
        } else if (lines_are_due && !run_goes_on(run)) {
            continue;
        } else if (entry->kind == ENTRY_WARNING) {
            tell(run, file, entry);
        } else if (entry->kind == ENTRY_TROUBLE) {
            take_file_trouble(c, file, &entry->trouble, has_boards);
            c->lines_failed = lines_are_due;
            has_boards = true;
        } else {
            take_board(c, file, entry);
            has_boards = true;
            lines_are_due = run->reporter->lines != NULL;
        }
        skip_valid_records(c, source);
    }
}

static void check_files(struct checker *c)
{
    const struct options *const options = c->run->options;
    struct sudoku_job job = {.pairs = options->given[OPTION_PAIRS] != NULL,
                             .last = options->given[OPTION_LAST] != NULL};
    if (c->run->reporter->lines)
        job.lines = options->print_failed ? LINES_OF_TROUBLE_TOO : LINES_OF_BOARDS;
    struct trouble trouble;
    for (size_t i = 0; i < options->operand_count && run_goes_on(c->run); i++) {
        struct source source;
        c->lines_failed = false;
        c->checked.records = 0;
        if (source_open(&source, options, options->operands[i], job, &trouble))
            check_source(c, &source);
        else
            take_file_trouble(c, source.input.name, &trouble, false);
        source_close(&source);
    }
    const struct entry *const puzzle = run_goes_on(c->run) ? next_puzzle(c) : NULL;
    if (!puzzle)
        return;
    fail(&trouble, puzzle->start,
         "there is no answer for this puzzle or any after it; give one for each");
    run_trouble(c->run, c->puzzles.input.name, &trouble);
}

void run_sudoku(struct run *run)
{
    const char *const path = run->options->given[OPTION_SOLVES];
    struct checker c = {.run = run};
    struct trouble trouble;
    if (!path || source_open(&c.puzzles, run->options, path, (struct sudoku_job){0}, &trouble))
        check_files(&c);
    else
        run_trouble(run, c.puzzles.input.name, &trouble);
    source_close(&c.puzzles);
    if (run->reporter->summary)
        run->reporter->summary(&run->tally);
}
