/* The one test that keeps a word from being lost, and a note from being taken for a word: is this
 * line written like the list's entries? */
#ifndef READ_WORDS_NOTES_H
#define READ_WORDS_NOTES_H

#include "kept_words.h"
#include "style.h"

enum line_role {
    ENTRIES,
    ENTRIES_IF_AMID, /* it is trouble, unless entries stand above and below it: "Page 1" */
    NOTE,            /* it is skipped, unless they do: "Have fun!" */
    TITLE,           /* it is skipped, unless it touches entries: "Made for a rainy day" */
    IN_DOUBT         /* it is trouble: "Bonus: LION" */
};

/* Where a line stands. */
struct line_setting {
    const struct list_style *list;
    const struct kept_words *words; /* so far */
    bool is_first;                  /* no entry stands above it */
    bool is_set_off;                /* by a blank line, from entries that have none between them */
};

enum line_role role_of(const struct line_style *line, struct line_setting setting);

/* Would a line outside the list be one of its entries, if it stood there? */
bool is_like_entry(const struct line_style *line, struct line_setting setting);

#endif
