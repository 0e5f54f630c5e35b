/* The boards that the scanner has found so far, and the words between them. Every board leaves
 * through here, and goes to one *listener*. */
#ifndef READ_SUDOKU_BOARDS_FOUND_H
#define READ_SUDOKU_BOARDS_FOUND_H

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
};

struct recent_board {
    unsigned line_marks; /* its marks, if it is on one line */
    uint8_t cells[MAX_BOARD_CELLS];
};

/* Start with the first four set, and the rest zero. */
struct boards_found {
    const struct sudoku_format *format;
    bool is_reply; /* the text may have drafts and any prose, and # starts a heading */
    bool is_field; /* or a reply: the text is no table, and no quote goes on below its line */
    struct listener listener;

    struct counts counts;
    uint64_t readable_boards;
    struct recent_board recent; /* the latest of those; all blanks before there is one */
};

/* Returns what the listener does. */
bool found_board(struct boards_found *found, const struct entry *board);
void found_one_line_board(struct boards_found *found, const struct entry *board);
/* For a board that starts where its trouble is. */
void found_unreadable(struct boards_found *found, const struct trouble *trouble,
                      uint64_t last_line);

static inline void found_word(struct boards_found *found)
{
    found->counts.words++;
}

static inline void found_name(struct boards_found *found)
{
    found->counts.names++;
}

static inline void found_null(struct boards_found *found)
{
    found->counts.nulls++;
}

/* Counts boards that were read the quick way. `cells` are those of the last. */
void found_quick_boards(struct boards_found *found, uint64_t count, const char *cells,
                        bool is_grid);

/* Makes the recent board all blanks. */
void forget_recent_board(struct boards_found *found);

/* Does it have these values in a unit of this kind, or of any? */
bool is_recent(const struct boards_found *found, gridcheck_unit kind, const uint8_t *values);
bool is_recent_unit(const struct boards_found *found, const uint8_t *values);

/* The same for a side's worth of cells, from `first` on. */
bool cells_are_recent_unit(const struct boards_found *found, const struct cell *first);

#endif
