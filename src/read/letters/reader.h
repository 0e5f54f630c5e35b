/* Reads the one letter board in a file, and the words that the file lists.
 *
 *                 whole lines -> classify.c -> gather.c -> board.c, edges.c --+
 *     pieces.c <                                                              +-> margin.c
 *                 lists -------> lists.c -------------------------------------+
 *
 * The lines are kept on a page, so there is no guessing from the top down: the board is chosen when
 * all have been seen, and then the rest are examined. A new way to write a row belongs in
 * classify.c, and a new way to list words in words.c or own_words.c. */
#ifndef READ_LETTERS_READER_H
#define READ_LETTERS_READER_H

#include "read/found.h"
#include "words.h"

struct letter_job {
    bool wants_words; /* the file's own */
    bool straight;    /* words lie on straight lines, so none is longer than a side */
};

struct letter_file {
    struct letter_board board;
    struct word_rules rules;
    struct kept_words words;
    struct trouble warning; /* if its position is known */
};

/* `lines` is new, and is read to the end and freed; its file is not. Free `file` even if this
 * fails. */
bool letter_file_read(struct letter_file *file, struct lines lines, struct letter_job job,
                      struct trouble *trouble);
void letter_file_free(struct letter_file *file);

/* Frees the text and the rows, and keeps the rest. */
void letter_board_free(struct letter_board *board);

#endif
