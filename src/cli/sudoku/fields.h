/* Texts that each give exactly one board, readable or not: the records of --field, and the files of
 * --last. */
#ifndef CLI_SUDOKU_FIELDS_H
#define CLI_SUDOKU_FIELDS_H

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

/* What is kept from one record to the next, only to save making it again. It starts as zeros. */
struct sudoku_fields {
    struct text_copy text;
    struct field_board answer;

    /* Many answers may share one puzzle, which may be long. */
    struct field_board puzzle;

    struct scanner_room room;
};

/* Grades the records that were read last. */
void grade_records(struct sudoku_fields *fields, struct grader *grader, struct record_file *file);

/* Grades a whole file as one reply. */
void grade_reply(struct sudoku_fields *fields, struct grader *grader, FILE *file);

/* Fails if the lines above the header of a table have a board. */
bool check_title(struct sudoku_fields *fields, const struct sudoku_format *format,
                 struct span title, struct trouble *trouble);

#endif
