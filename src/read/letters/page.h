/* The lines of a letter board's file, kept in memory so that they can be looked at more than once.
 * Of a line with a list on it, only the text beside the list is kept. */
#ifndef READ_LETTERS_PAGE_H
#define READ_LETTERS_PAGE_H

#include "read/span.h"

/* Starts from zero. Its owner frees `text`. */
struct page {
    char *text; /* a whole line ends in LF, and what was beside a list in CR */
    size_t used, room;
};

/* All zero is the place before the first line. */
struct page_line {
    size_t at, next; /* offsets in the page: its own, and that of the line after it */
    uint64_t number;
};

/* Adds text, and then one byte: LF, CR, or a space if more of the line may follow. */
bool page_add(struct page *page, struct span text, char ending, struct trouble *trouble);

/* Each returns false, and leaves `line` as it was, if there is no such line. */
bool page_next(const struct page *page, struct page_line *line);
bool page_previous(const struct page *page, struct page_line *line);

static inline struct span page_text(const struct page *page, struct page_line line)
{
    return (struct span){page->text + line.at, page->text + line.next - 1};
}

static inline bool is_beside_list(const struct page *page, struct page_line line)
{
    return page->text[line.next - 1] == '\r';
}

static inline struct ruler page_ruler(const struct page *page, struct page_line line)
{
    return (struct ruler){page->text + line.at, {line.number, 1}};
}

/* Of the line's first visible character. */
static inline struct position page_position(const struct page *page, struct page_line line)
{
    struct ruler ruler = page_ruler(page, line);
    return ruler_to(&ruler, trim(page_text(page, line)).at);
}

#endif
