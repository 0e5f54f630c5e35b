/* Reads the one letter board in a file, and the words that the file lists.
 *
 *     file -> unfold -> a page of lines -> board -> edges, other_boards, doubts -> own_words
 *
 * The board is chosen once all the lines are known. Then the rest are examined, to be sure that
 * none is a row of it, or another board. Each stage's header gives its rules. */
#ifndef READ_LETTERS_READER_H
#define READ_LETTERS_READER_H

#include "alphabet.h"
#include "kept_words.h"
#include "read/found.h"

struct letter_job {
    bool wants_words; /* the file's own */
    bool straight;    /* words lie on straight lines, so none is longer than a side */
};

struct letter_file {
    struct letter_board board;
    struct word_rules rules;
    struct kept_words words;
    struct trouble board_warning, words_warning; /* the first of each, if its line is not 0 */
};

/* `lines` is new, and is read to the end and freed; its file is not. Free `file` even if this
 * fails. */
bool letter_file_read(struct letter_file *file, struct lines lines, struct letter_job job,
                      struct trouble *trouble);

/* The same for a field of a record, which a NUL follows. A list of rows, or of lists of cells, is
 * the board as it stands. If the field `is_list`, it can be nothing else. */
bool letter_field_read(struct letter_file *file, struct span text, bool is_list,
                       struct letter_job job, struct trouble *trouble);

/* Adds the words of another field: a list of them, or else a line of a word list. */
bool word_field_read(struct letter_file *file, struct span text, bool is_list,
                     struct trouble *trouble);

void letter_file_free(struct letter_file *file);

/* Frees the text and the rows, and keeps the rest. */
void letter_board_free(struct letter_board *board);

#endif
