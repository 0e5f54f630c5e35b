/* Reads the one letter board in a file, the words that the file lists, and word lists.
 *
 *     file -> unfold.c -> a page of lines -> board.c -> margin.c -> own_words.c
 *
 * Lists in brackets become lines, so there is one path for every file. The board is chosen once all
 * the lines are known, and then the rest are examined. To lose a word in silence is the worst
 * fault, and to invent one the next, so what is in doubt gets a warning.
 *
 * The twelve rules, where / is a line break:
 *
 * row.c
 *  1. A cell is one character or Qu. Commas, semicolons, tabs, bars and spaces part the cells of a
 *     *separated* row, and a line with none is a *bare* row.           A,B,C    ABC
 *  2. Words may stand beside a separated row, and a number or dash before a bare one.
 * unfold.c, headings.c
 *  3. In brackets each string is a line and each key a heading, but single cells share a line. A
 *     written \n breaks a line, and so do slashes between equal groups.
 *  4. A *heading* ends in : or =, or is named for words, and covers one paragraph. It is for words,
 *     for the board, for an answer or for nothing.                     Words to find: CAT
 * board.c
 *  5. The board is the best block of rows of one shape; see merits_of.
 *  6. A line of marks is a rule, unless it has the board's shape and the board has that mark. A gap
 *     is trouble if the rows above it could be a whole board.
 *  7. An edge that counts up is labels. Other numbers above the board are its size or its count of
 *     rows, and a size lays out cells that are written flat.           2 3 / CATDOG
 * margin.c
 *  8. A line next to the board is trouble if it may be a damaged row.  ABCE / SFC S
 *  9. So is anything elsewhere that may be another board, or the real one.
 * own_words.c
 * 10. A file's own words are under the headings for words. With no such heading they are beside
 *     and below the board, or else above it.
 * 11. Each line of a paragraph there is an entry, but for a note at either end. A paragraph of
 *     prose is a note.
 * entries.c
 * 12. An entry is words parted by commas, semicolons or tabs, less any bullet, number, comment,
 *     clue and quotes.                                                 1. FOX: a red animal */
#ifndef READ_LETTERS_READER_H
#define READ_LETTERS_READER_H

#include "read/found.h"

struct letter_job {
    bool wants_words; /* the file's own */
    bool straight;    /* words lie on straight lines, so none is longer than a side */
};

/* What the board says about how to read its words. */
struct word_rules {
    size_t longest;   /* a word that could be on it, in cells */
    bool has[128];    /* its ASCII characters; where it has a # or a digit, a word may start so */
    bool has_symbols; /* beyond ASCII */
};

/* Starts from zero. */
struct kept_words {
    struct kept_word {
        size_t offset; /* in the text, where it ends in a NUL */
        struct position position;
    } * all;
    char *text;
    size_t count, room, used, text_room;
    bool is_out_of_memory;
    struct trouble warning; /* the first, if its line is not 0 */
};

static inline struct span kept_word(const struct kept_words *words, size_t i)
{
    return span_of(words->text + words->all[i].offset);
}

struct letter_file {
    struct letter_board board;
    struct trouble warning; /* the first about the board, if its line is not 0 */
    struct word_rules rules;
    struct kept_words words;
};

/* `lines` is new, and is read to the end and freed; its file is not. Free `file` even if this
 * fails. */
bool letter_file_read(struct letter_file *file, struct lines lines, struct letter_job job,
                      struct trouble *trouble);
void letter_file_free(struct letter_file *file);

/* Frees the text and the rows, and keeps the rest. */
void letter_board_free(struct letter_board *board);

/* Start with the first three set. `take` gets each word before more is read, until it returns
 * false. The word ends in a NUL, and lasts only for the call. */
struct word_list {
    const struct word_rules *rules;
    bool (*take)(void *context, struct span word, struct position position);
    void *context;
    struct trouble warning; /* if its line is not 0 */
};

/* Frees `lines`. A list with no word is trouble. */
bool word_list_read(struct word_list *list, struct lines lines, struct trouble *trouble);

#endif
