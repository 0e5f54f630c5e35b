/* Counts a sudoku's solutions up to two: fill in what is forced, then guess and backtrack.
 * A set of symbols is a mask in which symbol s is bit s - 1. Looking at a cell is one step. */
#include "checks.h"

#include "lib/bits.h"

#include <string.h>

struct solver_cell {
    uint32_t options; /* the symbols that may go here; once filled, the one that did */
    uint16_t number;
    uint8_t unit[UNIT_KINDS];
};

struct solver {
    unsigned unit_count;
    unsigned size;
    uint32_t all_symbols;
    uint32_t used[MAX_UNITS];
    uint32_t clashes[MAX_UNITS]; /* how often a contradiction was found in each unit */
    struct solver_cell cells[MAX_SUDOKU_CELLS]; /* the filled ones first, in the order of filling */
    unsigned filled;
    uint64_t steps;
    uint64_t pause_at;
    uint32_t random;
    struct solutions *found;
};

enum progress { CLASH, STALLED, ADVANCED };

static uint32_t across_units(const uint32_t *by_unit, const struct solver_cell *cell)
{
    return by_unit[cell->unit[0]] | by_unit[cell->unit[1]] | by_unit[cell->unit[2]];
}

static void toggle(struct solver *s, const struct solver_cell *cell)
{
    for (unsigned kind = 0; kind < UNIT_KINDS; kind++)
        s->used[cell->unit[kind]] ^= cell->options;
}

static void fill(struct solver *s, unsigned at, uint32_t symbol)
{
    struct solver_cell cell = s->cells[at];
    cell.options = symbol;
    toggle(s, &cell);
    s->cells[at] = s->cells[s->filled];
    s->cells[s->filled++] = cell;
}

static void erase_back_to(struct solver *s, unsigned filled)
{
    while (s->filled > filled)
        toggle(s, &s->cells[--s->filled]);
}

static enum progress clash_at(struct solver *s, const struct solver_cell *cell)
{
    for (unsigned kind = 0; kind < UNIT_KINDS; kind++)
        s->clashes[cell->unit[kind]]++;
    return CLASH;
}

/* Fills each cell that has one option. If there is none, all the options are now up to date. */
static enum progress fill_naked_singles(struct solver *s)
{
    const unsigned before = s->filled;
    s->steps += s->size - before;
    for (unsigned at = before; at < s->size; at++) {
        const uint32_t options = s->all_symbols & ~across_units(s->used, &s->cells[at]);
        if (several_bits(options))
            s->cells[at].options = options;
        else if (options != 0)
            fill(s, at, options);
        else
            return clash_at(s, &s->cells[at]);
    }
    return s->filled > before ? ADVANCED : STALLED;
}

/* A unit needs every symbol, so a symbol with one place in a unit goes there. */
static enum progress fill_hidden_singles(struct solver *s)
{
    const unsigned before = s->filled;
    uint32_t once[MAX_UNITS] = {0};
    uint32_t twice[MAX_UNITS] = {0};
    s->steps += s->size - before;
    for (unsigned at = before; at < s->size; at++) {
        const struct solver_cell cell = s->cells[at];
        for (unsigned kind = 0; kind < UNIT_KINDS; kind++) {
            twice[cell.unit[kind]] |= once[cell.unit[kind]] & cell.options;
            once[cell.unit[kind]] |= cell.options;
        }
    }
    for (unsigned unit = 0; unit < s->unit_count; unit++) {
        if ((once[unit] | s->used[unit]) != s->all_symbols) {
            s->clashes[unit] += UNIT_KINDS;
            return CLASH;
        }
        once[unit] &= ~twice[unit];
    }
    for (unsigned at = before; at < s->size; at++) {
        const struct solver_cell *const cell = &s->cells[at];
        const uint32_t forced = cell->options & across_units(once, cell);
        if (forced == 0)
            continue;
        if (several_bits(forced) || (forced & across_units(s->used, cell)))
            return clash_at(s, cell);
        fill(s, at, forced);
    }
    return s->filled > before ? ADVANCED : STALLED;
}

static bool fill_forced(struct solver *s)
{
    enum progress progress = ADVANCED;
    while (progress == ADVANCED) {
        progress = fill_naked_singles(s);
        if (progress == STALLED)
            progress = fill_hidden_singles(s);
    }
    return progress == STALLED;
}

/* Prefers a cell with few options, in units where many contradictions have been found. Guessing
 * elsewhere would find the same contradiction again under each unrelated guess. */
