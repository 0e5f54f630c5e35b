/* One board from a text in memory, such as a reply or a prompt. It may be in any form, among any
 * words. */
#ifndef READ_SUDOKU_TEXT_H
#define READ_SUDOKU_TEXT_H

#include "read/found.h"

enum which_board {
    ONLY_BOARD,
    FIRST_BOARD,
    LAST_BOARD /* or the last in <answer> tags, if they hold one */
};

/* Room to work in, for one text after another. */
struct text_reader;

/* Returns NULL if out of memory. `format` must outlast the reader. */
struct text_reader *text_reader_new(const struct sudoku_format *format);
void text_reader_free(struct text_reader *reader);

/* A NUL must follow the text. `board` becomes ENTRY_BOARD or ENTRY_UNREADABLE. The line of
 * `warning` is 0 if there is none. Positions count from the start of the text. */
void text_read_board(struct text_reader *reader, struct span text, enum which_board which,
                     struct entry *board, struct trouble *warning);

#endif
