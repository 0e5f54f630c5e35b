/* The vector twin of solve.c. It searches sixteen 9x9 puzzles at once, one in each 16-bit lane.
 *
 *                lane 0      lane 1            lane 15
 *     cell 0     ..3.5....   1........   ...   .2.4..7.9      A vector holds the candidates of
 *     cell 1     ....5...9   .23..6...   ...   ......7..      one cell in every puzzle, with a
 *     ...                                                     bit for each digit.
 *     cell 80    .......8.   ...45..8.   ...   1.3......
 *
 * A *sweep* removes candidates in all lanes with no branch. After it, a lane is dead, solved,
 * stalled or still moving. A stalled lane guesses, and puts the other choice on its own stack. A
 * dead or solved lane takes the next choice from there, or when there is none, the next puzzle.
 *
 * A sweep narrows the three bands, and then the three stacks in the same way. A *triad* is the
 * three cells where a line meets a box:
 *
 *              box 0   box 1   box 2
 *     line 0   T T T   = = =   = = =      A digit placed in a triad marked = cannot be in T. And
 *     line 1   = = =   a a a   b b b      it can be in T only if the other lines can hold it too:
 *     line 2   = = =   b b b   a a a      in both of the triads a, or in both of the triads b.
 */
#include "checks.h"
#include "lib/bits.h"

#ifdef GRIDCHECK_AVX2
#include <immintrin.h>

#define VECTOR __attribute__((target("avx2")))
#define INLINE __attribute__((always_inline)) inline

enum {
    LANES = 16,
    CELLS = 81,
    ALL_DIGITS = 511,
    MOST_GUESSES = 20,  /* open at once in a lane; a puzzle that needs more is left to solve.c */
    MOST_SWEEPS = 8192, /* and so is one that takes longer than this */
    ENOUGH_STALLED = 5  /* choosing guesses costs the same for one lane as for all */
};

union vector {
    __m256i all;
    uint16_t lane[LANES];
};

struct lane {
    size_t puzzle; /* its index */
    unsigned solutions;
    uint16_t first_solution[CELLS];
    uint32_t first_sweep;
    unsigned guesses;
    uint16_t stack[MOST_GUESSES][CELLS]; /* for each guess, the board with the other choice */
};

struct lane_search {
    union vector cells[CELLS];
    union vector sums; /* of each lane's cells after the last sweep, or 0 if changed since */
    uint32_t sweeps;
    uint32_t busy; /* a set of lanes */
    const char *const *puzzles;
    gridcheck_status *verdicts;
    gridcheck_solutions *solutions; /* or NULL */
    size_t next, count;
    struct lane lanes[LANES];
};

VECTOR static INLINE __m256i each(int value)
{
    return _mm256_set1_epi16((short)value);
}

VECTOR static INLINE __m256i is_zero(__m256i v)
{
    return _mm256_cmpeq_epi16(v, each(0));
}

/* The lanes in which a comparison came out true, as a set. */
VECTOR static INLINE uint32_t set_of(__m256i truth)
{
    return (uint32_t)_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(truth), _mm256_extracti128_si256(truth, 1)));
}

/* The cell's digit if it has only one candidate, or else nothing. */
VECTOR static INLINE __m256i placed_in(__m256i cell)
{
    return cell & is_zero(cell & _mm256_add_epi16(cell, each(-1)));
}

/* Leaves only `kept` in the triad's cells, less what is placed in the other two. A digit that the
 * line can hold `only_here`, and that only one of the three has, is placed there. */
VECTOR static INLINE void narrow_triad(union vector *first, size_t step, const __m256i placed[3],
                                       __m256i kept, __m256i only_here)
{
    const __m256i cells[3] = {first[0].all, first[step].all, first[2 * step].all};
#pragma GCC unroll 9
    for (size_t i = 0; i < 3; i++) {
        const size_t j = (i + 1) % 3;
        const size_t k = (i + 2) % 3;
        const __m256i forced = only_here & ~(cells[j] | cells[k]);
        const __m256i others = kept & ~(placed[j] | placed[k]);
        first[i * step].all = cells[i] & (forced | (others & is_zero(forced)));
    }
}

/* Narrows three lines that start `across` cells apart, and whose cells are `along` apart.
 * Returns the digits that all three can still hold. */
