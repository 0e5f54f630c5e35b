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

struct entry_style {
    const struct word_rules *rules;
    bool is_on_page;    /* which may have sentences and columns, as a plain word list does not */
    bool keeps_phrases; /* whole, however long */
};

/* Adds the words of one line. Returns true if it has a phrase too long for the board, which may be
 * several words. */
bool add_words(struct kept_words *words, struct line line, struct entry_style style);

/* How many of a list's lines have one word, and how many several. Starts from zero. */
struct line_tally {
    uint64_t single, several;
    struct trouble split, kept; /* the warnings for its first long phrase */
};

void tally_line(struct line_tally *tally, struct line line);
void tally_long_phrase(struct line_tally *tally, struct line line, bool is_kept);
bool is_mostly_single(const struct line_tally *tally);
void warn_of_long_phrase(struct trouble *warning, const struct line_tally *tally);

/* Drops the first `count` words. */
void kept_words_drop(struct kept_words *words, size_t count);
void kept_words_free(struct kept_words *words);

/* "Cat", but not "CAT" or "cat". */
bool is_capitalised(struct span text);

/* A title, a note or an address, by its looks. It may yet be a phrase to find. */
bool is_prose(struct line line);

/* A heading or a tag that looks like an entry: "FOX:", "<FOX>", or WORDS amid the words. */
enum word_above { NO_WORD_ABOVE, WORD_ABOVE, CAPITALISED_WORD_ABOVE };
enum word_above word_above(struct span word);
bool may_be_word(struct line line, enum word_above above);

void find_own_words(const struct page_board *board);

#endif
