/* Reads each record's board, word and answer, and asks the library whether the answer is true. */
#include "answers.h"

#include "finder.h"
#include "puzzle.h"
#include "read/words/claim.h"

#include <stdlib.h>

struct examiner {
    struct run *run;
    struct finder finder;

    /* The latest board, which the words of an answer key share. */
    struct puzzle puzzle;
    bool has_board;
    struct trouble board_trouble; /* unless it has */

    struct claim claim;
    char reason[80];
};

/* ---- Reading ---- */

static bool read_board(struct examiner *e, struct record_field field, struct trouble *trouble)
{
    if (!is_same_field(field)) {
        finder_end_board(&e->finder);
        puzzle_free(&e->puzzle);
        e->has_board = puzzle_read_board(&e->puzzle, field, &e->board_trouble);
        gridcheck_status status =
            e->has_board ? finder_start_board(&e->finder, &e->puzzle.file.board, &e->puzzle.origin)
                         : GRIDCHECK_NO;
        if (status == GRIDCHECK_YES)
            status = finder_prepare(&e->finder, false);
        if (status < 0)
            e->has_board = fail(&e->board_trouble, record_field_position(field), "%s",
                                gridcheck_message(status));
    }
    if (!e->has_board)
        *trouble = e->board_trouble;
    return e->has_board;
}

static bool read_word(struct examiner *e, struct record_field field, struct trouble *trouble)
{
    const struct kept_words *const words = &e->puzzle.words;
    if (!puzzle_read_words(&e->puzzle, field, trouble))
        return false;
    return words->count == 1 ||
           fail(trouble, words->all[1].position,
                "an answer is for one word; keep one, and write a phrase as [\"ICE CREAM CONE\"]");
}

static bool read_claim(struct examiner *e, struct record_field field, enum cause *cause,
                       struct trouble *trouble)
{
    const struct options *const options = e->run->options;
    const struct letter_board *const letters = &e->puzzle.file.board;
    const char *const origin = options->given[OPTION_ORIGIN];
    const struct cell_numbering numbering = {letters->row_count, letters->column_count,
                                             origin ? *origin - '0' : UNKNOWN_ORIGIN};
    *cause = field.record->fields[field.role].kind == FIELD_NULL ? NO_ANSWER : BAD_ANSWER;
    if (!record_copy_field(&field.file->reader, field.record, field.role, &field.file->text,
                           trouble))
        return false;
    const struct span text = copy_span(&field.file->text);
    if (is_all(text, SPACES "\r\n")) {
        *cause = NO_ANSWER;
        return fail(trouble, record_field_position(field), "the answer is empty");
    }
    if (!claim_read(&e->claim, text, numbering, trouble)) {
        struct field_map map = record_field_map(field);
        trouble->position = field_map_to_file(&map, trouble->position);
        return false;
    }
    return options->board.moves != GRIDCHECK_STRAIGHT ||
           claim_join_ends(&e->claim, letters->column_count) || fail_memory(trouble);
}

/* The cause is the first that holds, in the order of these steps. */
static bool read_record(struct examiner *e, struct record_file *file, const struct record *record,
                        enum cause *cause, struct trouble *trouble)
{
    const struct record_field board = {file, record, THIRD_FIELD};
    const struct record_field word = {file, record, SECOND_FIELD};
    const struct record_field answer = {file, record, MAIN_FIELD};
    const struct record_field all[] = {board, word, answer};
    *cause = BAD_RECORD;
    for (size_t i = 0; i < sizeof all / sizeof *all; i++) {
        if (is_lacking(all[i])) /* so this fails, and says why */
            return record_copy_field(&file->reader, record, all[i].role, &file->text, trouble);
    }
    *cause = BAD_BOARD;
    if (!read_board(e, board, trouble))
        return false;
    *cause = BAD_WORD;
    return read_word(e, word, trouble) && read_claim(e, answer, cause, trouble);
}

/* ---- Grading ---- */

