/* Tells of what has the shape of a board, but was not read as one. */
#include "unread_boards.h"

#include "format.h"
#include "tokens.h"

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

/* A line as a square of one row. Its width is 0 if it is a sentence. */
static struct square square_of(const struct sudoku_format *format, struct span line)
{
    size_t characters = 0;
    size_t texts = 0;
    size_t longest = 0;
    size_t highest = 0;
    for (size_t length = 0; !is_empty(line);) {
        const uint32_t c = utf8_next(&line.at);
        if (kind_of(format, c) == TOKEN_TEXT) {
            const struct cell cell = character_cell(format, c);
            if (length++ == 0)
                texts++;
            characters++;
            longest = larger(longest, length);
            highest = larger(highest, largest_value(&cell));
            continue;
        }
        length = 0;
        if (longest > 2 && characters != texts * longest && highest > 0)
            break; /* it is a sentence, whatever follows */
    }
    struct square square = {.width = characters, .height = 1, .highest = (unsigned)highest};
    if (longest <= 2 && texts > 3) /* "10 2 16" */
        square.width = texts;
    else if (characters != texts * longest)
        square.width = 0;
    else if (longest >= 16 && texts < 4) /* a puzzle and its solution */
        square.width = longest;
    return square;
}

static bool advise_for(const struct sudoku_format *format, struct square lines,
                       struct trouble *trouble)
{
    bool has_advised = false;
    for (size_t side = lines.highest; side <= GRIDCHECK_MAX_SIDE; side++) {
        if (lines.width == side * side || (lines.width == side && lines.height > 1))
            has_advised |= advise_boxes(format, side, trouble);
    }
    return has_advised;
}

bool unread_advise(const struct unread_boards *unread, struct trouble *trouble)
{
    return advise_for(unread->found->format, unread->tallest, trouble);
}

/* Nine lines like ABCDEFGHI, or all 81 on one. Four words of four letters are too common. */
static bool is_board_of_other_symbols(const struct sudoku_format *format, struct square square)
{
    const size_t width = square.width;
    if (square.highest <= format->side || width < format->side)
        return false;
    if (width == 81 || width == 256 || width == 625)
        return true;
    return width == square.height && width >= 6 && width <= GRIDCHECK_MAX_SIDE;
}

void unread_add_line(struct unread_boards *unread, struct span line, uint64_t number,
                     bool is_skipped)
{
    struct boards_found *const found = unread->found;
    const struct square above = unread->square;
    struct square square = {.width = 0, .height = 1, .highest = 1};
    if (is_skipped || found->readable_boards == 0)
        square = square_of(found->format, line);
    if (square.width == above.width) {
        square.height += above.height;
        square.highest = (unsigned)larger(square.highest, above.highest);
    } else if (square.highest == 0) { /* a rule */
        return;
    }
    unread->square = square;
    if (square.width >= GRIDCHECK_MIN_SIDE && square.height >= unread->tallest.height)
        unread->tallest = square;

    if (!is_skipped || !is_board_of_other_symbols(found->format, square))
        return;
    struct trouble trouble = {
        {number, 1}, "a board of other symbols seems to end here", "see --symbols and --box"};
    advise_for(found->format, square, &trouble);
    found_unreadable(found, &trouble, number);
}
