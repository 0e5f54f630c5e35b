/* A record that the general reader has read is a *template* for those that follow:
 *
 *     {"id": 4217, "puzzle": "53..7....6..195...79"}
 *     =======~~~~=============####################==
 *
 * = is *literal* text, which must be the same. ~ is a *field*: letters, digits and . - _, of any
 * short width. # is cells. A record that *fits* would be read just as the template was, so only its
 * boards need checking. A record may span lines. */
#ifndef READ_SUDOKU_TEMPLATE_TEMPLATE_H
#define READ_SUDOKU_TEMPLATE_TEMPLATE_H

#include "read/sudoku/findings.h"

enum { TEMPLATE_CELLS = 81, MOST_TEMPLATE_BYTES = 1024, MOST_FIELDS = 16 };

/* The fields cut a record into *segments* of fixed length. */
struct segment {
    uint16_t length;
    uint16_t literals_end; /* its literals come before this one */
};

struct place {
    uint16_t segment, offset;
};

/* Eight bytes of a segment, less those that the mask leaves out. */
struct literal {
    uint64_t mask, bytes;
    size_t offset;
};

struct template_board {
    struct place first_cell, line_start;
    uint64_t lines_above;
    uint32_t column; /* less the bytes before it on its line */
};

/* Cells that do not all touch are gathered, so many bytes at a time. */
enum { CHUNK = 16 };

struct chunk {
    struct place from;
    uint16_t to;
};

struct record_template {
    size_t bytes;       /* that a record may have at most */
    size_t field_bytes; /* that its fields may have together */
    uint64_t lines;
    size_t depth; /* of the brackets around it */

    size_t segment_count; /* a field follows each but the last */
    struct segment segments[MOST_FIELDS + 1];
    struct literal literals[MOST_TEMPLATE_BYTES / 8 + 2 * MOST_FIELDS + 1];

    size_t board_count; /* 0 if there is no template */
    bool is_pair, is_grid;
    struct template_board boards[RECENT_BOARDS];
    struct place lines_end; /* of the last board's last line */

    size_t chunk_count; /* 0 if the cells of each board touch, and can be used where they lie */
    struct chunk chunks[RECENT_BOARDS * TEMPLATE_CELLS];
};

#endif
