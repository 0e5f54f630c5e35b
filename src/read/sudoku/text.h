/* The board of a text, such as a reply or a prompt. It may be in any form, among any words. */
#ifndef READ_SUDOKU_TEXT_H
#define READ_SUDOKU_TEXT_H

#include "scanner.h"

enum which_board {
    EVERY_BOARD, /* each goes to the listener */
    ONLY_BOARD,
    PUZZLE_BOARD, /* the only one, or else the only one with both clues and blanks */
    LAST_BOARD    /* of a reply, less its thoughts, and between answer tags if it has them */
};

struct text_job {
    const struct sudoku_format *format;
    struct scanner_room *room;
    enum which_board which;
    bool is_list;       /* of which only one item may hold a board */
    const char *puzzle; /* or NULL; a reply may show it again, after its answer */
    struct listener listener;
};

/* `board` becomes ENTRY_BOARD or ENTRY_UNREADABLE. Under EVERY_BOARD it is the second only if
 * the text cannot be read to its end, and else holds nothing. */
void text_read_board(struct lines *lines, const struct text_job *job, struct entry *board);

#endif
