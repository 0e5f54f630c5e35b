/* What reading a sudoku file yields, and the short queue where that waits to be taken. */
#ifndef READ_SUDOKU_ENTRIES_H
#define READ_SUDOKU_ENTRIES_H

#include "symbols.h"

enum entry_kind {
    ENTRY_BOARD,
    ENTRY_UNREADABLE, /* trouble in the place of one board */
    ENTRY_TROUBLE     /* trouble with the file as a whole */
};

struct entry {
    enum entry_kind kind;
    struct position start; /* of the first cell, or as near as is known */
    struct trouble trouble;
    uint8_t cells[MAX_BOARD_CELLS];
    struct position positions[MAX_BOARD_CELLS];
};

/* One piece of a file can end a grid in two halves, a row, and itself; and then the file. */
enum { ENTRY_ROOM = 8 };

struct entries {
    unsigned taken, count;
    uint64_t boards; /* so far, readable or not */
    uint64_t lines;  /* on which one of those starts */
    uint64_t last_line;
    struct entry queue[ENTRY_ROOM];
};

/* Returns the entry for the caller to fill in. */
struct entry *entries_add(struct entries *entries, enum entry_kind kind, struct position start);

void entries_add_trouble(struct entries *entries, enum entry_kind kind,
                         const struct trouble *trouble);

/* Refuses a filled-in board whose blanks, spelled with `marks`, leave its symbols in doubt. */
void entry_check_marks(struct entry *entry, const struct sudoku_format *format, unsigned marks);

#endif
