/* A count of all that a piece has, to tell a damaged row from a note.
 *
 *     53|.7.|...             has lost a cell
 *     53  7                  may have spaces for blanks
 *     5 3 oops 4 6 7 8       has a word in it                                                   */
#ifndef READ_SUDOKU_DAMAGED_ROW_H
#define READ_SUDOKU_DAMAGED_ROW_H

#include "tokens.h"

/* Starts from zero. */
struct piece_counts {
    struct position start;
    size_t cells, good_cells, words, separators;
    bool has_stop;

    struct position word_start; /* of the first word */
    struct excerpt word;
    bool words_differ;
};

void piece_add_cells(struct piece_counts *counts, struct cells cells, size_t good);
void piece_add_word(struct piece_counts *counts, struct span word, struct position position);
void piece_add_mark(struct piece_counts *counts, const struct token *mark);

/* "5,nil,3" and so on has a word in the place of a cell, perhaps several times. */
bool is_row_with_word(const struct piece_counts *counts, size_t side);

/* Fails if the piece is a row that has been damaged. `line_end` is NULL unless the piece is a
 * whole line. */
bool check_for_damage(const struct piece_counts *counts, size_t side,
                      const struct position *line_end, struct trouble *fault);

#endif
