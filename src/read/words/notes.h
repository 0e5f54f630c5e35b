/* The one test that keeps a word from being lost, and a note from being taken for a word: is this
 * line written like the list's entries? */
#ifndef READ_WORDS_NOTES_H
#define READ_WORDS_NOTES_H

#include "kept_words.h"
#include "style.h"

/* A word *in doubt* is looked for, and is trouble if it is not found. */
enum line_role {
    ENTRIES,
    ODD_ENTRIES,      /* in doubt, unless entries stand above and below it: "Cat" by "dog" */
    DOUBTFUL_ENTRIES, /* in doubt wherever it stands: the second line of a clue */
    NOTE,             /* it is skipped, unless entries go on below it: "Have fun!" */
    HIDES_WORD        /* it is trouble: "Bonus: LION" */
};

/* Where a line stands. */
struct line_setting {
    const struct list_style *list;
    const struct kept_words *words; /* so far */
    bool is_first;                  /* no entry stands above it */
    bool is_set_off;                /* by a blank line, from entries that have none between them */
};

enum line_role role_of(const struct line_style *line, struct line_setting setting);

bool is_listed(const struct kept_words *words, struct span word);

/* Would a line outside the list be one of its entries, if it stood there? */
bool is_like_entry(const struct line_style *line, struct line_setting setting, bool any_case);

#endif
