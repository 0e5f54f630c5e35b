/* One line of a word list, taken apart. An *entry* is a word or a phrase to look for.
 *
 *     1. **FOX** (3): a red animal  # hard        CAT, "ICE CREAM" and DOG.
 *     |    |      |   |             |             |     |             |
 *     |    entry  |   clue          comment       three entries
 *     bullet      length                                                                        */
#ifndef READ_WORDS_ENTRIES_H
#define READ_WORDS_ENTRIES_H

#include "read/span.h"

struct line_parts {
    struct span text;    /* less its bullet and its comment */
    struct span entries; /* and less its clue */
    struct span clue;
    bool has_bullet, is_numbered, is_lettered; /* each is a kind of the one before */
    bool has_second_clue;                      /* so there is another entry in the first */
};

/* A letter is a bullet if one of `letter_stops` follows it. */
struct line_parts take_apart(struct span line, const char *letter_stops);

/* Start with the first four set. */
struct entries {
    struct span rest;
    bool is_numbered;      /* so "2." starts the next entry */
    bool is_sentence;      /* so a full stop is dropped */
    bool parts_at_spaces;  /* so there are no phrases */
    struct span text;      /* of the latest entry, less its emphasis and its length */
    bool is_quoted;        /* so any quote in it is doubled */
    bool has_passed_comma; /* so a last "and" parts two entries */
};

bool next_entry(struct entries *entries);

#endif
