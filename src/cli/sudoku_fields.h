/* gridcheck sudoku --field: each record gives exactly one board, readable or not. */
#ifndef CLI_SUDOKU_FIELDS_H
#define CLI_SUDOKU_FIELDS_H

#include "files.h"
#include "grader.h"
#include "read/sudoku/text.h"

/* What is kept from one record to the next, only to save making it again. It starts as zeros. */
struct sudoku_fields {
    struct field_text text;
    struct text_reader *reader;
};

/* Grades the records that were read last. */
void grade_records(struct sudoku_fields *fields, struct grader *grader, struct record_file *file);

void sudoku_fields_free(struct sudoku_fields *fields);

#endif
