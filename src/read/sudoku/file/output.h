/* Where a file's boards go. Under --pairs the two of each record become one, and any other number
 * of them an unreadable one. */
#ifndef READ_SUDOKU_FILE_OUTPUT_H
#define READ_SUDOKU_FILE_OUTPUT_H

#include "lines_to_print.h"
#include "read/sudoku/batch.h"

#define NO_PAIR "this is no pair; --pairs needs a puzzle and then its answer in each line or object"

/* What is wanted of a file. */
struct sudoku_job {
    bool pairs;
    enum { NO_LINES, LINES_OF_BOARDS, LINES_OF_TROUBLE_TOO } lines; /* in each source */
    bool scans_all; /* so that tests can compare the quick way with the scanner */
};

/* Start with the first two set, and the rest zero. */
struct file_output {
    struct batch *batch;
    struct sudoku_job job;
    struct lines_to_print *to_print; /* NULL if the sources come with their lines */
    uint64_t boards;                 /* so far, readable or not; a pair is one */

    /* The pair under way. */
    size_t held;
    uint64_t first_line;
    struct board_source answer; /* or the first trouble, or else the puzzle while it is alone */
    struct entry entry;         /* of that source */
    char puzzle_cells[MAX_BOARD_CELLS], answer_cells[MAX_BOARD_CELLS];
};

/* Takes a board, readable or not, as batch_add does. */
void output_add(struct file_output *output, const char *cells, const struct board_source *source);

/* The same for an entry that is no part of any pair, or is trouble that stands for no board. */
void output_add_alone(struct file_output *output, const struct entry *entry, struct span lines);
void output_tell(struct file_output *output, const struct trouble *trouble, enum cause cause,
                 uint64_t last_line);

/* Counts boards that have gone straight into the batch, with all the lines read so far. */
void output_count_boards(struct file_output *output, uint64_t count);

/* The boards that are held must be one pair. `start` is where their record does. */
void output_end_pair(struct file_output *output, struct position start);

/* Will the boards that are held fail for their number, or their order? */
bool output_needs_start(const struct file_output *output);

/* Is the "puzzle" full, and does it keep the clues of an "answer" that is not? */
bool is_reversed_pair(const char *puzzle, const char *answer, size_t size);

#endif
