/* Reads the one letter board in a file. Each stage's header gives its rules.
 *
 *     the file     page_reader.h puts it on a page.h,    blocks.h picks   frame.h leaves the
 *                  by lists.h, headings.h and line.h     the best block   board's cells
 *
 *     Pets         text, a row of 4 bare cells
 *       A B C      text, a row of 3 separated cells
 *     1 C A T      text, a row of 4 separated cells      1 C A T          CAT
 *     2 D O G      the same                              2 D O G          DOG
 *     Words:       a heading for words
 *     COD          text under that heading
 *
 * A block that is a list in brackets is all cells. The board is measured (page_board.h) and copied
 * (copier.h). Then it must have no other reading (doubts.h), and the other lines must have no other
 * board (other_boards.h) and no other size (size.h). */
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