VECTOR static INLINE __m256i narrow(union vector *cells, size_t across, size_t along)
{
    __m256i placed[9][3]; /* by triad, which is 3 * line + box, and then by cell */
    __m256i in_triad[9];
    __m256i allowed[9];
#pragma GCC unroll 9
    for (size_t t = 0; t < 9; t++) {
        const union vector *const first = cells + t / 3 * across + t % 3 * 3 * along;
#pragma GCC unroll 9
        for (size_t i = 0; i < 3; i++)
            placed[t][i] = placed_in(first[i * along].all);
        in_triad[t] = placed[t][0] | placed[t][1] | placed[t][2];
        allowed[t] = first[0].all | first[along].all | first[2 * along].all;
    }
#pragma GCC unroll 9
    for (size_t t = 0; t < 9; t++) {
        const size_t line = t - t % 3;
        allowed[t] &= ~(in_triad[line + (t + 1) % 3] | in_triad[line + (t + 2) % 3] |
                        in_triad[(t + 3) % 9] | in_triad[(t + 6) % 9]);
    }
    __m256i in_every_line = each(ALL_DIGITS);
#pragma GCC unroll 9
    for (size_t line = 0; line < 3; line++) {
        const __m256i *const second = allowed + (line + 1) % 3 * 3;
        const __m256i *const third = allowed + (line + 2) % 3 * 3;
        __m256i kept[3];
#pragma GCC unroll 9
        for (size_t box = 0; box < 3; box++) {
            const size_t a = (box + 1) % 3;
            const size_t b = (box + 2) % 3;
            kept[box] = allowed[3 * line + box] & ((second[a] & third[b]) | (second[b] & third[a]));
        }
        in_every_line &= kept[0] | kept[1] | kept[2];
#pragma GCC unroll 9
        for (size_t box = 0; box < 3; box++) {
            narrow_triad(cells + line * across + box * 3 * along, along, placed[3 * line + box],
                         kept[box], kept[box] & ~(kept[(box + 1) % 3] | kept[(box + 2) % 3]));
        }
    }
    return in_every_line;
}

struct lane_sets {
    uint32_t dead, solved, stalled;
};

/* Candidates only ever go, so an unchanged sum is an unchanged board. If every line then holds
 * all nine digits and the sum is the least that allows, each cell has one: it is a solution. */
VECTOR static struct lane_sets sweep(struct lane_search *s)
{
    __m256i in_every_line = each(ALL_DIGITS);
    for (size_t band = 0; band < 3; band++)
        in_every_line &= narrow(s->cells + 27 * band, 9, 1);
    for (size_t stack = 0; stack < 3; stack++)
        in_every_line &= narrow(s->cells + 3 * stack, 1, 9);

    __m256i sum = each(0);
    __m256i least = each(ALL_DIGITS);
#pragma GCC unroll 9
    for (size_t cell = 0; cell < CELLS; cell++) {
        sum = _mm256_add_epi16(sum, s->cells[cell].all);
        least = _mm256_min_epu16(least, s->cells[cell].all);
    }
    const uint32_t alive =
        set_of(_mm256_cmpeq_epi16(in_every_line, each(ALL_DIGITS)) & ~is_zero(least));
    const uint32_t unchanged = set_of(_mm256_cmpeq_epi16(sum, s->sums.all)) & alive & s->busy;
    const uint32_t full = set_of(_mm256_cmpeq_epi16(sum, each(9 * ALL_DIGITS)));
    s->sums.all = sum;
    s->sweeps++;
    return (struct lane_sets){s->busy & ~alive, unchanged & full, unchanged & ~full};
}

/* Looks up a byte by how many candidates a cell has. */
VECTOR static INLINE __m256i by_count(__m128i table, __m256i count)
{
    return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), count);
}

VECTOR static INLINE __m256i count_candidates(__m256i cell)
{
    const __m128i bits = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    const __m256i low = by_count(bits, cell & each(15));
    const __m256i middle = by_count(bits, _mm256_srli_epi16(cell, 4) & each(15));
    return _mm256_add_epi16(_mm256_add_epi16(low, middle), _mm256_srli_epi16(cell, 8));
}

/* The cell to guess in each lane: one with two candidates if there is any, and among those the one
 * whose row, column and box hold the most cells of two to five candidates, since a guess there
 * goes far. */
