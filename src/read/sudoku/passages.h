/* Line ends, brackets, tags and quotes cut the text into *passages*, which hold runs and words.
 * With the numbers of a 9x9 board:
 *
 *  - A run of 81 cells is a board wherever it stands; see flat.h.
 *  - A passage with a run of 9 cells is a row.                    [5,3,0,0,7,0,0,0,0]
 *  - Any other is a note, or a rule, or a damaged row, and its cells are strays.
 *
 * Cells in a bracket run on into the next line. */
#ifndef READ_SUDOKU_PASSAGES_H
#define READ_SUDOKU_PASSAGES_H

#include "block.h"
#include "nesting.h"
#include "runs.h"
#include "survey.h"

struct passage {
    struct token opener; /* the line end, bracket, tag or quote before it */
    bool has_words, has_board;
    bool has_number, names_no_row; /* as "Zeile 3" has, and "Column 3" does */
    bool follows_label;            /* the run under way does, as in "Solution: 5 3 4" */
    struct survey survey;

    struct cells long_run;       /* the latest of over half a row, which may be its row */
    enum prefix long_run_prefix; /* what stands beside that run */

    size_t short_run_cells; /* in all the others */
    struct position short_runs_start;
};

struct passages_room {
    struct run_room run;
    struct cell long_run[MOST_RUN_CELLS];
};

/* The stage that reads one passage after another. */
struct passages {
    const struct sudoku_format *format;
    struct findings *findings;
    const struct nesting *nesting;
    struct block *block;
    struct strays *strays;
    struct passages_room *room;

    struct passage now;
    struct cell_run run;
    size_t tagged_cells; /* in the run */
    enum prefix prefix;  /* what the line has had since its start, or since its latest row */
};

void passages_add_text(struct passages *p, const struct token *token);
void passages_add_empty_field(struct passages *p, struct position position);

/* Takes a token of any other kind. A bracket, tag, quote or line end starts the next passage. */
void passages_add_mark(struct passages *p, const struct token *token);

/* What has come so far is no prefix of the next row. */
void passages_forget_prefix(struct passages *p);

/* "[5,3,0," goes on in the next line, and so does "<tr><td>5</td>". */
bool passage_goes_on_after(const struct passages *p, uint64_t line);

#endif
