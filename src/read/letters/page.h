/* The lines of a letter file, kept until all are known. */
#ifndef READ_LETTERS_PAGE_H
#define READ_LETTERS_PAGE_H

#include "line.h"
#include "read/grow.h"

/* How far a walk through the lines has come. */
struct cursor {
    size_t lines, offset;     /* that have been passed */
    struct position position; /* of the last of them */
};

/* Starts from zero. */
struct page {
    size_t count;     /* of lines */
    struct line last; /* its text is not to be read */
    bool has_failed;  /* so it takes no more lines */
    struct trouble trouble;

    /* The latest rows of one shape, which may be the board. */
    struct line block; /* the first of them */
    size_t block_cells, block_bytes, largest_block_bytes;

    /* See page.c. */
    struct text_copy texts; /* each with its NUL */
    uint8_t *style_of;      /* by line */
    struct style *styles;
    struct page_chunk *chunks;
    size_t style_of_room, style_count, style_room, chunk_room;
    struct cursor cursor;
};

#define TOO_MANY_CELLS "the board is over the limit of 16,777,216 cells; split it"

void page_add(struct page *page, struct line line);
void page_clear(struct page *page); /* but remembers the last line */
void page_free(struct page *page);

/* Only the first failure counts. To find no room is one. */
void page_fail(struct page *page, struct position position, const char *message);
bool page_copy(struct page *page, struct text_copy *to, struct span text); /* and counts its NUL */

/* Its text lasts until the next is added. Beyond either end of the page is an empty heading. */
struct line line_at(struct page *page, size_t i);

/* Some lines of the page. */
struct range {
    size_t first, last;
};

static inline size_t lines_in(struct range range)
{
    return range.last - range.first + 1;
}

/* Steps from one line to the next. */
#define UP SIZE_MAX
#define DOWN ((size_t)1)

/* The next line that is no rule. It may be beyond the page. */
size_t past_rules(struct page *page, size_t i, size_t step);

/* Are line `i` and the one above it bare words that touch? */
bool bare_words_touch(struct page *page, size_t i);

#endif
