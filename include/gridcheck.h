/* gridcheck: is this sudoku valid, and is this word on this board?
 *
 * No function here prints, exits, opens a file, changes its input or keeps state between calls,
 * so threads may share any input, a prepared board included.
 *
 * Text is UTF-8. Cells are numbered from 0 in reading order: row * columns + column.
 *
 * An options pointer may be NULL, and a zero member means the default. Later releases may add
 * members to the end of any struct and values to any enum. That is safe because the library is
 * static: a program gets a new release only by compiling against its header. So start each struct
 * empty, with = {0} in C and = {} in C++, where {0} does not compile if an enum comes first.
 *
 * Names that start with gridcheck_private_ are no part of this interface, and may change.
 */
#ifndef GRIDCHECK_H
#define GRIDCHECK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRIDCHECK_VERSION "1.5.0"

/* Yes is 0, as in a shell, so compare with GRIDCHECK_YES. Every error is negative. */
typedef enum gridcheck_status {
    GRIDCHECK_YES = 0,
    GRIDCHECK_NO = 1,
    GRIDCHECK_UNDECIDED = 3,     /* the search used up max_steps */
    GRIDCHECK_BAD_ARGUMENT = -1, /* a NULL pointer, a bad option or a buffer too small */
    GRIDCHECK_BAD_BOARD = -2,    /* the wrong size or shape, or an illegal cell */
    GRIDCHECK_BAD_UTF8 = -3,
    GRIDCHECK_BAD_ACCENT = -4, /* a combining mark that cannot be joined to its letter */
    GRIDCHECK_EMPTY_WORD = -5,
    GRIDCHECK_TOO_LARGE = -6, /* over GRIDCHECK_MAX_CELLS */
    GRIDCHECK_NO_MEMORY = -7
} gridcheck_status;

/* A short phrase in English for any status. The string is static. */
const char *gridcheck_message(gridcheck_status status);

/* A search counts its work in steps, so the same call always gives the same result. A max_steps
 * of 0 allows a few seconds' worth, or for a straight word, whose search is never exponential, all
 * that it needs. This value allows any number. */
#define GRIDCHECK_NO_LIMIT UINT64_MAX

/* ---- The two plain questions ---- */

/* Is this 9x9 sudoku free of repeats in every row, column and box? It need not be solvable.
 * `board` is a string of 81 characters: '1' to '9', and '.' or '0' for a blank. */
gridcheck_status gridcheck_sudoku(const char *board);

/* Can `word` be traced through side-by-side cells of `rows`, using no cell twice? This is
 * gridcheck_board_new and gridcheck_board_find with their defaults. */
gridcheck_status gridcheck_wordsearch(const char *const rows[], size_t row_count, const char *word);

/* ---- Sudoku, with evidence. ----
 *
 * Nothing here allocates. Each call runs in a stack of 32 KiB, with `unique` or without, except
 * that a batch with `unique` needs 128 KiB. */

#define GRIDCHECK_MIN_SIDE 4
#define GRIDCHECK_MAX_SIDE 25

typedef struct gridcheck_sudoku_options {
    unsigned box_rows;     /* default 3 */
    unsigned box_columns;  /* default 3; the board's side is the product of the two */
    bool complete;         /* no cell may be empty */
    bool unique;           /* there must be exactly one solution; of `puzzle`, if that is set */
    const uint8_t *puzzle; /* the board must be complete and keep the clues of this one */
    uint64_t max_steps;    /* for `unique` */
} gridcheck_sudoku_options;

typedef enum gridcheck_problem_kind {
    GRIDCHECK_REPEAT,           /* cells: every cell of the unit that holds the symbol */
    GRIDCHECK_EMPTY,            /* cells: the empty ones */
    GRIDCHECK_CHANGED_CLUE,     /* cells: those whose clue is replaced or rubbed out */
    GRIDCHECK_NO_SOLUTION,      /* no cells */
    GRIDCHECK_SEVERAL_SOLUTIONS /* cells: where two solutions differ */
} gridcheck_problem_kind;

typedef enum gridcheck_unit { GRIDCHECK_ROW, GRIDCHECK_COLUMN, GRIDCHECK_BOX } gridcheck_unit;

