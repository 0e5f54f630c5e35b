/* Compares the cells, the letter case and the name of a line with the board's. */
#include "likeness.h"

#include "labels.h"
#include "parts.h"
#include "prose.h"

static bool could_be_cell(const struct page_board *board, struct span part)
{
    const uint32_t cell = cell_of(part);
    if (is_digit(cell)) /* else it is a label */
        return board->alphabet.has[cell];
    const bool is_tick_box = cell == '[' || cell == ']';
    return cell != 0 && cell != LONG_NUMBER && !is_tick_box;
}

struct line_contents contents_of(const struct page_board *board, struct line line)
{
    struct line_contents contents = {.first = line.text};
    for (struct parts parts = parts_of(line.text, SEPARATORS); next_part(&parts);) {
        if (contents.parts++ == 0)
            contents.first = parts.text;
        const bool is_cell = could_be_cell(board, parts.text);
        contents.cells += is_cell;
        contents.last_cells = is_cell ? contents.last_cells + 1 : 0;
        contents.length += count_characters(parts.text);
    }
    return contents;
}

bool is_in_other_case(const struct page_board *board, struct span text)
{
    if (!board->alphabet.has_small_letters)
        return count_in(text, SMALL_LETTERS) > 1;
    return !board->alphabet.has_capitals && (is_capitalised(text) || count_in(text, CAPITALS) > 1);
}

bool is_labels(const struct page_board *board, struct line line)
{
    return board->top.separated && board->top.width > board->width &&
           labels_in(line) >= board->width;
}

bool is_named_otherwise(const struct page_board *board, struct line line)
{
    const enum purpose own = board->top.under;
    if (line.under == own || own == FOR_WORDS)
        return false;
    if (line.under == UNNAMED || line.under == FOR_BOARD)
        return false;
    return line.under == FOR_WORDS || (own != FOR_ANSWER && own != FOR_RESULTS);
}
