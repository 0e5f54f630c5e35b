/* Takes the lines of a list whose style is known, one at a time, and keeps their words. Whatever
 * may be either a word or a note is trouble. */
#ifndef READ_WORDS_LISTER_H
#define READ_WORDS_LISTER_H

#include "notes.h"

/* Start with the first three set, and the rest zero. */
struct lister {
    const struct list_style *style;
    struct kept_words *words; /* may be emptied between lines */
    bool is_on_page;          /* where there may be notes, as there are not in a plain list */

    uint64_t taken;     /* words so far */
    bool is_named;      /* a heading has said that words follow */
    bool follows_entry; /* in this paragraph */
    bool follows_comma; /* at the end of the line above */

    /* The latest line that only those below it can settle; see enum line_role. */
    enum line_role open_role;
    struct trouble open_doubt;

    /* The latest number that says how many words follow it, and heading that may be a word. */
    struct position count_position;
    uint64_t count, taken_at_count;
    struct trouble heading_doubt;
    uint64_t entries_under_heading;
};

/* Takes a heading, a line of text, or an item of a list in brackets. */
bool lister_add(struct lister *lister, struct line line, struct trouble *trouble);
bool lister_finish(struct lister *lister, struct trouble *trouble);

/* The fast path: is a line of only letters sure to be an entry now? Then the caller may take it. */
bool lister_takes_any_word(const struct lister *lister);

static inline void lister_count_word(struct lister *lister)
{
    lister->taken++;
}

bool fail_word_or_note(struct trouble *trouble, struct line line);

#endif
