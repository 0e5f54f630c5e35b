/* A file as a page of lines (rules 1 to 4). Lists in brackets are unfolded on the way:
 *
 *     {"grid": [["A","B"], ["C","D"]]}      becomes      grid: / A,B / C,D      */
#ifndef READ_LETTERS_PAGE_H
#define READ_LETTERS_PAGE_H

#include "read/span.h"

#define CSV_SEPARATORS ",;\t"
#define TABLE_SEPARATORS CSV_SEPARATORS BARS
#define SEPARATORS SPACES TABLE_SEPARATORS

enum line_kind { LINE_TEXT, LINE_NUMBERS, LINE_RULE, LINE_HEADING };

/* What a heading is for. OTHER_KEY is a key in brackets with no such name. */
enum purpose { UNNAMED, FOR_WORDS, FOR_BOARD, FOR_ANSWER, OTHER_KEY };

struct line {
    struct span text;
    struct position position;
    enum line_kind kind;
    enum purpose under; /* a heading is under itself */
    uint32_t beside;    /* the offset of DOG in "C A T   DOG", or 0 */
    uint8_t plain_step; /* from one cell to the next, if the line is plain; else 0 */
    bool apart;         /* a blank line comes before it */
    bool quoted;        /* it was a string in a list */
    bool is_joined;     /* from the single cells of a list */

    /* Its *shape*. The rows of a board agree in this, or their columns would not line up. */
    uint32_t width;    /* in cells; 0 if it cannot be a row */
    uint32_t indent;   /* empty fields in front: 1 in ",A,B" */
    uint32_t wide_gap; /* cells before a hole or after a label: 2 in "C A   T", 1 in "1 CAT" */
    uint8_t depth;     /* of brackets */
    bool separated;    /* "A B C", not "ABC" */
};

static inline bool same_shape(struct line a, struct line b)
{
    return a.width == b.width && a.indent == b.indent && a.wide_gap == b.wide_gap &&
           a.depth == b.depth && a.separated == b.separated;
}

/* "CAT", which may be a row or a word. */
static inline bool is_bare(struct line line)
{
    return line.kind == LINE_TEXT && line.width > 0 && !line.separated;
}

/* ---- row.c: one line by itself ---- */

/* Start with the first three set. */
struct fields {
    struct span rest;
    const char *separators; /* NULL if each character is a field */
    bool in_columns;        /* two spaces end a field too: "ICE CREAM  CAT" */

    struct span gap;  /* the separators before the latest field */
    struct span text; /* of that field, without its quotes */
    bool quoted;      /* so any quote in it is doubled */
};

static inline struct fields fields_of(struct span text, const char *separators)
{
    return (struct fields){text, separators, .text = text};
}

/* Passes over empty fields. */
bool next_field(struct fields *fields);

/* A cell is a character, or one of these. A number above 9 can only be a label. */
enum { BAD_CELL = NOT_UTF8, CAPITAL_QU, SMALL_QU, LONG_NUMBER };

/* The cell that a field is, or 0 if it is a word. */
uint32_t cell_of(struct span field);

/* 12 for "12", "12." and "(12)", as rows and words are numbered; else -1. */
int number_in(struct span field);

/* Rules are "+---+", a lone #, a code fence and a tag. Numbers are "12", "3 4" and "3x4". */
enum line_kind line_kind_of(struct span text);

/* A *plain* line is ASCII letters, bare or with one separator throughout. */
uint8_t plain_step_of(struct span text);

/* Fills in the line's shape but for its depth, and what is beside its cells. */
void find_cells(struct line *line);

/* The first `width` of these fields are the line's cells. */
struct fields cells_of(struct line line);

/* ---- page.c: the lines. Those that differ only in their text share one record. ---- */

/* Starts from zero. */
struct page {
    char *text;
    size_t used, room;
    uint8_t *style_of; /* by line */
    struct style *styles;
    struct page_chunk *chunks;
    size_t style_of_room, style_count, style_room, chunk_room;
    struct cursor {
        size_t lines, offset;     /* that have been passed */
        struct position position; /* of the last of them */
    } cursor;
    size_t count;     /* of lines */
    struct line last; /* its text is not to be read */

    struct line block; /* the first of the latest rows of one shape */
    size_t block_cells, block_bytes, largest_block_bytes;
    bool has_failed; /* so it takes no more lines */
    struct trouble trouble;
};

#define TOO_MANY_CELLS "the board is over the limit of 16,777,216 cells; split it"

void page_add(struct page *page, struct line line);
void page_clear(struct page *page); /* but remembers the last line */
void page_free(struct page *page);

/* Only the first failure counts. To find no room is one. */
void page_fail(struct page *page, struct position position, const char *message);
bool page_make_room(struct page *page, char **buffer, size_t *room, size_t needed);

/* Its text lasts until the next is added. Beyond either end of the page is an empty heading. */
struct line line_at(struct page *page, size_t i);

/* The numbers of a line such as "3x4", unless they are in a list or among words. */
struct numbers {
    size_t count;
    uint64_t first, second;
};
struct numbers numbers_in(struct line line);
bool is_size(struct numbers numbers, uint64_t high, uint64_t wide);

/* ---- unfold.c and headings.c: a file's lines -> the page's ---- */

/* Start with the first two set, `next` apart, and the rest zero. */
struct unfolder {
    struct page *page;
    bool has_board;   /* false for a word list */
    struct line next; /* where the next line stands, and under what */
    struct span rest; /* of the file's line */
    struct ruler ruler;
    bool follows_list;   /* a list has closed on that line */
    bool wants_one_word; /* the last line was "word =" */
    bool is_past_board;  /* a heading for words has followed some rows */

    uint8_t depth;
    struct bracket {
        char closer;
        struct position position;
        size_t lines_before;
    } brackets[MAX_DEPTH];
    bool is_named;     /* the outermost list has a name before it */
    bool follows_name; /* so the next item is that name's value */

    struct line row; /* single cells that are being joined */
    char *row_text, *scratch;
    size_t row_used, row_room, scratch_room;
};

/* `text` must last until a step returns false, which it does at the line's end. */
void unfold_start_line(struct unfolder *unfolder, struct span text, uint64_t number);
bool unfold_step(struct unfolder *unfolder);
void unfold_finish(struct unfolder *unfolder); /* and frees what it holds */

/* The parts of "wordsToFind:" are words, to and find. */
struct name {
    enum purpose purpose;
    bool ends_in_word, has_words; /* those very parts */
    bool is_only_answer;          /* every part is a name for one */
    bool is_for_results;          /* "answers" or "expected"; a "solution" may be a board */
};
struct name name_of(struct span text);

/* For a line outside brackets. Returns where the words after the heading start, or NULL if the
 * line starts with none. */
const char *end_of_heading(const struct unfolder *unfolder, struct span text);

#endif
