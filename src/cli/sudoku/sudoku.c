/* Has each file read into the grader's batch: as a whole, as one reply, or record by record. */
#include "sudoku.h"

#include "grader.h"
#include "read/sudoku/quick.h"
#include "read/sudoku/text.h"

/* The board of one field. */
struct field_board {
    const struct sudoku_format *format;
    bool is_quick; /* else it has an entry */
    struct quick_board quick;
    struct entry entry;
};

struct checker {
    struct grader grader;
    struct field_board puzzle; /* which many answers may share, and which may be long */

    /* These are kept from one record to the next only to save making them again. */
    struct field_board answer;
    struct text_copy text;
    struct scanner_room room;
};

static bool is_readable(const struct field_board *board)
{
    return board->is_quick || board->entry.kind == ENTRY_BOARD;
}

/* ---- One field ---- */

/* Returns false, and makes the board unreadable, if the field has no text. */
static bool copy_field(struct checker *c, struct record_field at, struct entry *board)
{
    if (record_copy_field(&at.file->reader, at.record, at.role, &c->text, &board->trouble))
        return true;
    const bool is_null = !at.record->fault && at.record->fields[at.role].kind == FIELD_NULL;
    entry_begin(board, ENTRY_UNREADABLE, board->trouble.position, 0);
    board->cause = is_null ? NO_BOARD : BAD_RECORD;
    return false;
}

/* The job's text has been copied. Of several sizes, just one must give a board. */
static void scan_at_each_size(struct checker *c, struct text_job job, size_t sizes,
                              struct field_board *board)
{
    const struct span text = copy_span(&c->text);
    struct lines lines = lines_of_text(text);
    board->format = job.format;
    text_read_board(&lines, &job, &board->entry);
    while (--sizes > 0) {
        struct entry other;
        job.format++;
        lines = lines_of_text(text);
        text_read_board(&lines, &job, &other);
        if (other.kind == ENTRY_BOARD && board->entry.kind == ENTRY_BOARD) {
            entry_refuse(&board->entry, BAD_BOARD, other.start, 0,
                         "there are boards of two sizes here");
            return;
        }
        if (other.kind == ENTRY_BOARD ||
            (board->entry.cause == NO_BOARD && other.cause != NO_BOARD)) {
            entry_copy(&board->entry, &other);
            board->format = job.format;
        }
    }
}

/* Tries `sizes` formats, from the job's on. */
static void read_field(struct checker *c, struct record_field at, struct text_job job, size_t sizes,
                       struct field_board *board)
{
    const struct field *const field = &at.record->fields[at.role];
    const bool may_be_quick = !at.record->fault && has_text(field);
    for (size_t i = 0; i < sizes && may_be_quick; i++) {
        board->format = job.format + i;
        board->is_quick = quick_field(board->format, field->raw, &board->quick);
        if (board->is_quick)
            return;
    }
    board->is_quick = false;
    board->format = job.format;
    if (!copy_field(c, at, &board->entry))
        return;
    job.room = &c->room;
    job.is_list = field->kind == FIELD_LIST;
    scan_at_each_size(c, job, sizes, board);
    if (at.role == SECOND_FIELD && is_readable(board))
        return; /* no result gives a place in the puzzle */
    if (job.which == LAST_BOARD && !is_readable(board))
        board->entry.trouble.remedy[0] = '\0';
    struct field_map map = record_field_map(at);
    entry_move_to_file(&board->entry, &map);
}

/* ---- One record ---- */

/* Returns the puzzle's cells, or NULL if it is unreadable. */
static const char *read_puzzle(struct checker *c, struct record_field at)
{
    const struct options *const options = c->grader.run->options;
    struct field_board *const puzzle = &c->puzzle;
    if (!is_same_field(at)) {
        read_field(c, at, (struct text_job){options->formats, .which = PUZZLE_BOARD},
                   options->format_count, puzzle);
        if (!puzzle->is_quick && is_readable(puzzle)) {
            entry_spell(&puzzle->entry, puzzle->quick.room);
            puzzle->quick.cells = puzzle->quick.room;
        }
    }
    return is_readable(puzzle) ? puzzle->quick.cells : NULL;
}

/* A broken record comes first among the causes, and then a bad puzzle. */
static void blame_puzzle(struct field_board *answer, const struct entry *puzzle,
                         struct position start)
{
    if (!is_readable(answer) && answer->entry.cause == BAD_RECORD)
        return;
    entry_begin(&answer->entry, ENTRY_UNREADABLE, answer->is_quick ? start : answer->entry.start,
                0);
    answer->is_quick = false;
    answer->entry.cause = puzzle->cause == BAD_RECORD ? BAD_RECORD : BAD_PUZZLE;
    fail(&answer->entry.trouble, puzzle->trouble.position, "in the puzzle: %s",
         puzzle->trouble.message);
    advise(&answer->entry.trouble, "%s", puzzle->trouble.remedy);
}

