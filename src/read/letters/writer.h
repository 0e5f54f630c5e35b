/* Puts headings and rows on the page, and keeps track of what each stands under. A written \n
 * breaks a line, and so do slashes between equal groups.
 *
 *     CAT/DOG                                                                                   */
#ifndef READ_LETTERS_WRITER_H
#define READ_LETTERS_WRITER_H

#include "numbers.h"

struct writer {
    struct page *page;
    bool has_board;      /* false for a word list */
    bool wants_one_word; /* the last line was "word =" */
    bool is_past_board;  /* a heading for words has followed some rows */

    /* For the next line. Those who read the file set these as they go. */
    struct position position;
    enum purpose under;
    bool apart, quoted;
};

struct writer writer_of(struct page *page, bool has_board);

/* Uses up the next line's place, for a line that the caller will add. */
struct line take_next_line(struct writer *writer, struct span text, enum line_kind kind,
                           uint8_t depth);

/* The line is no row, whatever it looks like. */
void write_text(struct writer *writer, struct span text, enum line_kind kind, uint8_t depth);

void write_heading(struct writer *writer, struct span text, uint8_t depth);

/* What follows word = "CAT" is no part of it. */
void write_end_of_value(struct writer *writer);

/* As one row, or as several if `separators` is not NULL. */
void write_rows(struct writer *writer, struct span text, const char *separators, uint8_t depth);

/* What parts the text into rows, or NULL if it is one. */
const char *row_separators(const struct writer *writer, struct span text, bool is_in_brackets);

/* The count of groups such as CAT and DOG, and their length; or none if they are not alike. */
struct numbers equal_groups(struct span text, const char *separators);

#endif
