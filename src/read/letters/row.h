/* One line by itself: its kind, and its cells if it can be a row. Words may stand beside a
 * separated row, and a number or a dash before a bare one.
 *
 *     C A T   DOG      1 CAT                                                                    */
#ifndef READ_LETTERS_ROW_H
#define READ_LETTERS_ROW_H

#include "line.h"
#include "parts.h"

/* Rules are "+---+", a lone #, a code fence, a tag and "- 12 -". Numbers are "3 4" and "3x4". */
enum line_kind line_kind_of(struct span text);

/* A *plain* line is ASCII letters, bare or with one separator throughout. Its cells are then 1 or 2
 * bytes apart, and need no closer look. For any other line this is 0. */
uint8_t plain_step_of(struct span text);

/* Fills in the line's shape and what is beside its cells. */
void find_cells(struct line *line);

/* The same for a string in a list, which has no label and no words beside it. */
void find_cells_as_they_stand(struct line *line);

/* The first `width` of these parts are the line's cells. */
struct parts cells_of(struct line line);

#endif