static void add_record(struct checker *c, struct record_file *file, uint32_t index)
{
    struct grader *const grader = &c->grader;
    const struct options *const options = grader->run->options;
    const struct record_field at = {file, &file->records[index], MAIN_FIELD};
    struct field_board *const answer = &c->answer;
    const bool is_reply = options->given[OPTION_LAST] != NULL;
    const bool has_puzzle_field = options->given[OPTION_PUZZLE_FIELD] != NULL;
    const char *const puzzle =
        has_puzzle_field ? read_puzzle(c, (struct record_field){file, at.record, SECOND_FIELD})
                         : NULL;
    const struct text_job job = {
        .format = puzzle ? c->puzzle.format : options->formats,
        .which = is_reply ? LAST_BOARD : ONLY_BOARD,
        .puzzle = is_reply && !has_puzzle_field ? grader_next_puzzle(grader) : puzzle};
    read_field(c, at, job, puzzle ? 1 : options->format_count, answer);
    if (has_puzzle_field && !puzzle)
        blame_puzzle(answer, &c->puzzle.entry, record_field_position(at));

    batch_set_format(&grader->batch, answer->format, has_puzzle_field);
    batch_add(&grader->batch, answer->quick.cells, puzzle,
              &(struct board_source){.entry = answer->is_quick ? NULL : &answer->entry,
                                     .layout = answer->quick.layout,
                                     .lines = at.record->text,
                                     .record = index});
}

static void take_records(void *command, struct record_file *file)
{
    struct checker *const c = command;
    struct grader *const grader = &c->grader;
    const struct window *const window = &file->reader.window;
    if (file->records[0].number == 1)
        grader_start_file(grader, file->name, file);
    batch_follow_text(&grader->batch, window->first, window->bytes.refills);
    for (uint32_t i = 0; i < file->count && !grader->has_stopped; i++)
        add_record(c, file, i);
    batch_release(&grader->batch);
}

/* Fails if the lines above the header of a table have a board. */
static bool check_title(void *command, struct span title, struct trouble *trouble)
{
    struct checker *const c = command;
    if (!copy_set(&c->text, title))
        return fail_memory(trouble);
    struct lines lines = lines_of_text(copy_span(&c->text));
    struct entry *const board = &c->answer.entry;
    text_read_board(
        &lines, &(struct text_job){c->grader.run->options->formats, &c->room, .which = LAST_BOARD},
        board);
    return board->cause == NO_BOARD ||
           fail(trouble, NOWHERE, "a board may stand above the header; put the header first");
}

/* ---- Whole files ---- */

static void take_reply(struct checker *c, FILE *file)
{
    struct grader *const grader = &c->grader;
    const struct text_job job = {grader->batch.format, &c->room, LAST_BOARD,
                                 .puzzle = grader_next_puzzle(grader)};
    struct entry *const board = &c->answer.entry;
    struct board_source source = {.entry = board};
    struct lines lines = lines_of(bytes_of(file, false));
    if (grader->run->reporter->lines)
        lines_keep(&lines, 0);
    text_read_board(&lines, &job, board);
    if (board->kind != ENTRY_BOARD && board->cause != BAD_RECORD)
        board->trouble.remedy[0] = '\0';
    if (grader->run->reporter->lines)
        to_print_find(&(struct lines_to_print){.lines = &lines}, &source);
    batch_add(&grader->batch, NULL, NULL, &source);
    batch_release(&grader->batch);
    bytes_free(&lines.bytes);
}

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
        take_reply(checker, input->file);
        return;
    }
    struct sudoku_reader *const reader =
        sudoku_reader_new(window_of(bytes_of(input->file, given[OPTION_LINE_BUFFERED] != NULL)),
                          job_of(grader->run), &grader->batch);
    if (!reader) {
        take_unopened(checker, input->name, &OUT_OF_MEMORY);
        return;
    }
    while (!grader->has_stopped && sudoku_read_on(reader))
        continue;
    batch_release(&grader->batch);
    sudoku_reader_free(reader);
}

/* ---- The run ---- */

/* Each record has had its own message, and none of those may name the true cause. */
static void advise_of_size(struct run *run, const struct grader *grader)
{
    const struct tally *const tally = &run->tally;
    const bool has_read_board = tally->yes + tally->no + tally->undecided > 0;
    if (run->options->given[OPTION_FIELD] && !has_read_board && grader->bad_fields > 1)
        run_refuse(run, NULL, "no record has a board of this size; for another, give --box");
}

void run_sudoku(struct run *run)
{
    struct checker *const checker = calloc(1, sizeof *checker);
    if (!checker) {
        run_trouble(run, NULL, &OUT_OF_MEMORY);
        return;
    }
    struct grader *const grader = &checker->grader;
    grader->run = run;
    grader->puzzles = run->options->given[OPTION_SOLVES] ? puzzles_open(run) : NULL;
    if (!run->tally.trouble) {
        visit_files(
            run, &(struct visitor){checker, take_file, take_records, take_unopened, check_title});
        if (grader->puzzles && run_goes_on(run))
            puzzles_finish(grader->puzzles);
        advise_of_size(run, grader);
    }
    puzzles_close(grader->puzzles);
    free(checker->text.text);
    free(checker);
    if (run->reporter->summary)
        run->reporter->summary(&run->tally, OF_BOARDS);
}
