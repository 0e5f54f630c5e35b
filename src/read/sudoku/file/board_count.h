/* A number alone on the first line counts the boards, as in many exercises. */
#ifndef READ_SUDOKU_FILE_BOARD_COUNT_H
#define READ_SUDOKU_FILE_BOARD_COUNT_H

#include "read/found.h"

/* Starts from zero. */
struct board_count {
    bool has_seen_line;
    uint64_t count, line;         /* the line is 0 if there is no such number */
    uint64_t boards_above_number; /* above the first lone number that follows a board */
};

/* Takes each line that is no gap, with the number of boards so far. */
void board_count_add_line(struct board_count *count, const struct sudoku_format *format,
                          struct span line, uint64_t line_number, uint64_t boards);

/* Fails if the file has some other number of boards. */
bool board_count_check(const struct board_count *count, const struct sudoku_format *format,
                       uint64_t boards, bool has_one_line_board, struct trouble *trouble);

#endif
