#include "boards.h"

#include <assert.h>
#include <string.h>

uint32_t random_below(uint64_t *seed, size_t limit)
{
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)(((*seed >> 32) * limit) >> 32);
}

static void shuffle(uint64_t *seed, unsigned *order, unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        const unsigned other = random_below(seed, i + 1);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}

/* Shuffles lines within their groups, which keeps a sudoku solved. */
static void shuffle_lines(uint64_t *seed, unsigned *lines, unsigned group, unsigned side)
{
    for (unsigned first = 0; first < side; first += group) {
        shuffle(seed, lines + first, group);
        for (unsigned i = first; i < first + group; i++)
            lines[i] += first;
    }
}

struct sudoku random_sudoku(uint64_t *seed, unsigned box_rows, unsigned box_columns,
                            unsigned percent)
{
    const unsigned side = box_rows * box_columns;
    assert(box_rows > 0 && side > 0);
    struct sudoku board = {box_rows, box_columns, side, {0}};
    unsigned symbols[GRIDCHECK_MAX_SIDE] = {0};
    unsigned rows[GRIDCHECK_MAX_SIDE] = {0};
    unsigned columns[GRIDCHECK_MAX_SIDE] = {0};
    shuffle(seed, symbols, side);
    shuffle_lines(seed, rows, box_rows, side);
    shuffle_lines(seed, columns, box_columns, side);
    for (unsigned cell = 0; cell < side * side; cell++) {
        const unsigned row = rows[cell / side];
        const unsigned symbol =
            (row % box_rows * box_columns + row / box_rows + columns[cell % side]) % side;
        board.cells[cell] = random_below(seed, 100) < percent ? (uint8_t)(symbols[symbol] + 1) : 0;
    }
    return board;
}

struct sudoku random_minimal_sudoku(uint64_t *seed)
{
    const gridcheck_sudoku_options unique = {.unique = true};
    struct sudoku board = random_sudoku(seed, 3, 3, 100);
    for (unsigned k = 0, cell = random_below(seed, 81); k < 81; k++, cell = (cell + 31) % 81) {
        const uint8_t clue = board.cells[cell];
        board.cells[cell] = 0;
        if (gridcheck_sudoku_check(board.cells, &unique, NULL) != GRIDCHECK_YES)
            board.cells[cell] = clue;
    }
    return board;
}

void scribble(uint64_t *seed, struct sudoku *board)
{
    const uint32_t cell = random_below(seed, (size_t)board->side * board->side);
    board->cells[cell] = (uint8_t)(1 + random_below(seed, board->side));
}

void spell_sudoku(const struct sudoku *board, char *text)
{
    for (unsigned cell = 0; cell < board->side * board->side; cell++)
        *text++ = ".123456789ABCDEFGHIJKLMNOP"[board->cells[cell]];
    *text = '\0';
}

static void read_word_off_walk(uint64_t *seed, struct word_puzzle *puzzle, unsigned length)
{
    static const int steps[8][2] = {{0, 1}, {1, 0},  {0, -1}, {-1, 0},
                                    {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    bool used[MAX_PUZZLE_SIDE][MAX_PUZZLE_SIDE] = {{false}};
    unsigned row = random_below(seed, puzzle->rows);
    unsigned column = random_below(seed, puzzle->columns);
    for (unsigned at = 0; at < length; at++) {
        puzzle->word[at] = puzzle->cells[row][column];
        used[row][column] = true;
        for (unsigned tries = 0; tries < 12; tries++) {
            const int *const step =
                steps[random_below(seed, puzzle->moves == GRIDCHECK_SIDES ? 4 : 8)];
            const unsigned r = row + (unsigned)step[0];
            const unsigned c = column + (unsigned)step[1];
            if (r < puzzle->rows && c < puzzle->columns && puzzle->cells[r][c] != '#' &&
                (!used[r][c] || tries > 8)) {
                row = r;
                column = c;
                break;
            }
        }
    }
}

struct word_puzzle random_word_puzzle(uint64_t *seed, gridcheck_moves moves)
{
    static const char *const alphabets[] = {"AAA#", "AAAAAAB#", "AB",  "AAAB",
                                            "ABC",  "AAAAABC#", "ABCD"};
    static const unsigned largest[] = {5, 4, 6}; /* by moves; what the textbook search can afford */
    static const unsigned longest[] = {18, 7, 5};
    const char *const letters = alphabets[random_below(seed, sizeof alphabets / sizeof *alphabets)];
    struct word_puzzle puzzle = {.moves = moves};
    puzzle.rows = 1 + random_below(seed, largest[moves]);
    puzzle.columns = 1 + random_below(seed, largest[moves]);
    for (unsigned cell = 0; cell < puzzle.rows * puzzle.columns; cell++)
        puzzle.cells[cell / puzzle.columns][cell % puzzle.columns] =
            letters[random_below(seed, strlen(letters))];

    if (moves == GRIDCHECK_STRAIGHT && random_below(seed, 2))
        puzzle.directions = random_below(seed, 256);

    const unsigned size = puzzle.rows * puzzle.columns;
    const unsigned length =
        1 + random_below(seed, size < longest[moves] ? size + 1 : longest[moves]);
    read_word_off_walk(seed, &puzzle, length);
    if (random_below(seed, 3) == 0) {
        const uint32_t at = random_below(seed, length);
        puzzle.word[at] = letters[random_below(seed, strlen(letters))];
    }
    return puzzle;
}

gridcheck_board *prepare_puzzle(const struct word_puzzle *puzzle)
{
    const char *rows[MAX_PUZZLE_SIDE];
    for (unsigned row = 0; row < MAX_PUZZLE_SIDE; row++)
        rows[row] = puzzle->cells[row];
    gridcheck_board *board = NULL;
    gridcheck_board_new(
        rows, puzzle->rows,
        &(gridcheck_board_options){.moves = puzzle->moves, .directions = puzzle->directions},
        &board);
    return board;
}
