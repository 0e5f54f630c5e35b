/* What the readers find: the plain data that goes on to the command and its reporters. */
#ifndef READ_FOUND_H
#define READ_FOUND_H

#include "gridcheck.h"
#include "lines.h"

/* ---- Sudoku ---- */

enum { MAX_BOARD_CELLS = GRIDCHECK_MAX_SIDE * GRIDCHECK_MAX_SIDE };

/* The size of the boards and how their cells are spelled; see sudoku/format.h. */
struct sudoku_format {
    unsigned box_rows, box_columns, side, size;
    bool own_symbols;
    uint32_t symbols[GRIDCHECK_MAX_SIDE + 1];          /* by value; [0] is '.' */
    uint8_t kind_of[256], value_of[256], mark_of[256]; /* by byte */
};

enum entry_kind {
    ENTRY_BOARD,
    ENTRY_UNREADABLE, /* trouble in the place of one board */
    ENTRY_TROUBLE,    /* any other trouble; it fails the lines that are still to be given */
    ENTRY_LINES       /* the input lines of the boards since the last such entry */
};

/* The next thing in a sudoku file. */
struct entry {
    enum entry_kind kind;
    struct position start;          /* of the first cell, or as near as is known */
    uint64_t first_line, last_line; /* of the board, or of both boards of a pair */
    bool is_grid;                   /* the board's rows are on several lines */
    bool cells_touch;               /* so `positions` is not filled in */
    bool has_puzzle;                /* the board is the answer of a pair */
    unsigned size;                  /* how many cells it has */
    uint8_t marks;                  /* the ways in which its cells are written, as a set */

    struct span lines;      /* for ENTRY_LINES: as they stood */
    struct trouble trouble; /* unless it is a board or lines */
    uint8_t puzzle[MAX_BOARD_CELLS];
    uint8_t cells[MAX_BOARD_CELLS];
    struct position positions[MAX_BOARD_CELLS];
};

static inline bool stands_for_board(const struct entry *entry)
{
    return entry->kind == ENTRY_BOARD || entry->kind == ENTRY_UNREADABLE;
}

static inline struct position cell_position(const struct entry *board, uint32_t cell)
{
    return board->cells_touch ? (struct position){board->start.line, board->start.column + cell}
                              : board->positions[cell];
}

enum { BATCH_BOARDS = 1024 };

/* The 9x9 boards of some records that are all alike, as gridcheck_sudoku_batch takes them. Their
 * characters have not been looked at. */
struct batch {
    size_t records;
    size_t boards_each; /* a pair counts as one */
    bool has_puzzles, is_grid;
    const char *boards[BATCH_BOARDS];
    const char *puzzles[BATCH_BOARDS];
    const char *edges[BATCH_BOARDS + 1];    /* where each record starts, and the last one ends */
    char gathered[(BATCH_BOARDS + 1) * 81]; /* for boards whose cells do not all touch */

    /* Filled in only if places are asked for. */
    struct position starts[BATCH_BOARDS]; /* by board */
    struct span lines[BATCH_BOARDS];      /* by record */
};

/* ---- Word search ---- */

struct letter_board {
    char *text;
    const char **rows; /* into the text; as gridcheck_board_new takes them */
    size_t row_count, column_count;
    bool qu_tiles;
    bool has_capitals, has_small_letters;
};

#endif