typedef struct gridcheck_problem {
    gridcheck_problem_kind kind;
    gridcheck_unit unit;   /* for a repeat: the kind of unit, */
    unsigned index;        /* which one, from 0 in reading order, */
    unsigned symbol;       /* and the symbol, from 1 */
    const uint32_t *cells; /* in reading order; points into the report that holds this problem */
    size_t cell_count;
} gridcheck_problem;

/* Room for every problem of any board. Repeats come first, by kind of unit, then index, then
 * symbol. At most one problem of each other kind follows, in the order of the enum.
 *
 * A report takes about 44 KB, so keep it off a small stack. A copy of one still points into the
 * original, and is good only while that is. */
typedef struct gridcheck_sudoku_report {
    size_t problem_count;
    gridcheck_problem problems[3 * GRIDCHECK_MAX_SIDE * (GRIDCHECK_MAX_SIDE / 2) + 3];
    uint32_t cell_store[6 * GRIDCHECK_MAX_SIDE * GRIDCHECK_MAX_SIDE]; /* private */
} gridcheck_sudoku_report;

/* Checks a board of side * side cells, each 0 for a blank or a symbol from 1 to side. The answer
 * is no if there is any problem. A board with a repeat is not searched for solutions.
 * `report` may be NULL, and need not be initialised. */
gridcheck_status gridcheck_sudoku_check(const uint8_t *cells,
                                        const gridcheck_sudoku_options *options,
                                        gridcheck_sudoku_report *report);

/* Checks `count` boards given as text, and is much the fastest way to check many of 9x9. Each is
 * side * side characters, all of which are read, with no NUL needed: '1' to '9' and then 'A' to
 * 'P', and '.' or '0' for a blank. `puzzles` is NULL, or has each board's own puzzle spelled in the
 * same way, in place of `options->puzzle`.
 *
 * verdicts[i] receives what gridcheck_sudoku_check would say of boards[i], or GRIDCHECK_BAD_BOARD
 * if it has an illegal cell. Returns the first verdict that is not yes, or else yes. After
 * GRIDCHECK_BAD_ARGUMENT there are no verdicts. */
gridcheck_status gridcheck_sudoku_batch(const char *const boards[], const char *const puzzles[],
                                        size_t count, const gridcheck_sudoku_options *options,
                                        gridcheck_status verdicts[]);

/* What the search for `unique` has found of one puzzle. */
typedef struct gridcheck_solutions {
    bool is_known;  /* there was a search, and it came to its end */
    unsigned count; /* 0, 1, or 2 for several */
    uint8_t differ[GRIDCHECK_MAX_SIDE * GRIDCHECK_MAX_SIDE / 8 + 1]; /* private */
} gridcheck_solutions;

/* gridcheck_sudoku_batch, which also keeps in solutions[i] what it has found of each board or its
 * puzzle, so that gridcheck_sudoku_explain need not search again. `solutions` may be NULL. */
gridcheck_status gridcheck_sudoku_search(const char *const boards[], const char *const puzzles[],
                                         size_t count, const gridcheck_sudoku_options *options,
                                         gridcheck_status verdicts[],
                                         gridcheck_solutions solutions[]);

/* gridcheck_sudoku_check for one board of a batch, spelled as it was there. `puzzle` may be NULL,
 * and so may `solutions`, which must else be what gridcheck_sudoku_search gave for this board. */
gridcheck_status gridcheck_sudoku_explain(const char *board, const char *puzzle,
                                          const gridcheck_sudoku_options *options,
                                          const gridcheck_solutions *solutions,
                                          gridcheck_sudoku_report *report);

/* The rule alone, for `count` boards of 9x9, spelled as for gridcheck_sudoku_batch, that start
 * `stride` bytes apart in `text`. Returns how many are valid before the first that is invalid or
 * has an illegal cell. Reads only the 81 bytes of each board. */
size_t gridcheck_sudoku_skim(const char *text, size_t stride, size_t count);

/* ---- Word search, with evidence ---- */

#define GRIDCHECK_MAX_CELLS 16777216

typedef struct gridcheck_board gridcheck_board;

typedef enum gridcheck_moves {
    GRIDCHECK_SIDES,    /* up, down, left and right */
    GRIDCHECK_DIAGONAL, /* those and the diagonals */
    GRIDCHECK_STRAIGHT  /* one of those eight directions for the whole word */
} gridcheck_moves;

