/* For --print: the input lines of the boards that the command has been given. Boards that share a
 * line share one ENTRY_LINES, and no line is given twice. */
#ifndef READ_SUDOKU_COLLECTION_DUE_LINES_H
#define READ_SUDOKU_COLLECTION_DUE_LINES_H

#include "read/found.h"

/* Start with `lines` set, and the rest zero. */
struct due_lines {
    const struct lines *lines;
    uint64_t first, last; /* 0 if none are due */
    bool are_grid;
    uint64_t lines_passed, offset; /* the text before this has been given or let go */
    struct entry entry;
};

void due_lines_add(struct due_lines *due, const struct entry *board);

/* Are some lines due, of which this entry has none? */
bool are_due_before(const struct due_lines *due, const struct entry *entry);

/* NULL if none are due. They last until more of the file is read. */
const struct entry *due_lines_take(struct due_lines *due);

/* Lets go of the lines before `needed` that are not due. Returns the first offset to keep. */
uint64_t due_lines_keep(struct due_lines *due, uint64_t needed);

/* How much of the file is being kept. */
uint64_t due_lines_bytes(const struct due_lines *due);

#endif
