/* The boards of a file of text. Lines and grids that are like the one before them go the quick way,
 * and all else through the scanner. This adds the rules for the file as a whole:
 *
 *  - No line of a listing lacks its board; see listing.h.
 *  - A line that is cut short spoils only itself.
 *  - Brackets must close, the file must not end in mid-row, and a count at its top must be true. */
#ifndef READ_SUDOKU_FILE_TEXT_FILE_H
#define READ_SUDOKU_FILE_TEXT_FILE_H

#include "quick_lines.h"

/* How a line starts and ends, less its spaces. */
struct outline {
    size_t indent, length;
    char first, last;
};

/* A number alone on the first line counts the boards, as in many exercises. */
struct board_count {
    bool has_seen_line;
    uint64_t count, line;         /* the line is 0 if there is no such number */
    uint64_t boards_above_number; /* above the first lone number that follows a board */
};

struct text_file {
    struct lines lines;
    struct file_output *output;
    struct lines_to_print to_print;
    struct scanner scanner;
    struct listing listing;
    struct quick_grids grids;
    struct board_count count;
    uint64_t gap_line; /* the latest blank line or comment */
    bool is_part;      /* of a file that is otherwise JSON */

    /* Of the latest line that started outside all brackets. */
    struct outline outline;
    bool has_unreadable_board;
    struct position pair_start;
    bool is_in_long_record; /* under --print, it leaves a quote open */
    bool has_waiting_board;
    struct entry waiting_board;
};

/* Takes over `lines`. The file must then stay where it is. */
void text_file_open(struct text_file *file, struct lines lines, struct file_output *output,
                    struct scanner_room *room);

/* Reads a line, or as many as go the quick way. Returns false once the file has ended. */
bool text_file_read_on(struct text_file *file);

/* Does both for some lines in memory, which need have no board. */
void text_file_read_part(struct text_file *file, struct lines lines, struct file_output *output,
                         struct scanner_room *room);

#endif