VECTOR static union vector choose_cells(const struct lane_search *s)
{
    const __m128i weights = _mm_setr_epi8(0, 0, 4, 4, 4, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
    const __m128i ranks =
        _mm_setr_epi8(0, 0, -1, 127, 113, 112, 111, 110, 109, 109, 0, 0, 0, 0, 0, 0);
    __m256i rank[CELLS];
    __m256i rows[9] = {{0}};
    __m256i columns[9] = {{0}};
    __m256i boxes[9] = {{0}};
    for (size_t row = 0; row < 9; row++) {
#pragma GCC unroll 9
        for (size_t column = 0; column < 9; column++) {
            const __m256i count = count_candidates(s->cells[9 * row + column].all);
            const __m256i weight = by_count(weights, count);
            const size_t box = row / 3 * 3 + column / 3;
            rank[9 * row + column] = by_count(ranks, count);
            rows[row] = _mm256_add_epi16(rows[row], weight);
            columns[column] = _mm256_add_epi16(columns[column], weight);
            boxes[box] = _mm256_add_epi16(boxes[box], weight);
        }
    }
    __m256i best = each(0); /* the score times 128, plus the cell */
    __m256i cell = each(0);
    for (size_t row = 0; row < 9; row++) {
#pragma GCC unroll 9
        for (size_t column = 0; column < 9; column++) {
            const __m256i around = _mm256_add_epi16(_mm256_add_epi16(rows[row], columns[column]),
                                                    boxes[row / 3 * 3 + column / 3]);
            const __m256i score = _mm256_add_epi16(rank[9 * row + column], around);
            best = _mm256_max_epu16(best, _mm256_slli_epi16(score, 7) | cell);
            cell = _mm256_add_epi16(cell, each(1));
        }
    }
    union vector chosen;
    chosen.all = best & each(127);
    return chosen;
}

/* Starts the lane on the next puzzle, or leaves it idle. */
static void load_next_puzzle(struct lane_search *s, unsigned lane)
{
    static const uint16_t candidates[16] = {
        ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, ['.' % 16] = ALL_DIGITS};
    while (s->next < s->count && s->verdicts[s->next] != GRIDCHECK_YES)
        s->next++;
    if (s->next == s->count) {
        s->busy &= ~(1U << lane);
        return;
    }
    const unsigned char *const text = (const unsigned char *)s->puzzles[s->next];
#pragma GCC unroll 9
    for (size_t cell = 0; cell < CELLS; cell++)
        s->cells[cell].lane[lane] = candidates[text[cell] % 16];
    s->sums.lane[lane] = 0;
    struct lane *const own = &s->lanes[lane];
    own->puzzle = s->next++;
    own->solutions = own->guesses = 0;
    own->first_sweep = s->sweeps;
}

static void finish_puzzle(struct lane_search *s, unsigned lane, gridcheck_status verdict)
{
    const struct lane *const own = &s->lanes[lane];
    s->verdicts[own->puzzle] = verdict;
    if (s->solutions && verdict != GRIDCHECK_UNDECIDED) {
        s->solutions[own->puzzle].is_known = true;
        s->solutions[own->puzzle].count = own->solutions;
    }
    load_next_puzzle(s, lane);
}

/* Tries the cell's lowest candidate, and keeps the others for later. */
static void guess(struct lane_search *s, unsigned lane, size_t chosen)
{
    struct lane *const own = &s->lanes[lane];
    if (own->guesses == MOST_GUESSES || s->sweeps - own->first_sweep > MOST_SWEEPS) {
        finish_puzzle(s, lane, GRIDCHECK_UNDECIDED);
        return;
    }
    uint16_t *const saved = own->stack[own->guesses++];
#pragma GCC unroll 9
    for (size_t cell = 0; cell < CELLS; cell++)
        saved[cell] = s->cells[cell].lane[lane];
    saved[chosen] &= (uint16_t)(saved[chosen] - 1);
    s->cells[chosen].lane[lane] ^= saved[chosen];
    s->sums.lane[lane] = 0;
}

/* Keeps a first solution, if there may be a second, and notes where that one differs. */
static void note_solution(struct lane_search *s, unsigned lane)
{
    struct lane *const own = &s->lanes[lane];
    for (uint32_t cell = 0; cell < CELLS; cell++) {
        if (own->solutions == 0)
            own->first_solution[cell] = s->cells[cell].lane[lane];
        else if (own->first_solution[cell] != s->cells[cell].lane[lane])
            bitset_flip(s->solutions[own->puzzle].differ, cell);
    }
}

static void back_up(struct lane_search *s, unsigned lane, bool solved)
{
    struct lane *const own = &s->lanes[lane];
    if (solved && s->solutions && own->guesses + own->solutions > 0)
        note_solution(s, lane);
    own->solutions += solved;
    if (own->guesses == 0 || own->solutions > 1) {
        finish_puzzle(s, lane, own->solutions == 1 ? GRIDCHECK_YES : GRIDCHECK_NO);
        return;
    }
    const uint16_t *const saved = own->stack[--own->guesses];
#pragma GCC unroll 9
    for (size_t cell = 0; cell < CELLS; cell++)
        s->cells[cell].lane[lane] = saved[cell];
    s->sums.lane[lane] = 0;
}

VECTOR void gridcheck_private_prove_unique(const char *const puzzles[], size_t count,
                                           gridcheck_status verdicts[],
                                           gridcheck_solutions solutions[])
{
    struct lane_search s; /* not cleared, because the stacks are large */
    for (size_t cell = 0; cell < CELLS; cell++)
        s.cells[cell].all = each(0);
    s.sums.all = each(0);
    s.sweeps = 0;
    s.busy = (1U << LANES) - 1;
    s.puzzles = puzzles;
    s.verdicts = verdicts;
    s.solutions = solutions;
    s.next = 0;
    s.count = count;
    for (unsigned lane = 0; lane < LANES; lane++)
        load_next_puzzle(&s, lane);

    while (s.busy != 0) {
        const struct lane_sets lanes = sweep(&s);
        if (ENOUGH_STALLED * __builtin_popcount(s.busy) <=
            LANES * __builtin_popcount(lanes.stalled)) {
            const union vector chosen = choose_cells(&s);
            for (uint32_t left = lanes.stalled; left != 0; left &= left - 1)
                guess(&s, (unsigned)__builtin_ctz(left), chosen.lane[__builtin_ctz(left)]);
        }
        for (uint32_t left = lanes.dead | lanes.solved; left != 0; left &= left - 1) {
            const unsigned lane = (unsigned)__builtin_ctz(left);
            back_up(&s, lane, lanes.solved >> lane & 1);
        }
    }
}
#endif
