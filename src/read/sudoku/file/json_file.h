/* The boards of a JSON file in which no field is named. Each string, and each list that has no
 * whole board as an item, is read as a text.
 *
 * The values of the file are records (see output.h), and so are the items of a list. But a list
 * that is itself a record is a *tuple*, like ["53..7", "easy"]: as in an object, each of its
 * members is compared only with those that have the same key elsewhere. */
#ifndef READ_SUDOKU_FILE_JSON_FILE_H
#define READ_SUDOKU_FILE_JSON_FILE_H

#include "json_fields.h"
#include "keys.h"
#include "text_file.h"

enum { VALUES_AT_ONCE = 256 };

/* The items of a list, or the values of the file. */
struct json_records {
    struct json_records *outer;
    bool have_board;
    struct lacking_records waiting;
    struct span waiting_text;
};

struct json_file {
    struct json_fields fields;
    struct selection whole_values;
    struct record_reader reader;
    struct record records[VALUES_AT_ONCE];
    bool has_several_values;
    struct text_file *text; /* room to read the lines that are no JSON */

    struct keys keys;
    struct json_records values;
    struct json_records *innermost;
    struct text_copy waiting_values; /* for --print */
};

/* Returns false, and leaves the window as it is, if the file is to be read as text. Else it takes
 * over the window. `file` starts as zeros, and must stay where it is. */
bool json_file_open(struct json_file *file, struct window *window, struct file_output *output,
                    struct text_file *text, struct scanner_room *room);
void json_file_close(struct json_file *file);

/* Reads the values that are in memory, or else the next. Returns false once the file has ended. */
bool json_file_read_on(struct json_file *file);

#endif
