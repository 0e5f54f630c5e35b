/* The words on one line of a list. An *entry* is words parted by commas, semicolons or tabs, less
 * any bullet, number, comment, clue and quotes.
 *
 *     1. FOX: a red animal                                                                      */
#ifndef READ_LETTERS_ENTRIES_H
#define READ_LETTERS_ENTRIES_H

#include "alphabet.h"
#include "kept_words.h"
#include "line.h"

/* "12" is no word, unless it is a string or the board has digits. */
bool is_count(struct line line, const struct alphabet *alphabet);

/* The line less its bullet and its comment. `alphabet` may be NULL. */
struct span entry_of(struct line line, const struct alphabet *alphabet);

struct entry_style {
    const struct word_rules *rules;
    bool is_on_page;    /* which may have sentences and columns, as a plain word list does not */
    bool keeps_phrases; /* whole, however long */
};

/* Adds the words of one line. Returns true if it has a phrase too long for the board, which may be
 * several words. */
bool add_words(struct kept_words *words, struct line line, struct entry_style style,
               struct trouble *warning);

#endif
