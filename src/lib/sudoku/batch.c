/* Many boards as text. The twins decide most 9x9 boards, and the plain check the rest. */
#include "checks.h"
#include "lib/bits.h"

/* Under a smaller budget the solver might be undecided where the lanes are not. */
#define LEAST_STEPS_FOR_LANES 100000000U

static uint32_t find_faults(const char *const boards[], size_t count)
{
#ifdef GRIDCHECK_AVX2
    if (count >= 8 && gridcheck_private_has_avx2()) /* fewer boards do not pay for 32 lanes */
        return gridcheck_private_faults_in_lanes(boards, count);
#endif
    return gridcheck_private_faults_by_tally(boards, count);
}

static size_t group_size(size_t left)
{
    return left < GROUP ? left : GROUP;
}

size_t gridcheck_sudoku_skim(const char *text, size_t stride, size_t count)
{
    if (!text)
        return 0;
    for (size_t done = 0; done < count; done += GROUP) {
        const char *boards[GROUP];
        const size_t size = group_size(count - done);
        for (size_t i = 0; i < size; i++)
            boards[i] = text + (done + i) * stride;
        const uint32_t faults = find_faults(boards, size);
        if (faults != 0)
            return done + lowest_bit_index(faults);
    }
    return count;
}

/* This loop and the next never leave early, so that a compiler can do 16 cells at a time. */
static bool is_full(const unsigned char *board)
{
    unsigned char blanks = board[80] < '1';
    for (size_t cell = 0; cell < 80; cell++)
        blanks = (unsigned char)(blanks | (board[cell] < '1'));
    return !blanks;
}

static unsigned char is_changed(unsigned char clue, unsigned char answer)
{
    return (unsigned char)((clue != answer) & (clue != '.') & (clue != '0'));
}

static bool keeps_clues(const unsigned char *puzzle, const unsigned char *board)
{
    unsigned char changed = is_changed(puzzle[80], board[80]);
    for (size_t cell = 0; cell < 80; cell++)
        changed = (unsigned char)(changed | is_changed(puzzle[cell], board[cell]));
    return !changed;
}

/* Says yes to each board that passes all but `unique`, and undecided to the others. */
static void vouch_for_rules(const char *const boards[], const char *const puzzles[], size_t count,
                            bool complete, gridcheck_status verdicts[])
{
    for (size_t done = 0; done < count; done += GROUP) {
        const size_t size = group_size(count - done);
        uint32_t faults = find_faults(boards + done, size);
        for (size_t i = done; i < done + size; i++, faults >>= 1) {
            const unsigned char *const board = (const unsigned char *)boards[i];
            const bool passes = !(faults & 1) && (!(complete || puzzles) || is_full(board)) &&
                                (!puzzles || keeps_clues((const unsigned char *)puzzles[i], board));
            verdicts[i] = passes ? GRIDCHECK_YES : GRIDCHECK_UNDECIDED;
        }
    }
}

/* Returns false, with no verdict given, if the twins cannot answer what is asked. */
static bool vouch(const char *const boards[], const char *const puzzles[], size_t count,
                  const gridcheck_sudoku_options *asked, gridcheck_status verdicts[])
{
    if (asked->box_rows != 3 || asked->box_columns != 3 || asked->puzzle)
        return false;
    if (!asked->unique) {
        vouch_for_rules(boards, puzzles, count, asked->complete, verdicts);
        return true;
    }
#ifdef GRIDCHECK_AVX2
    if (count >= 4 && gridcheck_private_has_avx2() &&
        (asked->max_steps == 0 || asked->max_steps >= LEAST_STEPS_FOR_LANES)) {
        vouch_for_rules(boards, puzzles, count, asked->complete, verdicts);
        gridcheck_private_prove_unique(puzzles ? puzzles : boards, count, verdicts);
        return true;
    }
#endif
    return false;
}

/* `puzzle` may be NULL. */
static gridcheck_status check_plainly(const char *board, const char *puzzle,
                                      gridcheck_sudoku_options asked)
{
    const unsigned side = asked.box_rows * asked.box_columns;
    uint8_t cells[MAX_SUDOKU_CELLS];
    uint8_t clues[MAX_SUDOKU_CELLS];
    if (!gridcheck_private_read_cells(board, side, cells) ||
        (puzzle && !gridcheck_private_read_cells(puzzle, side, clues)))
        return GRIDCHECK_BAD_BOARD;
    asked.puzzle = puzzle ? clues : asked.puzzle;
    return gridcheck_sudoku_check(cells, &asked, NULL);
}

static bool has_null(const char *const texts[], size_t count)
{
    size_t i = 0;
    while (i < count && texts[i])
        i++;
    return i < count;
}

gridcheck_status gridcheck_sudoku_batch(const char *const boards[], const char *const puzzles[],
                                        size_t count, const gridcheck_sudoku_options *options,
                                        gridcheck_status verdicts[])
{
    gridcheck_sudoku_options asked;
    if (!fill_in_defaults(&asked, options) || !boards || !verdicts || has_null(boards, count) ||
        (puzzles && (asked.puzzle || has_null(puzzles, count))))
        return GRIDCHECK_BAD_ARGUMENT;

    const bool vouched = vouch(boards, puzzles, count, &asked, verdicts);
    gridcheck_status all = GRIDCHECK_YES;
    for (size_t i = 0; i < count; i++) {
        if (!vouched || verdicts[i] == GRIDCHECK_UNDECIDED)
            verdicts[i] = check_plainly(boards[i], puzzles ? puzzles[i] : NULL, asked);
        all = all == GRIDCHECK_YES ? verdicts[i] : all;
    }
    return all;
}
