/* What becomes of a line that leaves a quote or a bracket open. If every such line went on, one
 * that is cut short would swallow the records after it.
 *
 *     7,"Try this:          goes on, if its quote closes properly further down
 *     {"id": 7, "p":        is cut short, if whole records follow and nothing closes it
 *     Set 2 [draft          has a bracket that is only text                              */
#ifndef READ_SUDOKU_OPEN_LINES_H
#define READ_SUDOKU_OPEN_LINES_H

#include "ahead.h"
#include "nesting.h"

/* The latest record of a file that has them. Only the scanner's owner knows of it. */
struct record_above {
    bool has_board;
    bool is_one_line; /* and has a board */
};

struct open_line {
    struct outline outline;
    uint64_t number;
    size_t depth_at_start;
    bool is_in_field; /* it started in a quoted field that is known to close */
    bool ends_in_string;
    bool has_odd_quotes; /* counted as CSV does, where a backslash is only text */
    bool ends_in_words;  /* that directly follow the innermost quote or bracket */
    bool has_board, has_one_line_board;
    struct record_above above;
};

enum line_end {
    LINE_GOES_ON,
    LINE_ENDS, /* its quote or bracket was only text */
    LINE_IS_CUT
};

/* Leaves the levels that do not go on. Looking ahead may move the text of the lines. */
enum line_end end_open_line(struct open_line line, struct nesting *nesting, struct lines *lines);

#endif
