/* A line has left a quote or a bracket open. Only the lines after it show whether it goes on, or
 * was cut short, or just had such a character in a note. Each function here looks at those lines,
 * and so may move the text in the buffer. */
#ifndef READ_SUDOKU_AHEAD_H
#define READ_SUDOKU_AHEAD_H

#include "read/lines.h"

/* How a line starts and ends, less its spaces. */
struct outline {
    size_t indent;
    char first, second; /* `first` is 0 if there is no line */
    char before_last, last;
};

struct outline outline_of(struct span line);

/* That of the next line that is not blank. */
struct outline outline_ahead(struct lines *lines);

/* Does the open field end as RFC 4180 has it, in a lone quote before a separator or line end? */
bool quote_closes_ahead(struct lines *lines);

/* Do so many brackets of this kind close? */
bool brackets_close_ahead(struct lines *lines, char opener, size_t open);

#endif
