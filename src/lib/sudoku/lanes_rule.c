/* The vector twin of rule.c. It checks 16 or 32 boards at once, one in each byte lane: first it
 * turns them so that a vector holds the same cell of every board, then it runs the plain check.
 *
 *     board 0   5 3 . ...              cell 0   5 8 . ...
 *     board 1   8 . 1 ...      ->      cell 1   3 . 2 ...
 *     board 2   . 2 . ...              cell 2   . 1 . ...
 */
#include "lanes.h"

#ifdef GRIDCHECK_LANES

enum { BOARDS_AT_ONCE = VECTOR_BYTES, TILE = 16 };

/* Nine digits do not fit in a byte: 1 to 8 have a bit each in `low`, and 9 has `nine`. */
struct digits {
    bytes low, nine;
};

/* Fills cells[first] and the next 15. Four perfect shuffles transpose a tile of 16x16 bytes. */
VECTOR_INLINE void transpose(const char *const boards[BOARDS_AT_ONCE], size_t first, bytes *cells)
{
    bytes tile[4][TILE];
#pragma GCC unroll 16
    for (size_t i = 0; i < TILE; i++)
        tile[0][i] = load_from(boards + i, first);
#pragma GCC unroll 4
    for (size_t pass = 0; pass < 4; pass++) {
        bytes *const to = pass == 3 ? cells + first : tile[pass + 1];
#pragma GCC unroll 8
        for (size_t i = 0; i < TILE / 2; i++)
            interleave(tile[pass][i], tile[pass][i + TILE / 2], to + 2 * i);
    }
}

/* Marks in `illegal` the lanes that hold no legal cell. */
VECTOR_INLINE struct digits decode(bytes cell, bytes *illegal)
{
    const bytes digit = (cell - '0') & ~(bytes)(cell == '.');
    *illegal |= digit | (digit + 6); /* so it has one of the high four bits */
    return (struct digits){bit_of_digit(digit), (bytes)(digit == 9)};
}

VECTOR_INLINE void add(struct digits *unit, struct digits more, bytes *faults)
{
    *faults |= (unit->low & more.low) | (unit->nine & more.nine);
    unit->low |= more.low;
    unit->nine |= more.nine;
}

VECTOR static struct faults faulty_lanes(const char *const boards[BOARDS_AT_ONCE])
{
    bytes cells[81];
    for (size_t first = 0; first < 81; first += TILE)
        transpose(boards, first + TILE <= 81 ? first : 81 - TILE, cells);

    const struct digits none = {{0}, {0}};
    struct digits columns[9] = {none, none, none, none, none, none, none, none, none};
    bytes faults = {0};
    bytes illegal = {0};
    for (size_t band = 0; band < 9; band += 3) {
        struct digits rows[3] = {none, none, none};
        for (size_t stack = 0; stack < 9; stack += 3) {
            struct digits box = none;
#pragma GCC unroll 9
            for (size_t i = 0; i < 9; i++) {
                const size_t column = stack + i % 3;
                const struct digits cell = decode(cells[(band + i / 3) * 9 + column], &illegal);
                add(&rows[i / 3], cell, &faults);
                add(&columns[column], cell, &faults);
                add(&box, cell, &faults);
            }
        }
    }
    illegal &= 0xF0;
    return (struct faults){set_of_bytes((bytes)((faults | illegal) != 0)),
                           set_of_bytes((bytes)(illegal != 0))};
}

VECTOR struct faults AT_THIS_WIDTH(gridcheck_private_find_faults)(const char *const boards[],
                                                                  size_t count)
{
    const char *padded[MOST_LANES]; /* spare lanes repeat the first board */
    for (size_t lane = 0; lane < MOST_LANES && count < MOST_LANES; lane++)
        padded[lane] = boards[lane < count ? lane : 0];
    const uint32_t in_use = UINT32_MAX >> (MOST_LANES - count);
    struct faults all = {0, 0};
    for (size_t first = 0; first < count; first += BOARDS_AT_ONCE) {
        const struct faults faults = faulty_lanes((count < MOST_LANES ? padded : boards) + first);
        all.any |= faults.any << first & in_use;
        all.illegal |= faults.illegal << first & in_use;
    }
    return all;
}
#endif
