#include "textbook.h"

#include "lib/wordsearch/search.h"

#include <stdlib.h>
#include <string.h>

unsigned textbook_unit(const struct sudoku *board, gridcheck_unit kind, unsigned cell)
{
    const unsigned row = cell / board->side;
    const unsigned column = cell % board->side;
    if (kind == GRIDCHECK_BOX)
        return row / board->box_rows * (board->side / board->box_columns) +
               column / board->box_columns;
    return kind == GRIDCHECK_ROW ? row : column;
}

static bool clashes(const struct sudoku *board, unsigned cell)
{
    for (unsigned other = 0; other < board->side * board->side; other++) {
        if (other == cell || board->cells[other] != board->cells[cell])
            continue;
        for (gridcheck_unit kind = GRIDCHECK_ROW; kind <= GRIDCHECK_BOX; kind++) {
            if (textbook_unit(board, kind, cell) == textbook_unit(board, kind, other))
                return true;
        }
    }
    return false;
}

bool textbook_valid(const struct sudoku *board)
{
    for (unsigned cell = 0; cell < board->side * board->side; cell++) {
        if (board->cells[cell] != 0 && clashes(board, cell))
            return false;
    }
    return true;
}

unsigned textbook_solutions(struct sudoku *board) /* NOLINT(misc-no-recursion) */
{
    uint8_t *const blank = memchr(board->cells, 0, (size_t)board->side * board->side);
    if (!blank)
        return 1;
    unsigned count = 0;
    for (*blank = 1; *blank <= board->side && count < 2; ++*blank) {
        if (!clashes(board, (unsigned)(blank - board->cells)))
            count += textbook_solutions(board);
    }
    *blank = 0;
    return count < 2 ? count : 2;
}

struct walk {
    const struct word_puzzle *puzzle;
    int down, right; /* the one step that a straight word may take */
    uint64_t first_place;
    unsigned places;
};

static bool may_step(gridcheck_moves moves, int down, int right)
{
    return abs(down) <= 1 && abs(right) <= 1 &&
           (moves != GRIDCHECK_SIDES || down == 0 || right == 0);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void walk_on(struct walk *walk, int row, int column, const char *word, uint64_t used)
{
    const struct word_puzzle *const puzzle = walk->puzzle;
    if (row < 0 || row >= (int)puzzle->rows || column < 0 || column >= (int)puzzle->columns)
        return;
    const uint64_t cell = UINT64_C(1) << (row * MAX_PUZZLE_SIDE + column);
    if (walk->places == 2 || (used & cell) || puzzle->cells[row][column] != *word)
        return;
    if (word[1] == '\0') {
        walk->first_place = walk->places == 0 ? used | cell : walk->first_place;
        walk->places = walk->first_place == (used | cell) ? 1 : 2;
    } else if (puzzle->moves == GRIDCHECK_STRAIGHT) {
        walk_on(walk, row + walk->down, column + walk->right, word + 1, used | cell);
    } else {
        for (int step = 0; step < 9; step++) {
            if (may_step(puzzle->moves, step / 3 - 1, step % 3 - 1))
                walk_on(walk, row + step / 3 - 1, column + step % 3 - 1, word + 1, used | cell);
        }
    }
}

/* `step` is 3 * (down + 1) + (right + 1). */
static bool may_read(const struct word_puzzle *puzzle, int step)
{
    static const unsigned compass[9] = {
        GRIDCHECK_NORTH_WEST, GRIDCHECK_NORTH,      GRIDCHECK_NORTH_EAST, GRIDCHECK_WEST,      0,
        GRIDCHECK_EAST,       GRIDCHECK_SOUTH_WEST, GRIDCHECK_SOUTH,      GRIDCHECK_SOUTH_EAST};
    return puzzle->directions == 0 || (puzzle->directions & compass[step]);
}

unsigned textbook_places(const struct word_puzzle *puzzle)
{
    struct walk walk = {.puzzle = puzzle};
    for (int step = 0; step < (puzzle->moves == GRIDCHECK_STRAIGHT ? 9 : 1); step++) {
        walk.down = step / 3 - 1;
        walk.right = step % 3 - 1;
        for (int cell = 0; cell < MAX_PUZZLE_WORD && may_read(puzzle, step); cell++)
            walk_on(&walk, cell / MAX_PUZZLE_SIDE, cell % MAX_PUZZLE_SIDE, puzzle->word, 0);
    }
    return walk.places;
}

/* The path's set of cells, or 0 if it does not spell the word by the rules. */
static uint64_t place_of(const struct word_puzzle *puzzle, const uint32_t *path, size_t length)
{
    const int columns = (int)puzzle->columns;
    uint64_t used = 0;
    int first_step = 0;
    for (size_t i = 0; i < length; i++) {
        const int cell = (int)path[i];
        if (path[i] >= puzzle->rows * puzzle->columns || (used >> cell & 1) ||
            puzzle->cells[cell / columns][cell % columns] != puzzle->word[i])
            return 0;
        used |= UINT64_C(1) << cell;
        if (i == 0)
            continue;
        const int down = cell / columns - (int)path[i - 1] / columns;
        const int right = cell % columns - (int)path[i - 1] % columns;
        first_step = i == 1 ? 3 * down + right : first_step;
        if (!may_step(puzzle->moves, down, right) ||
            (puzzle->moves == GRIDCHECK_STRAIGHT &&
             (3 * down + right != first_step || !may_read(puzzle, first_step + 4))))
            return 0;
    }
    return length == strlen(puzzle->word) ? used : 0;
}

bool textbook_spells(const struct word_puzzle *puzzle, const uint32_t *path, size_t length)
{
    return place_of(puzzle, path, length) != 0;
}

static bool are_traced(const gridcheck_board *board, const char *word, const gridcheck_match *match)
{
    const uint32_t *const paths[] = {match->path, match->other_path};
    for (unsigned i = 0; i < match->places && i < 2; i++) {
        if (gridcheck_board_trace(board, word, paths[i], match->length, NULL) != GRIDCHECK_YES)
            return false;
    }
    return true;
}

const char *search_fault(const struct word_puzzle *puzzle, bool unique)
{
    const unsigned all_places = textbook_places(puzzle);
    const unsigned places = unique ? all_places : all_places > 0;
    const gridcheck_find_options options = {unique, GRIDCHECK_NO_LIMIT};
    gridcheck_board *const board = prepare_puzzle(puzzle);
    const char *fault = NULL;
    for (int eager = 0; eager < 2 && !fault; eager++) {
        uint32_t paths[2][MAX_PUZZLE_WORD];
        gridcheck_match match = {
            .path = paths[0], .other_path = paths[1], .capacity = MAX_PUZZLE_WORD};
        const gridcheck_status status =
            gridcheck_private_find(board, puzzle->word, &options, &match, eager);
        if (status != (places == 1 ? GRIDCHECK_YES : GRIDCHECK_NO) || match.places != places)
            fault = eager ? "the pruned search is wrong" : "the search is wrong";
        else if (places > 0 && !place_of(puzzle, paths[0], match.length))
            fault = "the path is false";
        else if (places > 1 && (!place_of(puzzle, paths[1], match.length) ||
                                place_of(puzzle, paths[0], match.length) ==
                                    place_of(puzzle, paths[1], match.length)))
            fault = "the other path is false";
        else if (!are_traced(board, puzzle->word, &match))
            fault = "the trace refuses a path that the search has found";
    }
    gridcheck_board_free(board);
    return fault;
}
