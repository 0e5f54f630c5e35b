/* The portable twin of rule.c, for 9x9 boards as text. It has no branch inside a board.
 *
 * Each digit has a four-bit counter in a 64-bit tally, so adding up a unit's cells counts all its
 * digits at once. Nine cells cannot overflow a counter. */
#include "checks.h"

#define ONE(digit) (UINT64_C(1) << (4 * (digit)))
#define OVER_ONE UINT64_C(0xEEEEEEEEE0)
#define LEGAL UINT64_C(1) /* counter 0 counts the legal cells, blanks too */
#define DIGIT(digit) ['0' + (digit)] = (LEGAL + ONE(digit))

static const uint64_t tally_of[256] = {
    ['.'] = LEGAL, ['0'] = LEGAL, DIGIT(1), DIGIT(2), DIGIT(3), DIGIT(4),
    DIGIT(5),      DIGIT(6),      DIGIT(7), DIGIT(8), DIGIT(9),
};

/* Not 0 unless the unit has nine legal cells and no digit twice. */
static uint64_t faults(uint64_t tally)
{
    return (tally ^ (9 * LEGAL)) & (OVER_ONE | 0xF);
}

/* Adds three cells of a row to their columns, and returns their tally. */
static inline uint64_t add_three(const unsigned char *cell, uint64_t *columns)
{
    columns[0] += tally_of[cell[0]];
    columns[1] += tally_of[cell[1]];
    columns[2] += tally_of[cell[2]];
    return tally_of[cell[0]] + tally_of[cell[1]] + tally_of[cell[2]];
}

/* Those of all its units. */
static uint64_t faults_of_board(const unsigned char *cell)
{
    uint64_t found = 0;
    uint64_t columns[9] = {0};
    for (unsigned band = 0; band < 3; band++) {
        uint64_t boxes[3] = {0};
        for (unsigned row = 0; row < 3; row++, cell += 9) {
            const uint64_t left = add_three(cell, columns);
            const uint64_t middle = add_three(cell + 3, columns + 3);
            const uint64_t right = add_three(cell + 6, columns + 6);
            found |= faults(left + middle + right);
            boxes[0] += left;
            boxes[1] += middle;
            boxes[2] += right;
        }
        found |= faults(boxes[0]) | faults(boxes[1]) | faults(boxes[2]);
    }
    for (unsigned column = 0; column < 9; column++)
        found |= faults(columns[column]);
    return found;
}

struct faults gridcheck_private_faults_by_tally(const char *const boards[], size_t count)
{
    struct faults all = {0, 0};
    for (size_t i = 0; i < count; i++) {
        const uint64_t found = faults_of_board((const unsigned char *)boards[i]);
        all.any |= (uint32_t)(found != 0) << i;
        all.misspelled |= (uint32_t)((found & 0xF) != 0) << i;
    }
    return all;
}
