/* A line that is too long for the board may be one phrase or several words. In a list that is
 * mostly one word a line it is one phrase. In any other it is split, with a warning unless that
 * line is the whole list. */
#ifndef READ_LETTERS_PHRASES_H
#define READ_LETTERS_PHRASES_H

#include "line.h"

/* How many of a list's lines have one word, and how many several. Starts from zero. */
struct line_tally {
    uint64_t single, several;
    struct trouble split, kept; /* the warnings for its first long phrase */
};

void tally_line(struct line_tally *tally, struct line line);
void tally_long_phrase(struct line_tally *tally, struct line line, bool is_kept);

static inline void tally_bare_word(struct line_tally *tally)
{
    tally->single++;
}

bool is_mostly_single(const struct line_tally *tally);
bool has_split_phrase(const struct line_tally *tally);
void warn_of_long_phrase(struct trouble *warning, const struct line_tally *tally);

#endif
