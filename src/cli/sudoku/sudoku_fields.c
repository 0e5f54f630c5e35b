/* Reads a board, and its puzzle, from the fields of each record, and has them graded. */
#include "sudoku_fields.h"

#include "read/sudoku/format.h"

#include <stdlib.h>

void sudoku_fields_free(struct sudoku_fields *fields)
{
    field_text_free(&fields->text);
    free(fields->room);
}

static bool make_room(struct sudoku_fields *fields, struct trouble *trouble)
{
    if (!fields->room)
        fields->room = malloc(sizeof *fields->room);
    return fields->room || fail_memory(trouble);
}

bool check_title(struct sudoku_fields *fields, const struct sudoku_format *format,
                 struct span title, struct trouble *trouble)
{
    if (!make_room(fields, trouble))
        return false;
    if (!field_text_set(&fields->text, &(struct field){FIELD_PLAIN, .raw = title}))
        return fail_memory(trouble);
    struct lines lines = lines_of_text(field_text_span(&fields->text));
    struct entry board;
    text_read_board(&lines, &(struct text_job){format, fields->room, .which = LAST_BOARD}, &board);
    return board.kind != ENTRY_BOARD ||
           fail(trouble, NOWHERE, "a board stands above the header; put the header first");
}

/* The lines of a text that a board stands on. */
static struct span lines_of_board(struct span text, const struct entry *board)
{
    struct lines lines = lines_of_text(text);
    struct span line;
    struct trouble trouble;
    while (lines.number < board->last_line && lines_next(&lines, &line, &trouble) == READ_ONE) {
        if (lines.number == board->first_line)
            text.at = lines_at(&lines, lines.last.from);
    }
    return (struct span){text.at, lines_ahead(&lines).at};
}

void grade_reply(struct sudoku_fields *fields, struct grader *grader, const struct input *input)
{
    const struct run *const run = grader->run;
    struct entry board;
    if (!make_room(fields, &board.trouble)) {
        grade_missing(grader, input->name, &board.trouble);
        return;
    }
    struct lines lines = lines_of(input->file, false);
    if (run->reporter->lines)
        lines_keep(&lines, 0);
    text_read_board(&lines,
                    &(struct text_job){&run->options->format, fields->room, .which = LAST_BOARD},
                    &board);
    const bool is_valid = grade(grader, &(struct origin){.file = input->name}, &board);
    if (run->reporter->lines && is_valid != run->options->print_failed && board.first_line > 0)
        run->reporter->lines(
            lines_of_board((struct span){lines.text, lines.text + lines.filled}, &board),
            board.is_grid);
    lines_free(&lines);
}

/* ---- The general path ---- */

/* A record on its way to a verdict. */
struct reading_record {
    struct sudoku_fields *fields;
    const struct options *options;
    struct record_reader *reader;
    const struct record *record;
    struct origin origin;
};

/* The reader of the text has counted from the start of the field. */
static void move_to_file(struct entry *board, struct field_map *map)
{
    const struct position start = field_map_to_file(map, board->start);
    if (board->kind == ENTRY_BOARD) {
        for (uint32_t cell = 0; cell < board->size; cell++)
            board->positions[cell] = field_map_to_file(map, cell_position(board, cell));
        board->cells_touch = false;
    } else {
        board->trouble.position = field_map_to_file(map, board->trouble.position);
    }
    board->start = start;
}

static bool copy_field(const struct reading_record *r, enum role role, struct trouble *trouble)
{
    struct sudoku_fields *const fields = r->fields;
    if (!record_copy_field(r->reader, r->record, role, &fields->text, trouble))
        return false;
    return make_room(fields, trouble);
}

/* Fills in a board, readable or not. */
static void read_field(const struct reading_record *r, enum role role, enum which_board which,
                       struct entry *board)
{
    if (!copy_field(r, role, &board->trouble)) {
        board->kind = ENTRY_UNREADABLE;
        board->start = board->trouble.position;
        return;
    }
    const struct text_job job = {&r->options->format, r->fields->room, which,
                                 r->record->fields[role].kind == FIELD_LIST};
    struct lines lines = lines_of_text(field_text_span(&r->fields->text));
    text_read_board(&lines, &job, board);
    if (role == SECOND_FIELD && board->kind == ENTRY_BOARD)
        return; /* no result gives a place in the puzzle */

