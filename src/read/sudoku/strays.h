/* All that makes no board comes here, the only place that may skip it (rule 10). */
#ifndef READ_SUDOKU_STRAYS_H
#define READ_SUDOKU_STRAYS_H

#include "records.h"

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
    bool is_told;                /* so more of them are no new trouble */
};

/* Over half a row of cells among words, or a whole row that is in no board. They may be moved. */
void strays_add_run(struct strays *strays, struct cells run);

/* A line such as "53  7", which may be a row with spaces for blanks. Its `count` cells, with
 * those spaces, are `width` wide. */
void strays_add_loose_line(struct strays *strays, struct position start, size_t count,
                           size_t width);

void strays_add_prose_line(struct strays *strays);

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
