/* Words as people list them, around a puzzle or in a word list (rules 10 to 12). */
#ifndef READ_LETTERS_WORDS_H
#define READ_LETTERS_WORDS_H

#include "board.h"

#define MAY_BE_WORD "is skipped, but may be a word; if it is not, start it with #"

/* Only the first warning is kept. The message starts with the line's text. */
void warn(struct trouble *warning, struct line line, const char *message);

bool has_digits(const struct word_rules *rules);

/* "12" is no word, unless it is a string or the board has digits. */
bool is_count(struct line line, const struct word_rules *rules);

/* The line less its bullet and its comment. `rules` may be NULL. */
struct span entry_of(struct line line, const struct word_rules *rules);

/* A puzzle's page may have sentences and columns, which a plain word list does not. */
void add_words(struct kept_words *words, struct line line, const struct word_rules *rules,
               bool is_on_page);

/* Drops the first `count` words. */
void kept_words_drop(struct kept_words *words, size_t count);
void kept_words_free(struct kept_words *words);

/* "Cat", but not "CAT" or "cat". */
bool is_capitalised(struct span text);

/* A title, a note or an address, by its looks. It may yet be a phrase to find. */
bool is_prose(struct line line);

/* A heading or a tag that looks like an entry: "FOX:", "<FOX>", or WORDS amid the words. */
bool may_be_word(struct line line, bool follows_words);

void find_own_words(const struct page_board *board);

#endif
