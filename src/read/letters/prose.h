/* How titles and notes are worded, as rows and listed words are not. */
#ifndef READ_LETTERS_PROSE_H
#define READ_LETTERS_PROSE_H

#include "read/span.h"

/* "Cat", but not "CAT" or "cat". */
bool is_capitalised(struct span text);

/* "Good luck" and "Page 2" are; "New York", "ice cream" and "Cat, dog and Elk" are not. */
bool is_in_sentence_case(struct span text);

/* "They run across." or "Can you find them?", but not "Who framed Roger Rabbit?" */
bool is_sentence(struct span text);

/* A title, a note, a comment or an address. */
bool is_prose(struct span text);

#endif
