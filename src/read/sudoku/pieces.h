/* A piece is what stands between line ends, brackets, tags or quotes. It holds runs and words. */
#ifndef READ_SUDOKU_PIECES_H
#define READ_SUDOKU_PIECES_H

#include "block.h"

/* ---- runs.c: texts -> a run of cells (rule 3) ---- */

enum { MOST_RUN_CELLS = 6 * MAX_BOARD_CELLS };

/* A token's text, and what it can be. */
struct text {
    struct span span;
    size_t length; /* in characters */
    bool is_cell, is_group;
    struct cell cell; /* has the text's position, even if it is no cell */
};

/* "12" may be one cell or two, which only the end of the run shows, so it is kept both ways. */
struct cell_run {
    const struct sudoku_format *format;
    size_t texts, characters;
    size_t width;    /* of each text that is not empty; 0 if there is none, and 1 if they differ */
    bool has_groups; /* some text cannot be one cell */
    bool has_empty_field;
    bool has_dots; /* for blanks in its groups, or in the rows above, so a last dot is a cell too */
    struct cell by_text[MOST_RUN_CELLS], by_character[MOST_RUN_CELLS];
};

/* In `prose`, a full stop may follow a row. */
struct text text_of(const struct cell_run *run, struct span span, struct position position,
                    bool prose);

/* "5 12" takes "null", and "53." takes "6..", but not "6195". */
bool run_takes(const struct cell_run *run, const struct text *text);

/* Returns false if the run must end here. */
bool run_add(struct cell_run *run, const struct text *text);

/* In cells: of each text, and of the whole. */
size_t run_group_length(const struct cell_run *run);
size_t run_length(const struct cell_run *run);

/* Empties the run. Its cells last until the next is added. */
struct cells run_take(struct cell_run *run);

/* ---- pieces.c: runs -> boards (rule 4), a row (rule 5) or strays ---- */

/* All that a piece has, to tell a damaged row from a note. */
struct survey {
    struct position start, word_start;
    size_t cells, good_cells, words;
    struct excerpt word; /* the first */
    bool words_differ, has_stop;
};

/* Start with the pointers set, here and in the run, and the rest zero. */
struct piece {
    const struct sudoku_format *format;
    struct records *records;
    struct block *block;
    struct cell_run run;
    enum lead lead; /* what the line has had since its start, or since its latest row */

    struct token opener; /* the line end, bracket, tag or quote before the piece */
    bool has_words, has_board;
    size_t separators;
    size_t tagged_cells; /* in the run */
    struct survey survey;
    struct cells long_run;   /* the latest of over half a row, which may be the piece's row */
    enum lead long_run_lead; /* what stands beside that run */
    size_t loose_cells;      /* in the shorter runs */
    struct position loose_start;
    struct cell long_run_room[MOST_RUN_CELLS];
};

/* The text is empty for an empty field. */
void piece_add_text(struct piece *piece, struct span span, struct position position);

/* Takes a token of any other kind. A bracket, tag, quote or line end starts the next piece. */
void piece_add_mark(struct piece *piece, const struct token *token);

/* "[5,3,0," goes on in the next line, and so does "<tr><td>5</td>". */
bool piece_goes_on_after(const struct piece *piece, uint64_t line);

#endif
