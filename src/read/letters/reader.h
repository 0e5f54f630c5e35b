/* Reads the one letter board in a file.
 *
 *                                  /-> typed_rows --\
 *     file -> page_reader -> page                    +-> edges, other_boards, doubts
 *                                  \-> listed_rows -/
 *
 * The board is chosen once all the lines are known. Then the rest are examined, to be sure that
 * none is a row of it, or another board. Each stage's header gives its rules. */
#ifndef READ_LETTERS_READER_H
#define READ_LETTERS_READER_H

#include "other_boards.h"

/* It must stay where it is. */
struct letter_file {
    struct letter_board board;
    struct page page;                /* which may list words too */
    struct page_board on_page;       /* where the board stands there */
    struct kept_words rows_in_doubt; /* see other_boards.h */
};

enum letter_source {
    WHOLE_FILE,
    TEXT_FIELD, /* of a record */
    LIST_FIELD  /* which can be nothing but the board */
};

/* `lines` is new, and is read to the end and freed; its file is not. Free `file` even if this
 * fails. */
bool letter_file_read(struct letter_file *file, struct lines lines, enum letter_source source,
                      struct trouble *trouble);

/* Each frees its own part of the file, and may be called again. */
void letter_page_free(struct letter_file *file);
void letter_board_free(struct letter_board *board);

#endif
