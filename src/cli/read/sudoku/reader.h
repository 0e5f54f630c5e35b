/* Streams the boards of a sudoku file, in memory that grows only with its longest line.
 *
 * reader.c takes the file piece by piece. line.c sorts a line into its kind and list.c follows a
 * list; both hand rows to grid.c and board fields to one_line.c, which queue the entries.
 */
#ifndef READ_SUDOKU_READER_H
#define READ_SUDOKU_READER_H

#include "../pieces.h"
#include "grid.h"

enum { MAX_SKIM_BOARDS = 4 };

struct sudoku_reader {
    const struct sudoku_format *format;
    struct pieces pieces;
    bool ended;

    bool count_lines; /* a count at the top is of lines, each holding a pair, not of boards */
    uint64_t count;
    struct position count_at;

    bool in_collection;        /* the last board was a one-line board */
    unsigned collection_marks; /* every way that those have spelled a blank */
    unsigned rowlike_texts;    /* lines of text running that look like rows */

    struct piece piece; /* its text is what has not been searched for board fields, */
    bool searching;     /* while this is set */

    struct pattern { /* the last line, if it held one-line boards */
        struct span line;
        unsigned count;
        bool spoiled; /* one of them was damaged */
        const char *boards[MAX_SKIM_BOARDS];
    } pattern;

    uint64_t content; /* rows and board fields so far */
    uint64_t boards_before_list;
    struct list_state {
        uint64_t content_before;
        struct position passed_over; /* the first member that held no board */
    } lists[MAX_NESTING + 1];        /* by depth */
    struct sudoku_row row;           /* the one being read */
    bool row_is_open;                /* a list is adding to it */

    struct sudoku_grid grid;
    struct entries entries;
};

/* Returns NULL if out of memory. Takes over neither argument. */
struct sudoku_reader *sudoku_reader_new(FILE *file, const struct sudoku_format *format);
void sudoku_reader_free(struct sudoku_reader *reader);

/* The next entry, or NULL after the last. It lasts until the next call of any function here. */
const struct entry *sudoku_next(struct sudoku_reader *reader);

/* The same, but the entry stays to be taken. */
const struct entry *sudoku_peek(struct sudoku_reader *reader);

/* The fast path. Passes over boards that sudoku_next would give next and that break no rule of
 * the 9x9 game, and returns how many. It may stop at any time, and has nothing else to say. */
uint64_t sudoku_skim(struct sudoku_reader *reader);

/* Between the files of the reader. */
void sudoku_take_line(struct sudoku_reader *reader);
void sudoku_take_list_piece(struct sudoku_reader *reader);
bool sudoku_take_board_field(struct sudoku_reader *reader);
void sudoku_take_row(struct sudoku_reader *reader);
void sudoku_refuse(struct sudoku_reader *reader, struct position position, const char *message);

#endif
