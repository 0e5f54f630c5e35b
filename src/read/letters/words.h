/* Words as people list them, in a word list or around a puzzle. */
#ifndef READ_LETTERS_WORDS_H
#define READ_LETTERS_WORDS_H

#include "names.h"
#include "read/fields.h"
#include "read/pieces.h"

/* What the board says about how to read its words. */
struct word_rules {
    size_t longest; /* a word that could be on it, in cells */
    bool has[128];  /* its ASCII characters; where it has a # or a digit, a word may start so */
};

/* The words of a line: one word or phrase, or several parted by commas, semicolons or tabs. Spaces
 * part them too if there are three or more, and together they are too long for the board. */
struct fields words_of_line(struct span line, const struct word_rules *rules);

/* Gives the next of those, without its bullet, number or quotes. */
bool next_word(struct fields *words, const struct word_rules *rules, struct span *word);

/* A line that is only a count, such as "12". */
bool is_count(struct span line, const struct word_rules *rules);

/* What the keys above a piece of a list say about it. Starts from zero. */
struct list_names {
    enum meaning of_list[MAX_NESTING + 1]; /* by depth */
    enum meaning of_key; /* the latest key or text, until a list or value follows */
};

/* Follows a piece. Returns true if it is a string under a name for words: an item of such a list,
 * or the value of such a key. */
bool is_named_word(struct list_names *names, const struct pieces *pieces,
                   const struct piece *piece);

/* Words kept in memory. Starts from zero. */
struct kept_words {
    char *text; /* each ends in a NUL */
    size_t used, room;
    struct position *positions;
    size_t count, positions_room;
};

/* Keeps the word less its invisible characters. With `escaped`, the word is a string of a list. A
 * word with nothing in it is not kept. */
bool keep_word(struct kept_words *words, struct span word, bool escaped, struct position position,
               struct trouble *trouble);
void kept_words_drop_after(struct kept_words *words, size_t count);
void kept_words_free(struct kept_words *words);

#endif
