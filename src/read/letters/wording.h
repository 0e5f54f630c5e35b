/* What the words of a line say: what it names, whether it is prose, and what it states. */
#ifndef READ_LETTERS_WORDING_H
#define READ_LETTERS_WORDING_H

#include "line.h"

/* The *parts* of "wordsToFind:" are words, to and find. */
struct name {
    enum purpose purpose;
    bool ends_in_word, has_words; /* those very parts */
    bool is_only_answer;          /* every part is a name for one */
    bool is_for_results;          /* "answers" or "expected"; a "solution" may be a board */
};

struct name name_of(struct span text);

/* Is empty at the end of the text. */
struct span take_name_part(struct span *text);

/* "Cat", but not "CAT" or "cat". */
bool is_capitalised(struct span text);

/* "Good luck" and "Page 2" are; "New York", "ice cream" and "Cat, dog and Elk" are not. */
bool is_in_sentence_case(struct span text);

/* "They run across." or "Can you find them?", but not "Who framed Roger Rabbit?" */
bool is_sentence(struct span text);

/* A title, a note, a comment or an address. */
bool is_prose(struct span text);

struct numbers {
    size_t count;
    uint64_t first, second;
};

/* What a line *states* about its puzzle: the board's size, or a count of the words. Each is 0 if it
 * is not stated.
 *
 *     Size: 6x6      "rows": 6      a grid of 6 by 6      There are 4 hidden words.              */
struct statement {
    struct numbers size; /* either way round */
    uint64_t rows, columns, words;
    struct numbers all; /* whatever they count */
};

struct statement statement_in(struct span text);

#endif
