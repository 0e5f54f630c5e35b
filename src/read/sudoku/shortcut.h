/* The fast path through a data set. A record that the general reader has read is a *template*:
 *
 *     {"id": 4217, "puzzle": "53..7....6..195...79"}
 *     =======~~~~=============####################==
 *
 * = is literal text, which must be the same. ~ is a *field*: letters, digits and . - _, of any
 * short width. # is cells. A record that fits would be read just as the template was, so only its
 * boards need checking, and the library checks those many at a time. A record may span lines.
 *
 *     odd   fits   fits   fits   fits   odd
 *     read  read   skip   skip   read   read
 *
 * A record is skipped only between two others that fit. All that the reader remembers after a board
 * comes from that board's own record, so it meets each odd one as it would without the fast path.
 * The command leaves a record that fails to the general reader too, and then goes on. */
#ifndef READ_SUDOKU_SHORTCUT_H
#define READ_SUDOKU_SHORTCUT_H

#include "output.h"

enum { TEMPLATE_CELLS = 81, MOST_TEMPLATE_BYTES = 1024, MOST_FIELDS = 16 };
enum { CHUNK = 16 }; /* cells are copied so many bytes at a time */

/* The fields cut a record into *segments* of fixed length, so a place is an offset in one. */
struct place {
    uint16_t segment, offset;
};

struct template
{
    size_t bytes; /* that a record may have at most */
    uint64_t lines;
    size_t depth;
    size_t field_bytes; /* that its fields may have together */

    size_t segment_count; /* a field follows each but the last */
    struct segment {
        uint16_t length;
        uint16_t literals_end; /* its literals come before this one */
    } segments[MOST_FIELDS + 1];

    struct literal { /* eight bytes, less those that the mask leaves out */
        uint64_t mask, bytes;
        size_t offset;
    } literals[MOST_TEMPLATE_BYTES / 8 + 2 * MOST_FIELDS + 1];

    size_t board_count; /* 0 if there is no template */
    bool is_pair, is_grid;
    struct template_board {
        struct place first_cell, line_start;
        uint64_t lines_above;
        uint32_t column; /* less the bytes before it on its line */
    } boards[RECENT_BOARDS];
    struct place lines_end; /* of the last board's last line */

    size_t chunk_count; /* 0 if each board is in one piece, and can be used where it lies */
    struct chunk {
        struct place from;
        uint16_t to;
    } chunks[RECENT_BOARDS * TEMPLATE_CELLS];
};

/* Makes a template of the record in `text`, which starts on `line` of the file and has given the
 * latest `boards`. Makes none if a record that looks like it might be read differently. */
void template_learn(struct template *template, const struct output *output, size_t boards,
                    struct span text, uint64_t line, size_t depth);

/* Where the record at the front of `text` ends, or NULL if it does not fit. */
const char *template_match_one(const struct template *template, struct span text);

/* Gathers the boards of up to `most` records from the front of `text`, which starts on `line`. The
 * batch lasts as long as the text. */
void template_match(const struct template *restrict template, struct span text, uint64_t line,
                    size_t most, bool with_places, struct batch *restrict batch);

/* Start with the first two set, and the rest zero. */
struct shortcut {
    struct lines *lines;
    struct output *output;

    struct record_start { /* of the record under way */
        uint64_t offset, lines, boards, messages;
        size_t depth;
    } start;

    bool is_passed_over; /* the record under way */
    bool last_fits;      /* the record that has just ended fits it, and was read as it says */
    uint64_t misses;     /* records that did not, since the latest skip */
    struct template template;

    struct batch *batch;
    uint64_t batch_refills; /* the batch points into the buffer, and ends with its next refill */
};

/* For the reader. A record can end only with a line that leaves nothing under way. */
void shortcut_end_line(struct shortcut *shortcut, bool can_end_record, size_t depth);
bool shortcut_fits_next(const struct shortcut *shortcut);

/* How the record under way is read depends on the lines after it, so it can be no template. */
void shortcut_pass_over(struct shortcut *shortcut);

/* The offset from which the buffer must keep its text. */
uint64_t shortcut_keep(const struct shortcut *shortcut);

/* Gathers the next records, as far as they fit, or `most`. If their boards are well spelled, they
 * are what sudoku_next would give. Returns NULL if there is none. */
const struct batch *shortcut_look_ahead(struct shortcut *shortcut, size_t most, bool with_places);

/* Is that batch still good, and this record of it the next? */
bool shortcut_is_at(const struct shortcut *shortcut, size_t record);

/* Passes over the records from the next, which is `from`, up to `to`. That one must be in the batch
 * too, and be well spelled. */
void shortcut_skip(struct shortcut *shortcut, size_t from, size_t to);

#endif
