/* All that makes no board comes here, the only place that may skip it (rule 10). */
#ifndef READ_SUDOKU_STRAYS_H
#define READ_SUDOKU_STRAYS_H

#include "records.h"

/* Lines that follow each other, and look like damaged rows. */
struct broken_rows {
    size_t count;
    uint64_t last_line;
    struct trouble fault; /* of the first */
};

/* What has been skipped since the latest board. Start with `records` set, and the rest zero. */
struct strays {
    struct records *records;
    uint64_t boards_and_records; /* in the file when this count began */
    struct position start;       /* of the first stray */
    size_t cells;                /* in no whole row */
    size_t rows;                 /* whole, but among words */
    bool lacks_symbol;           /* one of those rows does */
    unsigned prose_lines;        /* since `start` */
    uint64_t loose_line;         /* the latest line of just a few cells */
    struct broken_rows broken;
    bool is_told; /* so more of them are no new trouble */
};

/* Over half a row of cells among words, or a whole row that is in no board. They may be moved. */
void strays_add_run(struct strays *strays, struct cells run);

/* A line such as "53  7", which may be a row with spaces for blanks. Its `count` cells, with
 * those spaces, are `width` wide. */
void strays_add_loose_line(struct strays *strays, struct position start, size_t count,
                           size_t width);

/* <td>5</td> among tags that hold no cell. */
void strays_add_tagged_cells(struct strays *strays, struct position start, size_t count);

void strays_add_prose_line(struct strays *strays);

/* Takes each line that is no row, before its cells. `fault` is NULL unless it is a damaged row. */
void strays_note_line(struct strays *strays, const struct trouble *fault);

/* The damaged rows just above this line, or NULL. */
const struct broken_rows *strays_broken_above(struct strays *strays, uint64_t line);

/* Have those been told of, so that this line is only more of the same trouble? */
bool strays_go_on_at(struct strays *strays, uint64_t line);

void strays_restart(struct strays *strays);

/* ---- lookalikes.c: boards whose cells are not ours (rules 10 and 13). They have other symbols,
 * are of another size, or are an answer in some unknown dress. ---- */

/* Start with `records` set, and the rest zero. */
struct lookalikes {
    struct records *records;
    struct square { /* lines that follow each other, and are equally wide */
        size_t width, height;
        unsigned highest; /* symbol, as it would be on the largest board */
    } square, tallest;

    struct digit_rows {
        uint64_t boards; /* in the file when this count began */
        struct position start;
        size_t rows;
        bool differ;        /* one of them is not in the latest board */
        size_t count;       /* of the digits on the line under way */
        uint8_t digits[10]; /* the first of those */
    } answer;
};

/* Takes each line. One that is skipped has given neither a board nor a row. */
void lookalikes_add_line(struct lookalikes *lookalikes, struct span line, uint64_t number,
                         bool is_skipped);

/* Under --last, takes each token once the other rules have. */
void lookalikes_add_token(struct lookalikes *lookalikes, const struct token *token);

/* Adds to the message each --box that the file's lines would fit. Returns false if none would. */
bool lookalikes_advise(const struct lookalikes *lookalikes, struct trouble *trouble);

#endif
