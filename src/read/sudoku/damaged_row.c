/* Counts the cells and words of a piece, and judges whether they were meant as a row. */
#include "damaged_row.h"

#include "rows.h"

static void note_start(struct piece_counts *counts, struct position position)
{
    if (counts->cells + counts->words == 0)
        counts->start = position;
}

void piece_add_cells(struct piece_counts *counts, struct cells cells, size_t good)
{
    note_start(counts, cells.at->position);
    counts->cells += cells.count;
    counts->good_cells += good;
}

void piece_add_word(struct piece_counts *counts, struct span word, struct position position)
{
    note_start(counts, position);
    if (counts->words++ == 0) {
        counts->word_start = position;
        counts->word = excerpt_of(word);
    } else if (!counts->words_differ) {
        counts->words_differ = !equals(word, counts->word.text);
    }
}

void piece_add_mark(struct piece_counts *counts, const struct token *mark)
{
    counts->separators += mark->kind == TOKEN_SEPARATOR;
    counts->has_stop |= mark->kind == TOKEN_STOP;
}

bool is_row_with_word(const struct piece_counts *counts, size_t side)
{
    if (counts->words == 0 || counts->words_differ || counts->has_stop)
        return false;
    return counts->cells + counts->words == side &&
           (counts->good_cells > 0 || counts->separators > 0);
}

/* Over half a row of cells, and over two cells for each word. */
static bool is_mostly_cells(const struct piece_counts *counts, size_t side)
{
    return counts->good_cells > side / 2 && counts->cells > 2 * counts->words;
}

static bool check_words(const struct piece_counts *counts, size_t side, bool is_line,
                        struct trouble *fault)
{
    if (!is_row_with_word(counts, side) && !(is_line && is_mostly_cells(counts, side)))
        return true;
    fail(fault, counts->word_start, "'%s' is not a cell", counts->word.text);
    return advise(fault, "write a symbol or a dot");
}

bool check_for_damage(const struct piece_counts *counts, size_t side,
                      const struct position *line_end, struct trouble *fault)
{
    if (counts->cells > 2 * side)
        return true;
    if (counts->words > 0)
        return check_words(counts, side, line_end != NULL, fault);
    if (!line_end || (counts->good_cells == 0 && counts->cells < 2)) /* "14. 68. 52" has three */
        return true;
    if (counts->cells == 1 && line_end->column <= 2) /* a count, or a board's number */
        return true;
    if (counts->cells != side)
        return fail_row_length(fault, counts->start, counts->cells, side);
    fail(fault, counts->start, "the cells of this row are unevenly grouped");
    return advise(fault, "mend it");
}
