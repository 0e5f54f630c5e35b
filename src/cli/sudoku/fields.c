/* Reads a board, and its puzzle, from the fields of each record, and adds them to the batch. */
#include "fields.h"

/* A record on its way to the batch. */
struct reading_record {
    struct sudoku_fields *fields;
    const struct options *options;
    struct record_file *file;
    const struct record *record;
};

static struct record_field field_of(const struct reading_record *r, enum role role)
{
    return (struct record_field){r->file, r->record, role};
}

static bool is_readable(const struct field_board *board)
{
    return board->is_quick || board->entry.kind == ENTRY_BOARD;
}

/* ---- One field ---- */

/* Returns false, and makes the board unreadable, if the field has no text. */
static bool copy_field(const struct reading_record *r, enum role role, struct entry *board)
{
    if (record_copy_field(&r->file->reader, r->record, role, &r->fields->text, &board->trouble))
        return true;
    const bool is_null = !r->record->fault && r->record->fields[role].kind == FIELD_NULL;
    entry_begin(board, ENTRY_UNREADABLE, board->trouble.position, 0);
    board->cause = is_null ? NO_BOARD : BAD_RECORD;
    return false;
}

/* The job's text has been copied. Of several sizes, just one must give a board. */
static void scan_at_each_size(const struct reading_record *r, struct text_job job, size_t sizes,
                              struct field_board *board)
{
    const struct span text = copy_span(&r->fields->text);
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
static void read_field(const struct reading_record *r, enum role role, struct text_job job,
                       size_t sizes, struct field_board *board)
{
    const struct field *const field = &r->record->fields[role];
    const bool may_be_quick = !r->record->fault && has_text(field);
    for (size_t i = 0; i < sizes && may_be_quick; i++) {
        board->format = job.format + i;
        board->is_quick = quick_field(board->format, field->raw, &board->quick);
        if (board->is_quick)
            return;
    }
    board->is_quick = false;
    board->format = job.format;
    if (!copy_field(r, role, &board->entry))
        return;
    job.room = &r->fields->room;
    job.is_list = field->kind == FIELD_LIST;
    scan_at_each_size(r, job, sizes, board);
    if (role == SECOND_FIELD && is_readable(board))
        return; /* no result gives a place in the puzzle */
    if (job.which == LAST_BOARD && !is_readable(board))
        board->entry.trouble.remedy[0] = '\0';
    struct field_map map = record_field_map(field_of(r, role));
    entry_move_to_file(&board->entry, &map);
}

/* ---- One record ---- */

/* Returns the puzzle's cells, or NULL if it is unreadable. */
static const char *read_puzzle(const struct reading_record *r)
{
    struct sudoku_fields *const fields = r->fields;
    struct field_board *const puzzle = &fields->puzzle;
    if (!is_same_field(field_of(r, SECOND_FIELD))) {
        read_field(r, SECOND_FIELD, (struct text_job){r->options->formats, .which = PUZZLE_BOARD},
                   r->options->format_count, puzzle);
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

static void add_record(const struct reading_record *r, struct grader *grader, uint32_t index)
{
    const struct options *const options = r->options;
    struct field_board *const answer = &r->fields->answer;
    const bool is_reply = options->given[OPTION_LAST] != NULL;
    const bool has_puzzle_field = options->given[OPTION_PUZZLE_FIELD] != NULL;
    const char *const puzzle = has_puzzle_field ? read_puzzle(r) : NULL;
    const struct text_job job = {
        .format = puzzle ? r->fields->puzzle.format : options->formats,
        .which = is_reply ? LAST_BOARD : ONLY_BOARD,
        .puzzle = is_reply && !has_puzzle_field ? grader_next_puzzle(grader) : puzzle};
    read_field(r, MAIN_FIELD, job, puzzle ? 1 : options->format_count, answer);
    if (has_puzzle_field && !puzzle)
        blame_puzzle(answer, &r->fields->puzzle.entry,
                     record_field_position(field_of(r, MAIN_FIELD)));

    batch_set_format(&grader->batch, answer->format, has_puzzle_field);
    batch_add(&grader->batch, answer->quick.cells, puzzle,
              &(struct board_source){.entry = answer->is_quick ? NULL : &answer->entry,
                                     .layout = answer->quick.layout,
                                     .lines = r->record->text,
                                     .record = index});
}

void grade_records(struct sudoku_fields *fields, struct grader *grader, struct record_file *file)
{
    const struct window *const window = &file->reader.window;
    if (file->records[0].number == 1)
        grader_start_file(grader, file->name, file);
    batch_follow_text(&grader->batch, window->first, window->bytes.refills);
    for (uint32_t i = 0; i < file->count && !grader->has_stopped; i++)
        add_record(&(struct reading_record){fields, grader->run->options, file, &file->records[i]},
                   grader, i);
    batch_release(&grader->batch);
}

/* ---- Other texts ---- */

void grade_reply(struct sudoku_fields *fields, struct grader *grader, FILE *file)
{
    const struct text_job job = {grader->batch.format, &fields->room, LAST_BOARD,
                                 .puzzle = grader_next_puzzle(grader)};
    struct entry *const board = &fields->answer.entry;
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

bool check_title(struct sudoku_fields *fields, const struct sudoku_format *format,
                 struct span title, struct trouble *trouble)
{
    if (!copy_set(&fields->text, title))
        return fail_memory(trouble);
    struct lines lines = lines_of_text(copy_span(&fields->text));
    struct entry *const board = &fields->answer.entry;
    text_read_board(&lines, &(struct text_job){format, &fields->room, .which = LAST_BOARD}, board);
    return board->cause == NO_BOARD ||
           fail(trouble, NOWHERE, "a board may stand above the header; put the header first");
}
