/* The board as it stands on the page (rules 5 to 9). */
#ifndef READ_LETTERS_BOARD_H
#define READ_LETTERS_BOARD_H

#include "page.h"
#include "reader.h"

/* Some lines of the page. A *block* starts and ends with a row, and may have rules among them. */
struct range {
    size_t first, last;
};

/* Start with the first three set, and the rest zero. */
struct page_board {
    struct page *page;
    struct letter_file *file; /* receives the board, its characters and its warning */
    struct trouble *trouble;

    struct range block; /* as it was chosen */
    bool has_mark[128]; /* among its cells */
    struct range rows;  /* with its rows of holes, and without its labels */
    struct line top;    /* the first of those, which shows how rows are written */
    size_t first_column, end_column;
    size_t height, width;
    bool has_size;         /* above it */
    bool is_double_spaced; /* there is a gap between every two rows */
    bool has_capitals, has_small_letters;
};

/* Steps through the lines. */
#define UP SIZE_MAX
#define DOWN ((size_t)1)

/* The next line that is no rule. It may be beyond the page. */
size_t past_rules(struct page *page, size_t i, size_t step);

/* Are line `i` and the one above it bare words that touch? */
bool are_joined(struct page *page, size_t i);

/* Finds the first block that starts at line `from` or later. */
bool find_block(struct page *page, size_t from, struct range *block);

/* How many columns the line would label: 2 for "A B", and for ". 1 2". */
size_t labels_in(struct line line);

/* The size that stands right above line `i`, on one line or on two. */
struct numbers size_above(struct page *page, size_t i);

/* An exercise may end with the answer that it expects. */
bool is_verdict(struct span text);

/* "A B C" over rows that have labels of their own. */
bool is_labels(const struct page_board *board, struct line line);

bool find_board(struct page_board *board);
bool check_margin(const struct page_board *board);

#endif
