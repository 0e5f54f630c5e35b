/* gridcheck sudoku --field: each record gives exactly one board, readable or not. */
#ifndef CLI_SUDOKU_FIELDS_H
#define CLI_SUDOKU_FIELDS_H

#include "cli/files.h"
#include "grader.h"
#include "read/sudoku/text.h"

/* What is kept from one record to the next, only to save making it again. It starts as zeros. */
struct sudoku_fields {
    struct field_text text;
    struct scanner_room *room;

    /* Many answers may share one puzzle, which may be long. */
    struct entry puzzle;
    const char *puzzle_field;
    uint64_t puzzle_refills;
};

/* Grades the records that were read last. */
void grade_records(struct sudoku_fields *fields, struct grader *grader, struct record_file *file);

/* Grades a whole file as one reply. */
void grade_reply(struct sudoku_fields *fields, struct grader *grader, const struct input *input);

/* Fails if the lines above the header of a table have a board. */
bool check_title(struct sudoku_fields *fields, const struct sudoku_format *format,
                 struct span title, struct trouble *trouble);

void sudoku_fields_free(struct sudoku_fields *fields);

#endif
