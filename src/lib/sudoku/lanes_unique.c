/* The vector twin of solve.c. It searches 8 or 16 9x9 puzzles at once, one in each 16-bit lane.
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
#include "lanes.h"
#include "lib/bits.h"

#ifdef GRIDCHECK_LANES

enum {
    LANES = VECTOR_BYTES / 2,
    CELLS = 81,
    ALL_DIGITS = 511,
    MOST_GUESSES = 20,  /* open at once in a lane; a puzzle that needs more is left to solve.c */
    MOST_SWEEPS = 8192, /* and so is one that takes longer than this */
    ENOUGH_STALLED = 5  /* of 16; choosing guesses costs the same for one lane as for all */
};

union vector {
    shorts all;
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

VECTOR_INLINE shorts each(uint16_t value)
{
    return (shorts){0} + value;
}

VECTOR_INLINE shorts is_zero(shorts v)
{
    return (shorts)(v == 0);
}

/* A set of lanes has every second bit: that of lane i is 2 * i. */
#define ALL_LANES (0x55555555U >> (32 - VECTOR_BYTES))

VECTOR_INLINE uint32_t set_of(shorts truth)
{
    return set_of_bytes((bytes)truth) & ALL_LANES;
}

static inline unsigned first_lane(uint32_t set)
{
    return (unsigned)__builtin_ctz(set) / 2;
}

VECTOR_INLINE shorts without_lowest(shorts candidates)
{
    return candidates & (candidates - 1);
}

/* The cell's digit if it has only one candidate, or else nothing. */
VECTOR_INLINE shorts placed_in(shorts cell)
{
    return cell & is_zero(without_lowest(cell));
}

/* Leaves only `kept` in the triad's cells, less what is placed in the other two. A digit that the
 * line can hold `only_here`, and that only one of the three has, is placed there. */
VECTOR_INLINE void narrow_triad(union vector *first, size_t step, const shorts placed[3],
                                shorts kept, shorts only_here)
{
    const shorts cells[3] = {first[0].all, first[step].all, first[2 * step].all};
#pragma GCC unroll 9
    for (size_t i = 0; i < 3; i++) {
        const size_t j = (i + 1) % 3;
        const size_t k = (i + 2) % 3;
        const shorts forced = only_here & ~(cells[j] | cells[k]);
        const shorts others = kept & ~(placed[j] | placed[k]);
        first[i * step].all = cells[i] & (forced | (others & is_zero(forced)));
    }
}

/* Narrows three lines that start `across` cells apart, and whose cells are `along` apart.
 * Returns the digits that all three can still hold. */
VECTOR_INLINE shorts narrow(union vector *cells, size_t across, size_t along)
{
    shorts placed[9][3]; /* by triad, which is 3 * line + box, and then by cell */
    shorts in_triad[9];
    shorts allowed[9];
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
    shorts in_every_line = each(ALL_DIGITS);
#pragma GCC unroll 9
    for (size_t line = 0; line < 3; line++) {
        const shorts *const second = allowed + (line + 1) % 3 * 3;
        const shorts *const third = allowed + (line + 2) % 3 * 3;
        shorts kept[3];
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
    shorts in_every_line = each(ALL_DIGITS);
    for (size_t band = 0; band < 3; band++)
        in_every_line &= narrow(s->cells + 27 * band, 9, 1);
    for (size_t stack = 0; stack < 3; stack++)
        in_every_line &= narrow(s->cells + 3 * stack, 1, 9);

    shorts sum = each(0);
    shorts has_empty_cell = each(0);
#pragma GCC unroll 9
    for (size_t cell = 0; cell < CELLS; cell++) {
        sum += s->cells[cell].all;
        has_empty_cell |= is_zero(s->cells[cell].all);
    }
    const uint32_t alive = set_of((shorts)(in_every_line == ALL_DIGITS) & ~has_empty_cell);
    const uint32_t unchanged = set_of((shorts)(sum == s->sums.all)) & alive & s->busy;
    const uint32_t full = set_of((shorts)(sum == 9 * ALL_DIGITS));
    s->sums.all = sum;
    s->sweeps++;
    return (struct lane_sets){s->busy & ~alive, unchanged & full, unchanged & ~full};
}

/* The cell to guess in each lane: one with two candidates if there is any, and among those the one
 * whose row, column and box hold the most cells of two to five candidates, since a guess there
 * goes far. */
VECTOR static union vector choose_cells(const struct lane_search *s)
{
    enum { WEIGHT = 4, OPEN = 112, AT_MOST_THREE = 15, JUST_TWO = 128, LEAST_SIGNED = 0x8000 };
    shorts rank[CELLS];
    shorts rows[9] = {{0}};
    shorts columns[9] = {{0}};
    shorts boxes[9] = {{0}};
    for (size_t row = 0; row < 9; row++) {
#pragma GCC unroll 9
        for (size_t column = 0; column < 9; column++) {
            const shorts over_one = without_lowest(s->cells[9 * row + column].all);
            const shorts over_two = without_lowest(over_one);
            const shorts over_three = without_lowest(over_two);
            const shorts over_five = without_lowest(without_lowest(over_three));
            const shorts weight = ~is_zero(over_one) & is_zero(over_five) & WEIGHT;
            rank[9 * row + column] =
                ~is_zero(over_one) &
                (OPEN | (is_zero(over_three) & AT_MOST_THREE) | (is_zero(over_two) & JUST_TWO));
            rows[row] += weight;
            columns[column] += weight;
            boxes[row / 3 * 3 + column / 3] += weight;
        }
    }
    shorts best = each(LEAST_SIGNED); /* plus the score times 128, plus the cell */
    shorts cell = best;
    for (size_t row = 0; row < 9; row++) {
#pragma GCC unroll 9
        for (size_t column = 0; column < 9; column++, cell += 1) {
            const shorts around = rows[row] + columns[column] + boxes[row / 3 * 3 + column / 3];
            best = larger_of(best, ((rank[9 * row + column] + around) << 7) + cell);
        }
    }
    return (union vector){best & 127};
}

/* Starts the lane on the next puzzle, or leaves it idle. */
static void load_next_puzzle(struct lane_search *s, unsigned lane)
{
    static const uint16_t candidates[16] = {
        ALL_DIGITS, 1, 2, 4, 8, 16, 32, 64, 128, 256, ['.' % 16] = ALL_DIGITS};
    while (s->next < s->count && s->verdicts[s->next] != GRIDCHECK_YES)
        s->next++;
    if (s->next == s->count) {
        s->busy &= ~(1U << 2 * lane);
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
#pragma GCC unroll 81 /* left a loop, gcc would transpose all lanes to copy one */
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

VECTOR void AT_THIS_WIDTH(gridcheck_private_prove_unique)(const char *const puzzles[], size_t count,
                                                          gridcheck_status verdicts[],
                                                          gridcheck_solutions solutions[])
{
    struct lane_search s; /* not cleared, because the stacks are large */
    for (size_t cell = 0; cell < CELLS; cell++)
        s.cells[cell].all = each(0);
    s.sums.all = each(0);
    s.sweeps = 0;
    s.busy = ALL_LANES;
    s.puzzles = puzzles;
    s.verdicts = verdicts;
    s.solutions = solutions;
    s.next = 0;
    s.count = count;
    for (unsigned lane = 0; lane < LANES; lane++)
        load_next_puzzle(&s, lane);

    while (s.busy != 0) {
        const struct lane_sets lanes = sweep(&s);
        if (ENOUGH_STALLED * bit_count(s.busy) <= 16 * bit_count(lanes.stalled)) {
            const union vector chosen = choose_cells(&s);
            for (uint32_t left = lanes.stalled; left != 0; left &= left - 1)
                guess(&s, first_lane(left), chosen.lane[first_lane(left)]);
        }
        for (uint32_t left = lanes.dead | lanes.solved; left != 0; left &= left - 1)
            back_up(&s, first_lane(left), lanes.solved & lowest_bit(left));
    }
}
#endif
