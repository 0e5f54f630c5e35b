/* Takes the lines of a list whose style is known, one at a time, and keeps their words. Whatever
 * may be either a word or a note is kept in doubt, or is trouble. */
#ifndef READ_WORDS_LISTER_H
#define READ_WORDS_LISTER_H

#include "notes.h"

#define LIST_THEM "list the words as [\"CAT\", \"DOG\"]"

/* What has come since the latest gap or heading. */
struct paragraph {
    bool has_words, has_entry; /* the second is sure to be one, or could be */
    uint64_t odd_entries;      /* the latest words, which more entries would show to be entries */
    struct trouble note;       /* that was skipped, and that no word may follow */
};

/* Start with the first three set, and the rest zero. */
struct lister {
    const struct list_style *style;
    struct kept_words *words; /* may be emptied between lines */
    bool is_on_page;          /* where there may be notes, as there are not in a plain list */

    uint64_t taken;     /* words so far */
    bool is_named;      /* a heading has said that words follow */
    bool follows_comma; /* at the end of the line above */
    struct paragraph paragraph;

    /* The latest number that says how many words follow it, and heading that may be a word. */
    struct position count_position;
    uint64_t count, taken_at_count;
    struct trouble heading_doubt;
    uint64_t entries_under_heading;
};

/* Takes a heading, a line of text, or an item of a list in brackets. */
bool lister_add(struct lister *lister, struct line line, struct trouble *trouble);
bool lister_finish(const struct lister *lister, struct trouble *trouble);

/* The fast path: is a line of only letters sure to be an entry now? Then the caller may take it. */
bool lister_takes_any_word(const struct lister *lister);

static inline void lister_count_word(struct lister *lister)
{
    lister->taken++;
}

/* Fails unless a count that is stated at `position` is true. */
bool check_count(uint64_t stated, uint64_t words, struct position position,
                 struct trouble *trouble);

bool fail_word_or_note(struct trouble *trouble, struct line line);

#endif
