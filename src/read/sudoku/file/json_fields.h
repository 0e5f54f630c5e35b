/* Reads one value of a JSON file as a text: the quick way, or through the scanner, or not at all if
 * it can hold no board. */
#ifndef READ_SUDOKU_FILE_JSON_FIELDS_H
#define READ_SUDOKU_FILE_JSON_FIELDS_H

#include "output.h"
#include "read/records/reader.h"
#include "read/sudoku/scanner.h"

struct json_fields {
    struct file_output *output;
    struct scanner_room *room;
    void (*before_board)(void *owner);
    void *owner;

    uint64_t boards;    /* so far, readable or not */
    struct ruler ruler; /* at the latest place that was asked for */
    struct span record; /* the value of the file that is under way, with its line ending */
    struct span lines;  /* of the latest board, for --print */
    struct text_copy copy;
};

/* Takes the quick way if it can. Returns false if it cannot. */
bool json_fields_take_quickly(struct json_fields *fields, struct span value);
void json_fields_scan(struct json_fields *fields, struct span value, struct ruler earlier);

/* For a string or a number: does either of those, or nothing. */
void json_fields_read(struct json_fields *fields, struct span value);

/* Gives an unreadable board in the place of `value`. */
void json_fields_refuse(struct json_fields *fields, struct span value, struct ruler earlier,
                        enum cause cause, const char *message);

/* The place of some text. `earlier` is the ruler as it was before that text was read. */
struct position json_fields_place(struct json_fields *fields, const char *at, struct ruler earlier);

/* The whole lines that some text of the record stands on. */
struct span json_fields_lines(const struct json_fields *fields, struct span text);

#endif
