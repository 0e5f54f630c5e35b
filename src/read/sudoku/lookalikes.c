#include "strays.h"

/* A line as a square of one row. Its width is 0 if it is a sentence. */
static struct square square_of(const struct sudoku_format *format, struct span line)
{
    struct square square = {0, 1, 0};
    size_t texts = 0;
    size_t longest = 0;
    for (size_t length = 0; !is_empty(line);) {
        const struct cell cell = character_cell(format, utf8_next(&line.at));
        length = kind_of(format, cell.character) == TOKEN_TEXT ? length + 1 : 0;
        const unsigned symbol = largest_value(&cell);
        square.highest = length > 0 && symbol > square.highest ? symbol : square.highest;
        square.width += length > 0;
        texts += length == 1;
        longest = length > longest ? length : longest;
    }
    if (longest <= 2 && texts > 3) /* "10 2 16" */
        square.width = texts;
    else if (square.width != texts * longest)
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

void lookalikes_add_line(struct lookalikes *lookalikes, struct span line, uint64_t number,
                         bool is_skipped)
{
    const struct output *const output = lookalikes->records->output;
    struct square *const square = &lookalikes->square;
    const struct square above = *square;
    *square = is_skipped || output->readable == 0 ? square_of(output->format, line)
                                                  : (struct square){0, 1, 1};
    if (square->highest == 0 && square->width != above.width) { /* a rule */
        *square = above;
        return;
    }
    if (square->width == above.width)
        *square =
            (struct square){above.width, above.height + 1,
                            above.highest > square->highest ? above.highest : square->highest};
    if (square->width >= GRIDCHECK_MIN_SIDE && square->height >= lookalikes->tallest.height)
        lookalikes->tallest = *square;

    /* Nine lines like ABCDEFGHI, or all 81 on one. Four words of four letters are too common. */
    const size_t width = square->width;
    const size_t side = output->format->side;
    const bool is_flat = width == 81 || width == 256 || width == 625;
    const bool is_square = width == square->height && width >= 6 && width <= GRIDCHECK_MAX_SIDE;
    if (!is_skipped || square->highest <= side || width < side || !(is_flat || is_square))
        return;
    struct trouble trouble;
    fail(&trouble, (struct position){number, 1},
         "a board of other symbols seems to end here; see --symbols and --box");
    advise_for(output->format, *square, &trouble);
    records_refuse(lookalikes->records, trouble.position, number, trouble.message);
}

bool lookalikes_advise(const struct lookalikes *lookalikes, struct trouble *trouble)
{
    return advise_for(lookalikes->records->output->format, lookalikes->tallest, trouble);
}

/* Under --last, to skip the answer is to grade its draft. So the digits after each board are
 * counted, whatever is around them. Three lines of a row's worth each are an answer, unless they
 * only quote that board, and so is one line of a board's worth. A label may add a digit a row. */
static void end_digit_line(struct records *records, struct digit_rows *answer, uint64_t line)
{
    const size_t side = records->output->format->side;
    const size_t count = answer->count;
    answer->count = 0;
    if (count == side || count == side + 1) {
        const uint8_t *const row = answer->digits + count - side;
        answer->rows++;
        answer->differ |= memcmp(row, "\1\2\3\4\5\6\7\10\11", side) != 0 &&
                          !is_recent_unit(records->output, row, ~0U);
    } else if (count > 0) {
        *answer = (struct digit_rows){.boards = answer->boards};
    }
    if ((answer->rows >= 3 && answer->differ) || count == side * side)
        records_refuse(records, (struct position){line, 1}, line,
                       "the digits here may be the last board, but not one that can be read");
}

void lookalikes_add_token(struct lookalikes *lookalikes, const struct token *token)
{
    struct records *const records = lookalikes->records;
    struct digit_rows *const answer = &lookalikes->answer;
    const struct sudoku_format *const format = records->output->format;
    /* At 4x4 any sentence has a row's worth of digits, and above 9x9 a symbol is no digit. */
    const bool can_count = format->side > 4 && format->side <= 9 && !format->own_symbols;
    if (answer->boards != records->counts[COUNT_BOARD] || records->output->held_count == 0 ||
        !can_count) {
        *answer = (struct digit_rows){.boards = records->counts[COUNT_BOARD]};
        return;
    }
    if (token->kind == TOKEN_BREAK || (token->kind == TOKEN_QUOTE && !is_in_string(records)))
        end_digit_line(records, answer, token->position.line);
    for (struct span text = token->text; token->kind == TOKEN_TEXT && !is_empty(text);) {
        const uint32_t c = next_character(&text.at);
        if (is_ascii_letter(c)) /* the digits of a name such as r1c2 do not count */
            return;
        const bool is_wide_digit = c >= 0xFF10 && c <= 0xFF19;
        if ((is_digit(c) || is_wide_digit) && answer->count++ < sizeof answer->digits)
            answer->digits[answer->count - 1] = c & 0xF;
    }
}
