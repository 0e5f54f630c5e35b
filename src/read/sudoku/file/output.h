/* Where a file's boards go. Under --pairs the two of each record become one, and any other number
 * of them an unreadable one. */
#ifndef READ_SUDOKU_FILE_OUTPUT_H
#define READ_SUDOKU_FILE_OUTPUT_H

#include "read/sudoku/batch.h"

#define NO_PAIR "this is no pair; --pairs needs a puzzle and then its answer in each line or object"

/* What is wanted of a file. */
struct sudoku_job {
    bool pairs;
    enum { NO_LINES, LINES_OF_BOARDS, LINES_OF_TROUBLE_TOO } lines; /* in each source */
    bool scans_all; /* so that tests can compare the quick way with the scanner */
};

/* For --print: how far the text of a file's lines has been given, or let go. */
struct lines_to_print {
    const struct lines *lines;
    uint64_t lines_passed, offset;
};

/* Fills in the lines of a source that has an entry. Those that have been given are left out. */
void to_print_find(struct lines_to_print *to_print, struct board_source *source);

/* Lets go of the lines before this one, unless it has been passed. Returns the offset reached. */
uint64_t to_print_keep(struct lines_to_print *to_print, uint64_t number);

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

/* A *record* here is a line of a listing, or an item of a list. If one has a board, each must. So
 * those that come before the first board wait for it, and are then unreadable boards.
 *
 *     1,timed out      waits
 *     2,53..7...       has a board, so line 1 is refused                                        */
#define LACKS "this record lacks a board that its neighbours have; mend it, or start a note with #"

enum { MOST_STRETCHES = 8 };

/* There may be millions, so those that are evenly spaced are kept as one *stretch*. Any after the
 * last stretch are only counted. Starts from zero. */
struct lacking_records {
    uint64_t count;
    size_t stretch_count;
    struct stretch {
        struct position first;
        uint64_t count, lines_apart, more_lines; /* the last is of each, below its first */
    } stretches[MOST_STRETCHES];
};

void lacking_wait(struct lacking_records *waiting, struct position start, uint64_t last_line);

/* `lines` has the text of them all, unless the output finds lines by itself. */
void lacking_refuse(struct lacking_records *waiting, struct file_output *output, struct span lines);

#endif
