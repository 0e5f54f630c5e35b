/* For --print: finds the text of an entry's lines, and keeps in the buffer those that may be due.
 */
#ifndef READ_SUDOKU_FILE_DUE_LINES_H
#define READ_SUDOKU_FILE_DUE_LINES_H

#include "read/found.h"

/* Start with `lines` set, and the rest zero. */
struct due_lines {
    const struct lines *lines;
    uint64_t lines_passed, offset; /* the text before this has been given or let go */
};

/* Fills in the lines of a source that has an entry. Those that have been given are left out. */
void due_lines_find(struct due_lines *due, struct board_source *source);

/* Lets go of the lines before this one, unless it has been passed. Returns the offset reached. */
uint64_t due_lines_keep(struct due_lines *due, uint64_t number);

/* How much of the file is being kept. */
uint64_t due_lines_bytes(const struct due_lines *due);

#endif
