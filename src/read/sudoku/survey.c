/* Counts the cells and words of a passage, and judges whether they were meant as a row. */
#include "survey.h"

#include "rows.h"

static void note_start(struct survey *survey, struct position position)
{
    if (survey->cells + survey->words == 0)
        survey->start = position;
}

void survey_add_cells(struct survey *survey, struct cells cells, size_t good)
{
    note_start(survey, cells.at->position);
    survey->cells += cells.count;
    survey->good_cells += good;
}

void survey_add_word(struct survey *survey, struct span word, struct position position)
{
    note_start(survey, position);
    if (survey->words++ == 0) {
        survey->word_start = position;
        survey->word = excerpt_of(word);
    } else if (!survey->words_differ) {
        survey->words_differ = !equals(word, survey->word.text);
    }
}

void survey_add_mark(struct survey *survey, const struct token *mark)
{
    survey->separators += mark->kind == TOKEN_SEPARATOR;
    survey->has_stop |= mark->kind == TOKEN_STOP;
}

bool is_row_with_word(const struct survey *survey, size_t side)
{
    if (survey->words == 0 || survey->words_differ || survey->has_stop)
        return false;
    return survey->cells + survey->words == side &&
           (survey->good_cells > 0 || survey->separators > 0);
}

/* Over half a row of cells, and over two cells for each word. */
static bool is_mostly_cells(const struct survey *survey, size_t side)
{
    return survey->good_cells > side / 2 && survey->cells > 2 * survey->words;
}

static bool check_words(const struct survey *survey, size_t side, bool is_line,
                        struct trouble *fault)
{
    if (!is_row_with_word(survey, side) && !(is_line && is_mostly_cells(survey, side)))
        return true;
    fail(fault, survey->word_start, "'%s' is not a cell", survey->word.text);
    return advise(fault, "write a symbol or a dot");
}

bool check_for_damage(const struct survey *survey, size_t side, const struct position *line_end,
                      struct trouble *fault)
{
    if (survey->cells > 2 * side)
        return true;
    if (survey->words > 0)
        return check_words(survey, side, line_end != NULL, fault);
    if (!line_end || (survey->good_cells == 0 && survey->cells < 2)) /* "14. 68. 52" has three */
        return true;
    if (survey->cells == 1 && line_end->column <= 2) /* a count, or a board's number */
        return true;
    if (survey->cells != side)
        return fail_row_length(fault, survey->start, survey->cells, side);
    fail(fault, survey->start, "the cells of this row are unevenly grouped");
    return advise(fault, "mend it");
}
