/* Many boards as text. The twins decide most 9x9 boards, and the plain check the rest. */
#include "checks.h"
#include "lib/bits.h"

/* Under a smaller budget the solver might be undecided where the lanes are not. */
#define LEAST_STEPS_FOR_LANES 100000000U

static struct faults find_faults(const char *const boards[], size_t count)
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
        const uint32_t faults = find_faults(boards, size).any;
        if (faults != 0)
            return done + lowest_bit_index(faults);
    }
    return count;
}

/* This loop and the next two never leave early, so that a compiler can do 16 cells at a time. */
static bool is_full_board(const unsigned char *board)
{
    unsigned char blanks = board[80] < '1';
    for (size_t cell = 0; cell < 80; cell++)
        blanks = (unsigned char)(blanks | (board[cell] < '1'));
    return !blanks;
}

static unsigned char is_no_cell(unsigned char byte)
{
    return (unsigned char)((byte != '.') & ((unsigned char)(byte - '0') > 9));
}

static bool is_misspelled(const unsigned char *board)
{
    unsigned char others = is_no_cell(board[80]);
    for (size_t cell = 0; cell < 80; cell++)
        others = (unsigned char)(others | is_no_cell(board[cell]));
    return others;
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

/* The verdict on all but `unique`. `faults` has the board's in its lowest bits. */
static gridcheck_status verdict_of(const unsigned char *board, const unsigned char *puzzle,
                                   bool complete, struct faults faults)
{
    if (faults.misspelled & 1)
        return GRIDCHECK_BAD_BOARD;
    const bool must_be_full = complete || puzzle;
    const bool passes = !(faults.any & 1) && (!must_be_full || is_full_board(board));
    if (passes && (!puzzle || keeps_clues(puzzle, board)))
        return GRIDCHECK_YES;
    return puzzle && is_misspelled(puzzle) ? GRIDCHECK_BAD_BOARD : GRIDCHECK_NO;
}

static void check_rules(const char *const boards[], const char *const puzzles[], size_t count,
                        bool complete, gridcheck_status verdicts[])
{
    for (size_t done = 0; done < count; done += GROUP) {
        const size_t size = group_size(count - done);
        struct faults faults = find_faults(boards + done, size);
        for (size_t i = done; i < done + size; i++) {
            const char *const puzzle = puzzles ? puzzles[i] : NULL;
            verdicts[i] = verdict_of((const unsigned char *)boards[i],
                                     (const unsigned char *)puzzle, complete, faults);
            faults = (struct faults){faults.any >> 1, faults.misspelled >> 1};
        }
    }
}

/* Returns false, with no verdict given, if the twins cannot answer what is asked. */
static bool check_by_twins(const char *const boards[], const char *const puzzles[], size_t count,
                           const gridcheck_sudoku_options *asked, gridcheck_status verdicts[],
                           gridcheck_solutions solutions[])
{
    if (asked->box_rows != 3 || asked->box_columns != 3 || asked->puzzle)
        return false;
    if (!asked->unique) {
        check_rules(boards, puzzles, count, asked->complete, verdicts);
        return true;
    }
#ifdef GRIDCHECK_AVX2
    const bool has_budget = asked->max_steps == 0 || asked->max_steps >= LEAST_STEPS_FOR_LANES;
    if (count >= 4 && gridcheck_private_has_avx2() && has_budget) {
        check_rules(boards, puzzles, count, asked->complete, verdicts);
        gridcheck_private_prove_unique(puzzles ? puzzles : boards, count, verdicts, solutions);
        return true;
    }
#else
    (void)solutions;
#endif
    return false;
}

static bool has_null(const char *const texts[], size_t count)
{
    size_t i = 0;
    while (i < count && texts[i])
        i++;
    return i < count;
}

gridcheck_status gridcheck_sudoku_search(const char *const boards[], const char *const puzzles[],
                                         size_t count, const gridcheck_sudoku_options *options,
                                         gridcheck_status verdicts[],
                                         gridcheck_solutions solutions[])
{
    gridcheck_sudoku_options asked;
    if (!fill_in_defaults(&asked, options) || !boards || !verdicts)
        return GRIDCHECK_BAD_ARGUMENT;
    const bool has_bad_puzzles = puzzles && (asked.puzzle || has_null(puzzles, count));
    if (has_null(boards, count) || has_bad_puzzles)
        return GRIDCHECK_BAD_ARGUMENT;
    for (size_t i = 0; solutions && i < count; i++)
        solutions[i] = (gridcheck_solutions){.is_known = false};

    const bool has_verdicts = check_by_twins(boards, puzzles, count, &asked, verdicts, solutions);
    gridcheck_status all = GRIDCHECK_YES;
    for (size_t i = 0; i < count; i++) {
        if (!has_verdicts || verdicts[i] == GRIDCHECK_UNDECIDED)
            verdicts[i] =
                gridcheck_private_check_text(boards[i], puzzles ? puzzles[i] : NULL, asked,
                                             solutions ? &solutions[i] : NULL, NULL);
        all = all == GRIDCHECK_YES ? verdicts[i] : all;
    }
    return all;
}

gridcheck_status gridcheck_sudoku_batch(const char *const boards[], const char *const puzzles[],
                                        size_t count, const gridcheck_sudoku_options *options,
                                        gridcheck_status verdicts[])
{
    return gridcheck_sudoku_search(boards, puzzles, count, options, verdicts, NULL);
}
