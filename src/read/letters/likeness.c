/* Compares the cells and the letter case of a line with the board's. */
#include "likeness.h"

#include "fields.h"
#include "prose.h"

static bool could_be_cell(const struct page_board *board, struct span field)
{
    const uint32_t cell = cell_of(field);
    if (is_digit(cell)) /* else it is a label */
        return board->alphabet.has[cell];
    const bool is_tick_box = cell == '[' || cell == ']';
    return cell != 0 && cell != LONG_NUMBER && !is_tick_box;
}

struct line_survey survey_line(const struct page_board *board, struct line line)
{
    struct line_survey survey = {.first = line.text, .last = line.text};
    for (struct fields fields = fields_of(line.text, SEPARATORS); next_field(&fields);) {
        if (survey.fields++ == 0)
            survey.first = fields.text;
        survey.last = fields.text;
        survey.cells += could_be_cell(board, fields.text);
        survey.length += count_characters(fields.text);
    }
    return survey;
}

bool is_in_other_case(const struct page_board *board, struct span text)
{
    if (!board->alphabet.has_small_letters)
        return count_in(text, SMALL_LETTERS) > 1;
    return !board->alphabet.has_capitals && (is_capitalised(text) || count_in(text, CAPITALS) > 1);
}
