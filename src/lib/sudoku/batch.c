/* Many boards as text. The twins decide most 9x9 boards, and the plain check the rest. */
#include "checks.h"
#include "lib/bits.h"

/* Under a smaller budget the solver might be undecided where the lanes are not. */
#define LEAST_STEPS_FOR_LANES 100000000U

enum { LEAST_FOR_LANES = 4 }; /* fewer boards do not pay for them */

static struct lanes widest_lanes(void)
{
#ifdef GRIDCHECK_AVX2
    if (__builtin_cpu_supports("avx2"))
        return (struct lanes){gridcheck_private_find_faults_256,
                              gridcheck_private_prove_unique_256};
#endif
#if defined(GRIDCHECK_LANES) && defined(__i386__)
    if (!__builtin_cpu_supports("sse2"))
        return (struct lanes){NULL, NULL};
#endif
#ifdef GRIDCHECK_LANES
    return (struct lanes){gridcheck_private_find_faults_128, gridcheck_private_prove_unique_128};
#else
    return (struct lanes){NULL, NULL};
#endif
}

static struct faults find_faults(const char *const boards[], size_t count)
{
    fault_finder *const in_lanes = widest_lanes().find_faults;
    if (in_lanes && count >= LEAST_FOR_LANES)
        return in_lanes(boards, count);
    struct faults faults = {0, 0};
    for (size_t i = 0; i < count; i++) {
        uint8_t cells[81];
        const bool is_legal = gridcheck_private_read_cells(boards[i], 9, cells);
        faults.illegal |= (uint32_t)!is_legal << i;
        faults.any |= (uint32_t) !(is_legal && gridcheck_private_obeys_rule(cells, 3, 3)) << i;
    }
    return faults;
}

static size_t group_size(size_t left)
{
    return left < MOST_LANES ? left : MOST_LANES;
}

size_t gridcheck_sudoku_skim(const char *text, size_t stride, size_t count)
{
    if (!text)
        return 0;
    for (size_t done = 0; done < count; done += MOST_LANES) {
        const char *boards[MOST_LANES];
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

static bool has_illegal_cell(const unsigned char *board)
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
    if (faults.illegal & 1)
        return GRIDCHECK_BAD_BOARD;
    const bool must_be_full = complete || puzzle;
    const bool passes = !(faults.any & 1) && (!must_be_full || is_full_board(board));
    if (passes && (!puzzle || keeps_clues(puzzle, board)))
        return GRIDCHECK_YES;
    return puzzle && has_illegal_cell(puzzle) ? GRIDCHECK_BAD_BOARD : GRIDCHECK_NO;
}

static void check_rules(const char *const boards[], const char *const puzzles[], size_t count,
                        bool complete, gridcheck_status verdicts[])
{
    for (size_t done = 0; done < count; done += MOST_LANES) {
        const size_t size = group_size(count - done);
        struct faults faults = find_faults(boards + done, size);
        for (size_t i = done; i < done + size; i++) {
            const char *const puzzle = puzzles ? puzzles[i] : NULL;
            verdicts[i] = verdict_of((const unsigned char *)boards[i],
                                     (const unsigned char *)puzzle, complete, faults);
            faults = (struct faults){faults.any >> 1, faults.illegal >> 1};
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
    unique_prover *const prove_unique = widest_lanes().prove_unique;
    const bool has_budget = asked->max_steps == 0 || asked->max_steps >= LEAST_STEPS_FOR_LANES;
    const bool may_search = prove_unique && count >= LEAST_FOR_LANES && has_budget;
    if (asked->unique && !may_search)
        return false;
    check_rules(boards, puzzles, count, asked->complete, verdicts);
    if (asked->unique)
        prove_unique(puzzles ? puzzles : boards, count, verdicts, solutions);
    return true;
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