static void explain_fault(struct examiner *e, gridcheck_trace trace)
{
    const struct letter_board *const letters = &e->puzzle.file.board;
    char wanted[5] = "";
    utf8_put(wanted, trace.wanted);
    if (trace.fault == GRIDCHECK_TOO_FEW_CELLS) {
        snprintf(e->reason, sizeof e->reason, "the path ends before '%s'", wanted);
        return;
    }
    if (trace.fault == GRIDCHECK_OFF_BOARD) {
        snprintf(e->reason, sizeof e->reason, "cell %lu of the path is off the board",
                 (unsigned long)trace.index + 1);
        return;
    }
    const unsigned row = e->claim.cells[trace.index] / (unsigned)letters->column_count;
    const unsigned column = e->claim.cells[trace.index] % (unsigned)letters->column_count;
    if (trace.fault != GRIDCHECK_WRONG_LETTER) {
        static const char *const faults[] = {[GRIDCHECK_TOO_MANY_CELLS] = "is after the word's end",
                                             [GRIDCHECK_USED_TWICE] = "is used twice",
                                             [GRIDCHECK_WRONG_STEP] =
                                                 "is no allowed step from the cell before"};
        snprintf(e->reason, sizeof e->reason, "r%uc%u %s", row + 1, column + 1,
                 faults[trace.fault]);
        return;
    }
    char has[5] = "";
    const char *at = letters->rows[row];
    for (unsigned passed = 0; passed < column; passed++)
        utf8_next(&at);
    utf8_put(has, utf8_peek(at));
    snprintf(e->reason, sizeof e->reason, "r%uc%u has '%s%s', not '%s'", row + 1, column + 1, has,
             letters->qu_tiles && (*at | 0x20) == 'q' ? "u" : "", wanted);
}

static void grade_claim(struct examiner *e, struct span word, struct answer_result *result)
{
    const struct claim *const claim = &e->claim;
    if (claim->kind == CLAIMS_PATH) {
        gridcheck_trace trace;
        result->status =
            gridcheck_board_trace(e->finder.board, word.at, claim->cells, claim->count, &trace);
        result->path = claim->cells;
        result->length = claim->count;
        if (result->status == GRIDCHECK_NO && e->run->reporter->answer)
            explain_fault(e, trace);
        return;
    }
    result->status = finder_find(&e->finder, word);
    result->path = e->finder.match.path;
    result->length = e->finder.match.length;
    result->reason = result->status == GRIDCHECK_YES ? "the word is on the board"
                                                     : "the word is not on the board";
    const bool is_decided = result->status == GRIDCHECK_YES || result->status == GRIDCHECK_NO;
    if (is_decided && claim->kind == CLAIMS_ABSENT)
        result->status = result->status == GRIDCHECK_YES ? GRIDCHECK_NO : GRIDCHECK_YES;
}

static void refuse_answer(struct run *run, const struct origin *origin, enum cause cause,
                          const struct trouble *trouble)
{
    run->tally.unreadable++;
    run_trouble_in(run, origin, trouble);
    if (run->reporter->unreadable_letters)
        run->reporter->unreadable_letters(origin, cause, trouble);
}

static void take_record(struct examiner *e, struct record_file *file, size_t index)
{
    struct origin *const origin = &e->puzzle.origin;
    const struct record *const record = &file->records[index];
    record_origin(e->run, file, index, origin);
    origin->line = record_position(&file->reader, record, THIRD_FIELD).line;
    enum cause cause = BAD_RECORD;
    struct trouble trouble;
    if (!read_record(e, file, record, &cause, &trouble)) {
        refuse_answer(e->run, origin, cause, &trouble);
        return;
    }
    const struct found_word word = kept_word(&e->puzzle.words, 0);
    struct answer_result result = {origin, word.text.at, .reason = e->reason,
                                   .letters = &e->puzzle.file.board, .canvas = e->finder.canvas};
    grade_claim(e, word.text, &result);
    if (result.status < 0) {
        fail_word(&trouble, word, result.status);
        refuse_answer(e->run, origin, BAD_WORD, &trouble);
        return;
    }
    if (e->run->reporter->answer)
        e->run->reporter->answer(&result);
    run_count(e->run, result.status, origin, (struct position){origin->line, 0}, "this answer");
}

static void take_records(void *command, struct record_file *file)
{
    struct examiner *const e = command;
    e->puzzle.origin = origin_of_file(file->name);
    for (size_t i = 0; i < file->count && run_goes_on(e->run); i++)
        take_record(e, file, i);
}

void grade_answers(struct run *run)
{
    struct examiner e = {run, .finder = {.run = run}, .puzzle = {.options = run->options}};
    visit_files(run, &(struct visitor){&e, .take_records = take_records});
    finder_end_board(&e.finder);
    finder_finish(&e.finder);
    puzzle_free(&e.puzzle);
    free(e.claim.cells);

    const struct tally *const tally = &run->tally;
    const bool has_said_all = tally->yes + tally->no + tally->undecided == 1 && !tally->trouble;
    if (run->reporter->summary && !has_said_all)
        run->reporter->summary(tally, OF_ANSWERS);
}
