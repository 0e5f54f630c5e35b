/* What becomes of a line that leaves a quote or a bracket open (rule 12). If every such line went
 * on, one that is cut short would swallow the records after it.
 *
 *     7,"Try this:          goes on, if its quote closes properly further down
 *     {"id": 7, "p":        is cut short, if whole records follow and nothing closes it
 *     Set 2 [draft          has a bracket that is only text                              */
#ifndef READ_SUDOKU_OPEN_LINES_H
#define READ_SUDOKU_OPEN_LINES_H

#include "ahead.h"
#include "records.h"

enum line_end { LINE_GOES_ON, LINE_ENDS, LINE_IS_CUT };

struct open_line {
    struct outline outline;
    uint64_t number;
    size_t depth_at_start;
    bool is_in_field; /* it started in a quoted field that is known to close */
    bool ends_in_string;
    bool has_odd_quotes; /* counted as CSV does, where a backslash is only text */
    bool ends_in_words;  /* that directly follow the innermost quote or bracket */
};

/* For a line that ends in a string, and for one that ends in brackets. */
enum line_end judge_open_quote(const struct records *records, const struct open_line *line,
                               struct lines *lines);
enum line_end judge_open_brackets(const struct records *records, const struct open_line *line,
                                  struct lines *lines);

#endif
