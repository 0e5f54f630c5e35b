/* A letter board and its own words, from a file or from the fields of a record. */
#ifndef CLI_WORDSEARCH_PUZZLE_H
#define CLI_WORDSEARCH_PUZZLE_H

#include "cli/files.h"
#include "read/letters/reader.h"

/* Start with the first two set, and the rest zero. Free it even if reading fails. */
struct puzzle {
    const struct options *options;
    struct origin origin;
    struct letter_file file;
    struct kept_words words;
};

void puzzle_free(struct puzzle *puzzle);

/* Each takes the words that the board lists too, unless the run gives others. */
bool puzzle_read_file(struct puzzle *puzzle, FILE *file, struct trouble *trouble);
bool puzzle_read_board(struct puzzle *puzzle, struct record_field field, struct trouble *trouble);

bool puzzle_read_words(struct puzzle *puzzle, struct record_field field, struct trouble *trouble);

#endif