/* The way that a straight word reads. North is up. */
typedef enum gridcheck_direction {
    GRIDCHECK_NORTH = 1,
    GRIDCHECK_NORTH_EAST = 2,
    GRIDCHECK_EAST = 4,
    GRIDCHECK_SOUTH_EAST = 8,
    GRIDCHECK_SOUTH = 16,
    GRIDCHECK_SOUTH_WEST = 32,
    GRIDCHECK_WEST = 64,
    GRIDCHECK_NORTH_WEST = 128
} gridcheck_direction;

typedef struct gridcheck_board_options {
    gridcheck_moves moves;
    bool ignore_case; /* Unicode's simple case folding, for Latin, Greek and Cyrillic */
    bool qu_tiles;    /* a cell Q spells "QU" and a cell q spells "qu", as in Boggle */

    /* Ignores case, and accents too, even those that are typed apart and cannot be joined. A word
     * that is not there as it stands is tried again without its punctuation, and with ß, œ and æ
     * as two letters, so that "T-shirt" is found as TSHIRT and "Straße" as STRASSE. */
    bool loose;

    /* Any gridcheck_direction values, joined with |. If there is one, a word must be straight,
     * whatever `moves` says, and read in one of those ways. */
    unsigned directions;
} gridcheck_board_options;

/* Prepares a board for any number of words. Each row has one character for each cell, and all are
 * equally long. Here and in words, a combining accent is joined to its letter if the result is in
 * Latin-1 or Latin Extended-A, or is modern Greek or Cyrillic; others are GRIDCHECK_BAD_ACCENT.
 * On GRIDCHECK_YES the caller owns *board, which keeps no pointer to `rows`; else it is NULL. */
gridcheck_status gridcheck_board_new(const char *const rows[], size_t row_count,
                                     const gridcheck_board_options *options,
                                     gridcheck_board **board);

/* Accepts NULL. */
void gridcheck_board_free(gridcheck_board *board);

typedef struct gridcheck_find_options {
    bool unique; /* the word must be in exactly one place; a place is a set of cells */
    uint64_t max_steps;
} gridcheck_find_options;

typedef struct gridcheck_match {
    /* Set by the caller. Either buffer may be NULL, and holds scratch unless `places` counts it. */
    uint32_t *path;       /* receives the word's cells, from its first letter to its last */
    uint32_t *other_path; /* receives a second place, if `unique` finds one */
    size_t capacity;      /* of each, in cells; strlen(word) or the board's size is enough */

    /* Set by the search. */
    unsigned places;  /* found so far: 0, 1, or with `unique` 2 */
    size_t length;    /* of each path */
    uint32_t lacking; /* the code point of a letter that the board has too few of, or 0 */
    size_t in_word;   /* how often the word has that letter, */
    size_t on_board;  /* and how often the board has it */
} gridcheck_match;

/* Looks for `word`, ignoring its spaces. Which of several paths is given may differ between
 * releases. `match` may be NULL. */
gridcheck_status gridcheck_board_find(const gridcheck_board *board, const char *word,
                                      const gridcheck_find_options *options,
                                      gridcheck_match *match);

typedef enum gridcheck_fault {
    GRIDCHECK_NO_FAULT,
    GRIDCHECK_OFF_BOARD,
    GRIDCHECK_TOO_MANY_CELLS, /* the word has ended before this one */
    GRIDCHECK_USED_TWICE,
    GRIDCHECK_WRONG_STEP, /* from the cell before, under the board's moves and directions */
    GRIDCHECK_WRONG_LETTER,
    GRIDCHECK_TOO_FEW_CELLS
} gridcheck_fault;

typedef struct gridcheck_trace {
    gridcheck_fault fault; /* of the first cell that has any; the first in the enum that holds */
    size_t index;          /* of that cell, from 0; the count, if they are too few or none has */
    uint32_t wanted;       /* the code point that the word has there, as it is matched; or 0 */
} gridcheck_trace;

/* Do these cells, in this order, spell `word`? They do for any path that gridcheck_board_find could
 * give, and under `loose` in any spelling that it would try. Nothing is searched for, so the time
 * depends only on the lengths of the path and the word. A cell may be any number, and `trace` may
 * be NULL. */
gridcheck_status gridcheck_board_trace(const gridcheck_board *board, const char *word,
                                       const uint32_t *cells, size_t count, gridcheck_trace *trace);

#ifdef __cplusplus
}
#endif

#endif
