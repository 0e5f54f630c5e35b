/* What is inferred about a whole file when no field is named.
 *
 *     scanner -> neighbours -> picker -> queue
 *
 * The scanner finds boards. This follows the lines, lists and objects that they stand in, so that
 * none is lost in silence, and so that damage stays in its own record:
 *
 *  - A record that lacks a board which its neighbour has is unreadable; see neighbours.h.
 *  - So is a line that is cut short; see open_lines.h.
 *  - Brackets must close, the file must not end in mid-row, and a count at its top must be true.
 */
#ifndef READ_SUDOKU_COLLECTION_COLLECTION_H
#define READ_SUDOKU_COLLECTION_COLLECTION_H

#include "board_count.h"
#include "neighbours.h"
#include "picker.h"
#include "read/sudoku/scanner.h"

struct collection {
    struct sudoku_job job;
    struct scanner scanner;
    struct neighbours neighbours;
    struct picker picker;
    struct queue queue;
    struct board_count count;
    uint64_t gap_line; /* the latest blank line or comment */

    /* Since the latest line that started outside all brackets. */
    bool has_unreadable_board;
    uint64_t boards_from_above; /* rows of earlier lines that have become boards */

    /* Of the line under way. */
    struct span latest_text; /* which may turn out to be a key */
    bool has_lost_opener;    /* it closes a bracket that is not open */

    struct scanner_room room;
};

/* `c` must be all zeros, and then stay where it is. */
void collection_start(struct collection *c, struct lines *lines, const struct sudoku_format *format,
                      struct sudoku_job job);

/* Takes the line that lines_next gave last. */
void collection_start_line(struct collection *c);

/* Takes the next token, for a scanner that is amid a line. Fails if nothing more can be read. */
bool collection_read_token(struct collection *c, struct trouble *trouble);

/* Takes the end of the file. Fails if something is wrong with it as a whole. */
bool collection_finish(struct collection *c, struct trouble *trouble);

/* Is an object or a string open? Its end may show that the record before it lacks a board. */
bool is_amid_record(const struct collection *c);

/* The first line of any board that is not yet in the queue; or else the next line. */
uint64_t first_line_under_way(const struct collection *c);

#endif