    struct field_map map =
        field_map_of(&r->record->fields[role], record_position(r->reader, r->record, role));
    move_to_file(board, &map);
}

static void add_puzzle(const struct reading_record *r, struct entry *answer)
{
    struct sudoku_fields *const fields = r->fields;
    const char *const field = r->record->fields[SECOND_FIELD].raw.at;
    const struct entry *const puzzle = &fields->puzzle;
    if (r->record->number == 1 || field != fields->puzzle_field ||
        r->reader->window.refills != fields->puzzle_refills)
        read_field(r, SECOND_FIELD, PUZZLE_BOARD, &fields->puzzle);
    fields->puzzle_field = field;
    fields->puzzle_refills = r->reader->window.refills;
    if (puzzle->kind == ENTRY_BOARD) {
        memcpy(answer->puzzle, puzzle->cells, puzzle->size);
        answer->has_puzzle = true;
    } else {
        answer->kind = ENTRY_UNREADABLE;
        fail(&answer->trouble, puzzle->trouble.position, "in the puzzle: %s",
             puzzle->trouble.message);
    }
}

static bool grade_record(struct sudoku_fields *fields, struct grader *grader,
                         struct record_file *file, const struct record *record)
{
    const struct options *const options = grader->run->options;
    const struct reading_record r = {fields, options, &file->reader, record,
                                     record_origin(grader->run, file, record)};
    struct entry board;
    read_field(&r, MAIN_FIELD, options->given[OPTION_LAST] ? LAST_BOARD : ONLY_BOARD, &board);
    if (board.kind == ENTRY_BOARD && options->given[OPTION_PUZZLE_FIELD])
        add_puzzle(&r, &board);
    return grade(grader, &r.origin, &board);
}

/* ---- The fast path: valid fields of just 81 characters, where nothing is told of them ---- */

static bool may_use_batch(const struct grader *grader)
{
    const struct run *const run = grader->run;
    return is_classic(&run->options->format) && !grader->puzzles &&
           !run->reporter->tells_valid_boards;
}

static bool is_81_bytes(const struct field *field)
{
    return has_text(field) && span_bytes(field->raw) == 81 && !ends_with(field->raw, ".0");
}

/* Marks the records that the library finds valid as they stand. It refuses any other spelling. */
static void find_valid_records(const struct options *options, const struct record_file *file,
                               bool is_valid[RECORDS_AT_ONCE])
{
    const bool has_puzzles = options->given[OPTION_PUZZLE_FIELD] != NULL;
    const char *boards[RECORDS_AT_ONCE];
    const char *puzzles[RECORDS_AT_ONCE];
    size_t records[RECORDS_AT_ONCE];
    size_t count = 0;
    for (size_t i = 0; i < file->count; i++) {
        const struct field *const field = file->records[i].fields;
        if (file->records[i].fault || !is_81_bytes(&field[MAIN_FIELD]))
            continue;
        if (has_puzzles && !is_81_bytes(&field[SECOND_FIELD]))
            continue;
        boards[count] = field[MAIN_FIELD].raw.at;
        puzzles[count] = field[SECOND_FIELD].raw.at;
        records[count++] = i;
    }
    if (count == 0)
        return;
    gridcheck_status verdicts[RECORDS_AT_ONCE];
    gridcheck_sudoku_batch(boards, has_puzzles ? puzzles : NULL, count, &options->sudoku, verdicts);
    for (size_t i = 0; i < count; i++)
        is_valid[records[i]] = verdicts[i] == GRIDCHECK_YES;
}

void grade_records(struct sudoku_fields *fields, struct grader *grader, struct record_file *file)
{
    struct run *const run = grader->run;
    bool is_valid[RECORDS_AT_ONCE] = {false};
    if (may_use_batch(grader))
        find_valid_records(run->options, file, is_valid);

    for (size_t i = 0; i < file->count; i++) {
        const struct record *const record = &file->records[i];
        const bool is_known = is_valid[i];
        if (is_known)
            run->tally.yes++;
        else
            is_valid[i] = grade_record(fields, grader, file, record);
        if (run->reporter->lines && is_valid[i] != run->options->print_failed)
            run->reporter->lines(record->text, false);
        if (!is_known && !run_goes_on(run))
            return;
    }
}
