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
    ENTRY_TROUBLE     /* any other trouble */
};

/* Whose fault it is that a board, or an answer for a word, is unreadable. */
enum cause { BAD_BOARD, NO_BOARD, BAD_PUZZLE, BAD_RECORD, BAD_WORD, NO_ANSWER, BAD_ANSWER };

/* What the scanner makes of a board, or of something wrong. */
struct entry {
    enum entry_kind kind;
    enum cause cause;
    struct position start;          /* of the first cell, or as near as is known */
    uint64_t first_line, last_line; /* of the board, or of both boards of a pair */
    bool is_grid;                   /* the board's rows are on several lines */
    bool cells_touch;               /* so `positions` is not filled in */
    bool has_numbers;               /* above 9, in place of letters */
    unsigned size;                  /* how many cells it has */
    uint8_t marks;                  /* the ways in which its cells are written, as a set */

    /* From here on, only what is in use is ever copied. */
    struct trouble trouble; /* unless it is a board */
    uint8_t cells[MAX_BOARD_CELLS];
    struct position positions[MAX_BOARD_CELLS];
};

static inline struct position cell_position(const struct entry *board, uint32_t cell)
{
    return board->cells_touch ? (struct position){board->start.line, board->start.column + cell}
                              : board->positions[cell];
}

/* Where cells are in the text. Each is at first + row * pitch + column * step, unless there are
 * offsets from the first. */
struct cell_layout {
    const char *first;
    uint32_t step, pitch;
    const uint16_t *offsets;
};

/* Where a board of a batch came from. */
struct board_source {
    const struct entry *entry; /* NULL if it was read the quick way, and so has a layout */
    struct cell_layout layout;
    struct position start; /* NOWHERE until it is asked for, if it has to be counted */
    struct span lines;     /* those that it stands on, for --print */
    bool is_grid;
    bool shares_lines; /* with the one before it */
    uint32_t record;   /* under --field: which of those in memory */
};

enum { BATCH_BOARDS = 512, BATCH_ENTRIES = 32, BATCH_BYTES = 2 * BATCH_BOARDS * 81 };

/* Boards of one size on their way to the library, in the order of their file, with any trouble
 * among them. They are spelled as gridcheck_sudoku_batch takes them; trouble has a stand-in. */
struct batch {
    const struct sudoku_format *format;
    void (*take)(void *owner, struct batch *batch);
    void *owner;

    size_t count;
    bool has_puzzles;
    bool last_line_may_go_on; /* with the first board of the next batch */
    const char *boards[BATCH_BOARDS];
    const char *puzzles[BATCH_BOARDS];
    struct board_source sources[BATCH_BOARDS];

    struct ruler ruler; /* at or before each layout whose start is not known */
    uint64_t refills;   /* of the text, when that was set */

    size_t entry_count, bytes_used;
    struct entry entries[BATCH_ENTRIES];
    char bytes[BATCH_BYTES]; /* for cells that do not touch in the text */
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
