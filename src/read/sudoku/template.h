/* The fast path through a data set.
 *
 * Once the general reader has read a record, that record is a template for those after it:
 *
 *     {"id": 4217, "puzzle": "53..7....6..195...79"}
 *     =======~~~~=============####################==
 *
 * = is literal text, which must be the same. ~ is a *field*: letters and digits, of any short
 * width. # is cells. A record that matches would be read just as the template was, so only its
 * boards need checking, and the library checks those many at a time. A record may span lines.
 *
 * The fast path never gives a message. Anything but a valid board is left to the general reader.
 */
#ifndef READ_SUDOKU_TEMPLATE_H
#define READ_SUDOKU_TEMPLATE_H

#include "read/found.h"

enum {
    TEMPLATE_CELLS = 81,
    MOST_TEMPLATE_BOARDS = 4,
    MOST_TEMPLATE_BYTES = 1024,
    MOST_FIELDS = 16,
    CHUNK = 16 /* cells are copied so many bytes at a time */
};

/* The boards that the general reader found in one record. Start from zero. */
struct sample {
    size_t count;
    bool spoiled;        /* by trouble, or by too many boards */
    bool on_other_lines; /* than the first board */
    bool is_grid;
    struct extent extent; /* of all their lines */
    struct position positions[MOST_TEMPLATE_BOARDS][TEMPLATE_CELLS];
};

void sample_clear(struct sample *sample);
void sample_add(struct sample *sample, const struct entry *board, struct extent extent);
void sample_spoil(struct sample *sample);

enum field_kind { NO_FIELD, DIGITS, LETTERS_AND_DIGITS };

/* The fields cut a record into *segments* of fixed length, so a place is an offset in one. */
struct place {
    uint16_t segment, offset;
};

struct template
{
    size_t bytes; /* that a record may have at most */
    uint64_t lines;
    size_t field_bytes; /* that its fields may have together */

    size_t segment_count;
    struct segment {
        uint16_t length;
        uint16_t literals_end; /* its literals come before this one */
        uint8_t field;         /* the kind of the one after it; the last has none */
    } segments[MOST_FIELDS + 1];

    struct literal { /* eight bytes, less those that the mask leaves out */
        uint64_t mask, bytes;
        size_t offset;
    } literals[MOST_TEMPLATE_BYTES / 8 + MOST_FIELDS + 1];

    size_t board_count;
    bool is_pair, is_grid;
    struct place boards[MOST_TEMPLATE_BOARDS];
    struct place line_starts[MOST_TEMPLATE_BOARDS]; /* of the line that each starts on */
    /* The lines before that one, and what to add to the bytes before the board to get its column.
     */
    struct position starts[MOST_TEMPLATE_BOARDS];
    struct place lines_from, lines_to; /* the boards' own lines */

    size_t chunk_count; /* 0 if each board is in one piece, and can be used where it lies */
    struct chunk {
        struct place from;
        uint16_t to;
    } chunks[MOST_TEMPLATE_BOARDS * TEMPLATE_CELLS];
};

/* Makes a template of the record in `text`, which starts at `offset` and on `line` of the file.
 * Returns false if a record that looks like it might be read differently. */
bool template_learn(struct template *template, const struct sample *sample, bool is_pair,
                    struct span text, uint64_t offset, uint64_t line);

/* Gathers the boards of up to `most` records from the front of `text`, which starts on `line`. The
 * batch lasts as long as the text. */
void template_match(const struct template *restrict template, struct span text, uint64_t line,
                    size_t most, bool with_places, struct batch *restrict batch);

#endif
