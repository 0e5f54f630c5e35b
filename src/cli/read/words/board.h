/* Reads the one letter board in a file.
 *
 * board.c takes the file piece by piece. line.c sorts a line into its kind and list.c follows a
 * list; row.c reads their cells, grid.c collects the rows, and finish.c decides which count.
 */
#ifndef READ_WORDS_BOARD_H
#define READ_WORDS_BOARD_H

#include "../pieces.h"

struct letter_board {
    char *text;
    const char **rows; /* into the text; as gridcheck_board_new takes them */
    size_t row_count, column_count;
    bool qu_tiles;
};

/* Reads `pieces` to the end. Free the board even if this fails. */
bool letter_board_read(struct letter_board *board, struct pieces *pieces, struct trouble *trouble);

/* Frees the text and the rows, and keeps the rest. */
void letter_board_free(struct letter_board *board);

#endif
