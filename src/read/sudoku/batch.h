/* Fills a batch, and hands it to its owner whenever it is full, or its text is about to move. */
#ifndef READ_SUDOKU_BATCH_H
#define READ_SUDOKU_BATCH_H

#include "entry.h"

/* Makes it empty, for a new file. */
void batch_start(struct batch *batch, const struct sudoku_format *format,
                 void (*take)(void *owner, struct batch *batch), void *owner);

/* `cells` are ignored if the source has an entry. `puzzle` may be NULL. Whatever does not lie in
 * the text is copied. */
void batch_add(struct batch *batch, const char *cells, const char *puzzle,
               const struct board_source *source);

/* The same in fewer steps, for a board whose cells touch, if there is room. The caller fills in its
 * source. */
static inline struct board_source *batch_add_in_place(struct batch *batch, const char *cells,
                                                      const char *puzzle)
{
    batch->boards[batch->count] = cells;
    batch->puzzles[batch->count] = puzzle;
    return &batch->sources[batch->count++];
}

/* Hands it over if it has no room for one more. */
void batch_make_room(struct batch *batch);

/* Hands it over, so that the text may move. */
void batch_release(struct batch *batch);

/* Hands it over if its boards have another size. */
void batch_set_format(struct batch *batch, const struct sudoku_format *format, bool has_puzzles);

/* The boards that are added from now on lie in a text that has been refilled so many times. */
void batch_follow_text(struct batch *batch, struct ruler start, uint64_t refills);

/* For the owner, who must ask about the boards in their order. */
struct position batch_start_of(struct batch *batch, size_t board);

#endif
