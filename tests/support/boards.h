/* Seeded random boards. */
#ifndef TESTS_BOARDS_H
#define TESTS_BOARDS_H

#include "gridcheck.h"

#define VALID "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define INVALID "83..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

/* From 0 to limit - 1. Any seed will do. */
uint32_t random_below(uint64_t *seed, size_t limit);

struct sudoku {
    unsigned box_rows, box_columns, side;
    uint8_t cells[GRIDCHECK_MAX_SIDE * GRIDCHECK_MAX_SIDE];
};

/* A solved board, with about `percent` of its cells kept. */
struct sudoku random_sudoku(uint64_t *seed, unsigned box_rows, unsigned box_columns,
                            unsigned percent);

/* A 9x9 puzzle with one solution, and no clue that it could spare. */
struct sudoku random_minimal_sudoku(uint64_t *seed);

/* Writes a random symbol in a random cell, which may or may not break a rule. */
void scribble(uint64_t *seed, struct sudoku *board);

/* Writes a character for each cell, and a NUL. */
void spell_sudoku(const struct sudoku *board, char *text);

enum { MAX_PUZZLE_SIDE = 6, MAX_PUZZLE_WORD = MAX_PUZZLE_SIDE * MAX_PUZZLE_SIDE };

struct word_puzzle {
    unsigned rows, columns;
    gridcheck_moves moves;
    unsigned directions;
    char cells[MAX_PUZZLE_SIDE][MAX_PUZZLE_SIDE + 1];
    char word[MAX_PUZZLE_WORD + 1];
};

/* Few letters and some walls; the word is read off a walk, and then perhaps altered. */
struct word_puzzle random_word_puzzle(uint64_t *seed, gridcheck_moves moves);

/* Returns NULL on failure. */
gridcheck_board *prepare_puzzle(const struct word_puzzle *puzzle);

#endif
