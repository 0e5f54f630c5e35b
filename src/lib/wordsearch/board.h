/* A board prepared for searching.
 *
 * A *letter* is a small number for each character on the board, from 1; 0 is any other character.
 * A cell's *colour* is that of a checkerboard, so side-by-side steps alternate colours. Diagonal
 * steps do not, and for them every cell has colour 0.
 */
#ifndef GRIDCHECK_BOARD_H
#define GRIDCHECK_BOARD_H

#include "gridcheck.h"

/* A packed cell is letter << 5 | colour << 4 | edges: those of the board that it lies on. */
enum { AT_TOP = 1, AT_BOTTOM = 2, AT_LEFT = 4, AT_RIGHT = 8, EDGE_SETS = 16 };
enum { COLOUR_SHIFT = 4, LETTER_SHIFT = 5 };

/* Sets of letters are 32-bit masks. Letters share bits in a larger alphabet, so a set may claim a
 * letter that it lacks, but never deny one that it has. */
enum { LETTER_BITS = 32 };

/* The steps that stay on the board, as numbers to add to a cell (modulo 2^32). */
struct ways {
    unsigned count;
    uint32_t step[8];
};

struct letter {
    uint32_t code_point;
    uint32_t supply[2]; /* its cells of each colour */
    uint32_t first;     /* its cells are starts[first] onward */
};

struct board_cell {
    uint32_t packed;
    uint32_t beside; /* the set of letters on its neighbours */
};

struct gridcheck_board {
    gridcheck_board_options options;
    uint32_t rows, columns, size;
    uint32_t alternates; /* 1 if each step changes colour, else 0 */
    struct board_cell *cells;
    struct ways ways[EDGE_SETS];

    uint32_t *letter_of; /* by code point, below code_point_limit */
    uint32_t code_point_limit;
    struct letter *letters;
    uint32_t letter_limit; /* one past the last letter */

    uint32_t *starts;                         /* every cell, grouped by letter */
    uint32_t pairs[LETTER_BITS][LETTER_BITS]; /* cells of one letter that are beside another */
};

/* Side-by-side directions come first. Their order makes a plain search sweep to and fro. */
static const struct direction {
    int down, right;
    gridcheck_direction name;
} directions[8] = {{0, 1, GRIDCHECK_EAST},        {0, -1, GRIDCHECK_WEST},
                   {1, 0, GRIDCHECK_SOUTH},       {-1, 0, GRIDCHECK_NORTH},
                   {1, 1, GRIDCHECK_SOUTH_EAST},  {1, -1, GRIDCHECK_SOUTH_WEST},
                   {-1, 1, GRIDCHECK_NORTH_EAST}, {-1, -1, GRIDCHECK_NORTH_WEST}};

/* The number to add to a cell to move that way (modulo 2^32). */
static inline uint32_t step_toward(const gridcheck_board *board, struct direction to)
{
    return (uint32_t)to.down * board->columns + (uint32_t)to.right;
}

static inline uint32_t letter_at(const gridcheck_board *board, uint32_t cell)
{
    return board->cells[cell].packed >> LETTER_SHIFT;
}

static inline uint32_t colour_at(const gridcheck_board *board, uint32_t cell)
{
    return board->cells[cell].packed >> COLOUR_SHIFT & 1;
}

/* The colour that a path has `steps` steps from a cell of `colour`. */
static inline uint32_t colour_after(const gridcheck_board *board, uint32_t colour, uint32_t steps)
{
    return colour ^ (steps & board->alternates);
}

static inline const struct ways *ways_from(const gridcheck_board *board, uint32_t cell)
{
    return &board->ways[board->cells[cell].packed % EDGE_SETS];
}

static inline uint32_t supply_of(const gridcheck_board *board, uint32_t letter)
{
    return board->letters[letter].supply[0] + board->letters[letter].supply[1];
}

static inline uint32_t letter_bit(uint32_t letter)
{
    return UINT32_C(1) << (letter % LETTER_BITS);
}

/* Rows and words both pass through here, so that they are compared alike; see letters.c. */
int32_t gridcheck_private_read_letter(const char **text, const gridcheck_board_options *options);

/* Reads a character and its accents, and steps over them. Returns one code point, or a negative
 * gridcheck_status. `**text` is not NUL. */
static inline int32_t read_letter(const char **text, const gridcheck_board_options *options)
{
    const unsigned char *const byte = (const unsigned char *)*text;
    if (options->ignore_case || (byte[0] | byte[1]) >= 0x80)
        return gridcheck_private_read_letter(text, options);
    ++*text; /* ASCII, with no accent after it */
    return byte[0];
}

#endif
