/* Finds the rows of a line. Line ends, brackets, tags and quotes cut it into *pieces*, which hold
 * runs and words:
 *
 *     grid = [ 5,3,0,0,7,0,0,0,0 ], " too hard "
 *     ------   -----------------  -   --------
 *
 * With the numbers of a 9x9 board:
 *
 *  - A run of 81 cells is a board wherever it stands.
 *  - A piece with a run of 9 cells is a row.
 *  - Any other is a note, or a rule, or a damaged row, and its cells are unused.
 *
 * Cells in a bracket go on in the next line. */
#ifndef READ_SUDOKU_ROW_FINDER_H
#define READ_SUDOKU_ROW_FINDER_H

#include "block.h"
#include "damaged_row.h"
#include "nesting.h"
#include "runs.h"

struct piece {
    struct token opener; /* the line end, bracket, tag or quote before it */
    bool has_words, has_board;
    bool has_number, names_no_row; /* as "Zeile 3" has, and "Column 3" does */
    bool follows_label;            /* the run under way does, as in "Solution: 5 3 4" */
    struct piece_counts counts;

    struct cells long_run;       /* the latest of over half a row, which may be its row */
    enum prefix long_run_prefix; /* what stands beside that run */

    size_t short_run_cells; /* in all the others */
    struct position short_runs_start;
};

struct row_finder_room {
    struct run_room run;
    struct cell long_run[MOST_RUN_CELLS];
};

struct row_finder {
    const struct sudoku_format *format;
    struct boards_found *found;
    const struct nesting *nesting;
    struct block *block;
    struct unused_cells *unused;
    struct row_finder_room *room;

    struct piece now;
    struct cell_run run;
    size_t tagged_cells; /* in the run */
    enum prefix prefix;  /* what the line has had since its start, or since its latest row */
};

void row_finder_add_text(struct row_finder *finder, const struct token *token);
void row_finder_add_empty_field(struct row_finder *finder, struct position position);

/* Takes a token of any other kind. A bracket, tag, quote or line end starts the next piece. */
void row_finder_add_mark(struct row_finder *finder, const struct token *token);

/* What has come so far is no prefix of the next row. */
void row_finder_forget_prefix(struct row_finder *finder);

/* "[5,3,0," goes on in the next line, and so does "<tr><td>5</td>". */
bool piece_goes_on_after(const struct row_finder *finder, uint64_t line);

#endif
