/* Tells of what has the shape of a board, but was not read as one. */
#include "unread_boards.h"

#include "format.h"

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

/* ---- Squares of other symbols ---- */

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

/* ---- In a reply, to skip the answer is to grade its draft ---- */

static bool is_row_of_puzzle(const char *puzzle, size_t side, const uint8_t *digits)
{
    for (size_t row = 0; puzzle && row < side; row++) {
        if (are_spelled_as(digits, puzzle + row * side, side))
            return true;
    }
    return false;
}

/* Three lines of a row's worth of digits each are an answer, unless they only quote the latest
 * board or the puzzle, and so is one line of a board's worth. A label may add a digit a row. */
static void end_digit_line(struct unread_boards *unread, uint64_t line)
{
    struct boards_found *const found = unread->found;
    struct digit_rows *const answer = &unread->answer;
    static const uint8_t labels[] = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    const size_t side = found->format->side;
    const size_t count = answer->count;
    answer->count = 0;
    if (count == side || count == side + 1) {
        const uint8_t *const row = answer->digits + count - side;
        answer->rows++;
        answer->differ |= memcmp(row, labels, side) != 0 && !is_recent_unit(found, row) &&
                          !is_row_of_puzzle(unread->puzzle, side, row);
    } else if (count > 0) {
        *answer = (struct digit_rows){.boards = answer->boards};
    }
    if ((answer->rows < 3 || !answer->differ) && count != side * side)
        return;
    struct trouble trouble;
    fail(&trouble, (struct position){line, 1},
         "the digits here may be the last board, but not one that can be read");
    found_unreadable(found, &trouble, line);
}

/* The digits of a name such as r1c2 do not count. */
static void count_digits(struct digit_rows *answer, struct span text)
{
    while (!is_empty(text)) {
        const uint32_t c = next_character(&text.at);
        if (is_ascii_letter(c))
            return;
        if (!is_digit(c) && !is_wide_digit(c))
            continue;
        if (answer->count < sizeof answer->digits)
            answer->digits[answer->count] = c & 0xF;
        answer->count++;
    }
}

/* At 4x4 any sentence has a row's worth of digits, and above 9x9 a symbol is no digit. */
static bool digits_show_a_board(const struct sudoku_format *format)
{
    return format->side > 4 && format->side <= 9 && !format->own_symbols;
}

void unread_add_token(struct unread_boards *unread, const struct token *token, bool is_in_string,
                      bool has_draft)
{
    struct boards_found *const found = unread->found;
    struct digit_rows *const answer = &unread->answer;
    const bool has_new_board = answer->boards != found->counts.boards;
    if (has_new_board || !has_draft || !digits_show_a_board(found->format))
        *answer = (struct digit_rows){.boards = found->counts.boards};
    else if (token->kind == TOKEN_TEXT)
        count_digits(answer, token->text);
    else if (token->kind == TOKEN_BREAK || (token->kind == TOKEN_QUOTE && !is_in_string))
        end_digit_line(unread, token->position.line);
}
