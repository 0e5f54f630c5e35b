/* Warns of one row that may be a square, and of marks that may be separators. */
#include "doubts.h"

/* Sixteen cells in one row, or fifteen and a Qu. */
static bool may_be_flat_square(const struct page_board *board)
{
    if (board->height > 1 || board->has_size)
        return false;
    const bool has_qu = !board->top.separated && find_text(board->top.text, "Qu");
    for (size_t side = 3; side * side <= board->width; side++) {
        if (side * side == board->width || (has_qu && side * side + 1 == board->width))
            return true;
    }
    return false;
}

/* LaTeX's "C & A & T" has one mark in every second column, and not one that stands for a hole. */
static bool has_unknown_separator(const struct letter_board *letters)
{
    if (letters->column_count < 3)
        return false;
    const char *second = letters->rows[0];
    utf8_next(&second);
    const uint32_t mark = utf8_peek(second);
    if (!is_punctuation(mark) || is_one_of(mark, ".#*_"))
        return false;
    for (size_t row = 0; row < letters->row_count; row++) {
        const char *at = letters->rows[row];
        for (size_t column = 0; column < letters->column_count; column++) {
            if (utf8_next(&at) != mark && column % 2 == 1)
                return false;
        }
    }
    return true;
}

void warn_of_doubts(const struct page_board *board, const struct letter_board *letters,
                    struct trouble *warning)
{
    if (may_be_flat_square(board))
        warn(warning, board->top, "is read as one row, but may be a square");
    if (has_unknown_separator(letters))
        warn(warning, board->top,
             "is read with its marks as cells; part cells with spaces or commas");
}
