/* How titles and notes look, beside listed words. These are guesses, so where one is weak the line
 * gets a warning. */
#ifndef READ_LETTERS_PROSE_H
#define READ_LETTERS_PROSE_H

#include "line.h"

/* "Cat", but not "CAT" or "cat". */
bool is_capitalised(struct span text);

/* "CAT, ICE CREAM  DOG" has three columns. Returns 0 for several that are mostly phrases. */
size_t count_columns(struct line line);

/* An address, "They run across." or "Can you find them?", but not "Who framed Roger Rabbit?" */
bool is_sentence(struct line line);

/* A title, a note or an address. It may yet be a phrase to find. */
bool is_prose(struct line line);

/* "Answer key: CAT at 1,1". */
bool is_answer(struct line line);

/* A sentence, or "Level: hard" by the `word` CAT. But "More: FOX, OWL" may hold words. */
bool is_note(struct line line, struct span word);

/* "Level: Hard" or "Made for a rainy day", but not "Disk drive" or "Lord of the Rings". */
bool is_worded_as_note(struct line line);

/* "Enjoy!", "Page 1", or "Good luck" by the `word` CAT. */
bool is_footer(struct line line, struct span word);

enum word_above { NO_WORD_ABOVE, WORD_ABOVE, CAPITALISED_WORD_ABOVE };
enum word_above word_above(struct span word);

/* A heading or a tag that looks like an entry: "FOX:", "<FOX>", or WORDS amid the words. */
bool may_be_word(struct line line, enum word_above above);

#endif
