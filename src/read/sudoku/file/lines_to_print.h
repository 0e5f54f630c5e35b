/* For --print: finds the text of an entry's lines, and keeps those that may yet be printed. */
#ifndef READ_SUDOKU_FILE_LINES_TO_PRINT_H
#define READ_SUDOKU_FILE_LINES_TO_PRINT_H

#include "read/found.h"

/* Start with `lines` set, and the rest zero. */
struct lines_to_print {
    const struct lines *lines;
    uint64_t lines_passed, offset; /* the text before this has been given or let go */
};

/* Fills in the lines of a source that has an entry. Those that have been given are left out. */
void to_print_find(struct lines_to_print *to_print, struct board_source *source);

/* Lets go of the lines before this one, unless it has been passed. Returns the offset reached. */
uint64_t to_print_keep(struct lines_to_print *to_print, uint64_t number);

/* How much of the file is being kept. */
uint64_t to_print_bytes(const struct lines_to_print *to_print);

#endif
