/* The ways of telling results. Verdicts go to stdout, and trouble to stderr. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "output.h"
#include "read/found.h"

struct tally {
    uint64_t yes, no, undecided, unreadable;
    bool trouble;
};

/* What a result or a message is about. */
struct origin {
    const char *file;    /* NULL for the command line */
    size_t plain_length; /* of that name, if it is known to need no escapes; else 0 */
    uint64_t record;     /* from 1 in each file; 0 without --field */
    struct span id;      /* it starts at NULL if there is none */
    uint64_t line;       /* where the field of a letter board starts; else 0 */
};

struct board_result {
    const struct origin *origin;
    const struct sudoku_format *format;
    const struct board_source *source;
    struct position start;
    const char *cells, *puzzle; /* as a batch has them; the second may be NULL */
    gridcheck_status status;
    const gridcheck_problem *problems;
    size_t problem_count;
};

/* For pictures: two bytes for each cell of the board, which start as zero. */
struct canvas {
    uint8_t *steps; /* of the path being drawn */
    uint8_t *used;  /* by any word so far */
};

struct word_result {
    const struct origin *origin; /* of the board; NULL if the run has only one */
    const char *word;
    gridcheck_status status;
    const gridcheck_match *match;
    const char *hint; /* options that would find it, or NULL */
    const struct letter_board *letters;
    struct canvas canvas;
};

struct answer_result {
    const struct origin *origin;
    const char *word;
    gridcheck_status status;
    const char *reason;   /* why it is wrong */
    const uint32_t *path; /* as claimed, or else as found; it may go anywhere */
    size_t length;
    const struct letter_board *letters;
    struct canvas canvas;
};

/* What a summary calls the things that it counts. */
struct summary_words {
    const char *things, *yes, *no;
};

#define OF_BOARDS ((struct summary_words){"boards", "valid", "invalid"})
#define OF_ANSWERS ((struct summary_words){"answers", "right", "wrong"})

/* Any function may be NULL. */
struct reporter {
    void (*board)(const struct board_result *result);
    void (*unreadable)(const struct origin *origin, struct position start, enum cause cause,
                       const struct trouble *trouble);
    void (*lines)(struct span lines, bool is_grid); /* those that --print asks for */
    void (*summary)(const struct tally *tally, struct summary_words words);

    void (*word)(const struct word_result *result);
    void (*answer)(const struct answer_result *result);
    void (*unreadable_letters)(const struct origin *origin, enum cause cause,
                               const struct trouble *trouble);
    void (*after_words)(const struct letter_board *letters, struct canvas canvas, uint64_t count);

    bool tells_valid_boards; /* else `board` is called only for the others */
    bool draws;              /* so it needs a canvas */
    bool gives_hints;        /* about a word that was missed */
};

extern const struct reporter quiet_reporter;
extern const struct reporter text_reporter;
extern const struct reporter json_reporter;
extern const struct reporter picture_reporter;
extern const struct reporter key_reporter; /* draws one answer key, and no path */
extern const struct reporter lines_reporter;

struct origin origin_of_file(const char *name);

/* On stderr. */
void report_trouble(const struct origin *origin, const struct trouble *trouble);

/* ---- What the reporters share ---- */

/* Takes two columns of a terminal: East Asian scripts and emoji. */
bool is_wide(uint32_t c);

/* "FILE:LINE:COL: ID: ", or as much of that as is known. */
void put_place(struct output *out, const struct origin *origin, struct position position);

struct position position_of_cell(const struct board_result *result, uint32_t cell);

/* The user's symbol for a cell of a batch. */
uint32_t symbol_of(const struct sudoku_format *format, char cell);

const char *unit_name(gridcheck_unit unit);
const char *verdict_in(struct summary_words words, gridcheck_status status);

/* The pictures are drawn under these lines of text. */
void text_board(const struct board_result *result);
void text_summary(const struct tally *tally, struct summary_words words);
void text_answer(const struct answer_result *result);
void text_word(const struct word_result *result);

/* For --show. With a `length` of 0, the board is drawn only if it is small enough to show whole. */
void draw_path(const struct letter_board *letters, struct canvas canvas, const uint32_t *path,
               size_t length);
void draw_key(const struct letter_board *letters, const uint8_t *used);
void draw_sudoku(const struct board_result *result);

#endif