static unsigned best_guess(struct solver *s)
{
    unsigned best = s->filled;
    uint64_t best_options = 1;
    uint64_t best_weight = 0;
    s->steps += s->size - s->filled;
    for (unsigned at = s->filled; at < s->size; at++) {
        const struct solver_cell *const cell = &s->cells[at];
        const uint64_t count = bit_count(cell->options);
        const uint64_t options = count * count;
        uint64_t weight = 1;
        for (unsigned kind = 0; kind < UNIT_KINDS; kind++)
            weight += s->clashes[cell->unit[kind]];
        if (options * best_weight < best_options * weight) {
            best = at;
            best_options = options;
            best_weight = weight;
        }
    }
    return best;
}

/* A restart may come upon the first solution again. */
static void record(const struct solver *s)
{
    struct solutions *const found = s->found;
    uint8_t *const board = found->boards[found->count];
    for (unsigned at = 0; at < s->size; at++)
        board[s->cells[at].number] = (uint8_t)(lowest_bit_index(s->cells[at].options) + 1);
    if (found->count == 0 || memcmp(board, found->boards[0], s->size) != 0)
        found->count++;
}

/* A cell that was guessed, and the symbols that have yet to be tried there. */
struct guess {
    unsigned at; /* its place in `cells`, where filling it has moved it */
    uint32_t untried;
};

/* Fills the cell at `at` with one of the guess's untried symbols, chosen at random. */
static void try_symbol(struct solver *s, struct guess *guess, unsigned at)
{
    const uint32_t upper =
        guess->untried & (UINT32_MAX << (random_bits(&s->random) % GRIDCHECK_MAX_SIDE));
    const uint32_t symbol = lowest_bit(upper ? upper : guess->untried);
    guess->untried ^= symbol;
    fill(s, at, symbol);
}

/* Returns false on reaching `pause_at`. */
static bool search(struct solver *s)
{
    struct guess guesses[MAX_SUDOKU_CELLS];
    unsigned depth = 0;
    while (s->steps < s->pause_at) {
        const bool possible = fill_forced(s);
        if (possible && s->filled < s->size) {
            const unsigned at = best_guess(s);
            guesses[depth] = (struct guess){s->filled, s->cells[at].options};
            try_symbol(s, &guesses[depth++], at);
            continue;
        }
        if (possible)
            record(s);
        while (depth > 0 && guesses[depth - 1].untried == 0)
            depth--;
        if (depth == 0 || s->found->count == 2)
            return true;
        erase_back_to(s, guesses[depth - 1].at);
        try_symbol(s, &guesses[depth - 1], guesses[depth - 1].at);
    }
    return false;
}

/* Returns false if the clues clash. */
static bool set_up(struct solver *s, const struct units *units, const uint8_t *puzzle)
{
    for (unsigned unit = 0; unit < s->unit_count; unit++) {
        const unsigned kind = unit / units->side;
        uint32_t members[GRIDCHECK_MAX_SIDE] = {0};
        unit_cells(units, kind, unit % units->side, members);
        for (unsigned i = 0; i < units->side; i++)
            s->cells[members[i]].unit[kind] = (uint8_t)unit;
    }
    for (unsigned at = 0; at < s->size; at++) {
        s->cells[at].number = (uint16_t)at;
        if (puzzle[at] == 0)
            continue;
        const uint32_t clue = UINT32_C(1) << (puzzle[at] - 1);
        if (clue & across_units(s->used, &s->cells[at]))
            return false;
        fill(s, at, clue);
    }
    return true;
}

bool gridcheck_private_solve(const struct units *units, const uint8_t *puzzle, uint64_t max_steps,
                             struct solutions *found)
{
    struct solver s = {.unit_count = UNIT_KINDS * units->side,
                       .size = units->side * units->side,
                       .all_symbols = (UINT32_C(1) << units->side) - 1,
                       .random = 1,
                       .found = found};
    found->count = 0;
    if (!set_up(&s, units, puzzle))
        return true;

    /* One bad early guess can take the whole budget, so start afresh after each slice of it. */
    const unsigned clues = s.filled;
    for (uint64_t slice = UINT64_C(16) * s.size * s.size; s.steps < max_steps; slice += slice / 4) {
        s.pause_at = slice < max_steps - s.steps ? s.steps + slice : max_steps;
        if (search(&s))
            return true;
        erase_back_to(&s, clues);
    }
    return false;
}
