/* Records that lack a board. A *record* here is a line of a listing, or an item of a list. If one
 * has a board, each must. So those that come before the first board wait for it, and are then
 * unreadable boards.
 *
 *     1,timed out      waits
 *     2,53..7...       has a board, so line 1 is refused                                        */
#ifndef READ_SUDOKU_FILE_LACKING_H
#define READ_SUDOKU_FILE_LACKING_H

#include "output.h"

#define LACKS "this record lacks a board that its neighbours have; mend it, or start a note with #"

enum { MOST_STRETCHES = 8 };

/* There may be millions, so those that are evenly spaced are kept as one *stretch*. Any after the
 * last stretch are only counted. Starts from zero. */
struct lacking_records {
    uint64_t count;
    size_t stretch_count;
    struct stretch {
        struct position first;
        uint64_t count, lines_apart, more_lines; /* the last is of each, below its first */
    } stretches[MOST_STRETCHES];
};

void lacking_wait(struct lacking_records *waiting, struct position start, uint64_t last_line);

/* `lines` has the text of them all, unless the output finds lines by itself. */
void lacking_refuse(struct lacking_records *waiting, struct file_output *output, struct span lines);

/* Makes the entry for one that lacks its board. */
void entry_lacks_board(struct entry *entry, struct position start, uint64_t last_line);

#endif
