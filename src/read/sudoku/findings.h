/* What the stages of the reader have found so far. Every board leaves through
 * here, and goes to one *listener*. */
#ifndef READ_SUDOKU_FINDINGS_H
#define READ_SUDOKU_FINDINGS_H

#include "entry.h"

struct listener {
    void *owner;

    /* Readable or not. Returns false if it is only more trouble in the board before it, and so
     * does not count. */
    bool (*take_board)(void *owner, const struct entry *board);
};

struct counts {
    uint64_t boards;          /* readable or not */
    uint64_t one_line_boards; /* those of them that stand in one run */
    uint64_t words;           /* and runs of cells that are no row or board */
    uint64_t names;           /* words that start with a letter */
    uint64_t nulls;           /* and empty fields, that are in no row */
    uint64_t records;         /* that had boards, and have ended; only the listener knows of them */
};

enum { RECENT_BOARDS = 4 };

struct recent_board {
    struct position start;
    unsigned line_marks; /* its marks, if it is on one line */
    uint8_t cells[MAX_BOARD_CELLS];
};

/* Start with the first three set, and the rest zero. */
struct findings {
    const struct sudoku_format *format;
    bool is_reply; /* the text may have drafts and any prose, and # starts a heading */
    struct listener listener;

    struct counts counts;
    uint64_t readable_boards;
    uint64_t skipped_boards; /* by a fast path; they are in no other count */
    struct recent_board recent[RECENT_BOARDS];
};

void found_board(struct findings *findings, const struct entry *board);
void found_one_line_board(struct findings *findings, const struct entry *board);
void found_unreadable(struct findings *findings, struct position start, uint64_t last_line,
                      const char *message);

static inline void found_word(struct findings *findings)
{
    findings->counts.words++;
}

static inline void found_name(struct findings *findings)
{
    findings->counts.names++;
}

static inline void found_null(struct findings *findings)
{
    findings->counts.nulls++;
}

static inline void found_end_of_record(struct findings *findings)
{
    findings->counts.records++;
}

static inline void found_boards_to_skip(struct findings *findings, uint64_t count)
{
    findings->skipped_boards += count;
}

/* The latest readable board is 0 back. Before there is one, it is all blanks. */
static inline const struct recent_board *recent_board(const struct findings *findings, size_t back)
{
    return &findings->recent[(findings->readable_boards - back) % RECENT_BOARDS];
}

/* Makes that board all blanks. */
void forget_recent_board(struct findings *findings);

/* Does the latest readable board have these values in such a unit? */
bool is_recent_column_or_box(const struct findings *findings, const uint8_t *values);
bool is_recent_unit(const struct findings *findings, const uint8_t *values);

/* The same for a side's worth of cells, from `first` on. */
bool cells_are_recent_unit(const struct findings *findings, const struct cell *first);

#endif
