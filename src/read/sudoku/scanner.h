/* Finds the boards in lines of text, however people lay them out. Each stage's header gives its
 * rules.
 *
 *     a line           Row 1: [5, 3,  , ...]  # easy
 *     spaces.h         a space that is sure to be a blank becomes a dot
 *     tokens.h         Row  1  :  [  5  ,  3  ,  ,  ...  ]  #  easy
 *     runs.h                1        5 3 . ...                       cells that follow each other
 *     row_finder.h                   5 3 . ...  is a row             or a whole board
 *     block.h                        5 3 . ...                       rows that follow each other,
 *                                    6 . . ...
 *     rows.h                                                         less rules and labels,
 *     grids.h                                                        cut into boards
 *     boards_found.h                                                 and given to the listener
 *
 * JSON, CSV, XML and Markdown have no parser here: they differ only in what stands between cells.
 * Cells that make no board go to unused_cells.h, which tells of them if they are many, and
 * unread_boards.h watches for boards that no stage can see.
 *
 * The scanner has two owners: text.c reads a field or a reply, and file/ a whole file. An owner
 * starts each line, adds each of its tokens and ends it, with any work of its own between. */
#ifndef READ_SUDOKU_SCANNER_H
#define READ_SUDOKU_SCANNER_H

#include "row_finder.h"
#include "spaces.h"
#include "unread_boards.h"

/* About a megabyte, which is never cleared. */
struct scanner_room {
    struct row_finder_room finder;
    struct block_room block;
};

/* A line that starts outside all brackets, with those that it goes on in. */
struct outer_line {
    struct position start;
    struct counts counts_at_start;
};

struct scanner {
    struct lines *lines;
    struct boards_found found;
    struct nesting nesting;
    struct row_finder finder;
    struct block block;
    struct unused_cells unused;
    struct unread_boards unread;
    struct outer_line outer;
    struct spaced_grid spaced;

    /* The line under way. */
    struct tokens tokens;
    struct token before; /* the latest of them */
    bool starts_in_string;
};

/* `found` is as it should start. The scanner must then stay where it is. */
void scanner_start(struct scanner *scanner, struct lines *lines, struct scanner_room *room,
                   struct boards_found found);

/* Takes the line that lines_next gave last. Returns false if it is blank or a comment, and so has
 * no tokens and needs no end. It may look ahead, and so move the line. */
bool scanner_start_line(struct scanner *scanner);

/* Takes the next of `tokens`. Returns false if it opens a list that is nested too deep, after which
 * nothing more can be read. */
bool scanner_add_token(struct scanner *scanner, const struct token *token);

void scanner_end_line(struct scanner *scanner);
void scanner_finish(struct scanner *scanner);

/* Closes whatever the lines so far have left open. */
void scanner_cut_record(struct scanner *scanner);

/* Could the next lines be read without what stands above them? */
bool scanner_is_at_rest(const struct scanner *scanner);

/* Takes the place of such lines, whose boards were read the quick way; see found_quick_boards. */
void scanner_skip_boards(struct scanner *scanner, uint64_t count, const char *cells, bool is_grid);

/* Since the start of the outer line. */
bool line_has_one_line_board(const struct scanner *scanner);

/* The first line of any cells that may yet become a board, or 0. */
uint64_t scanner_first_line_under_way(const struct scanner *scanner);

/* Says that there is no board. Returns true if it can also name a --box that would fit. */
bool scanner_explain_no_board(const struct scanner *scanner, struct trouble *trouble);

/* For a line less its spaces. "#7" is a number, and starts none. */
bool is_comment(struct span text);

/* A spreadsheet's #N/A, #REF! or #NAME? is a field, and starts no comment. */
bool starts_with_error_value(struct span line);

#endif
