/* A JSON value as records. With the main path runs[].tries[].text there are two *lists*:
 *
 *     {"runs": [ {"q": ..., "tries": [ {"text": ...}, {"text": ...} ]}, ... ]}
 *              1                     2 \-- record --/  \-- record --/
 *
 * A field such as runs[].q shares only the first. It is looked up once for each item of that list,
 * and goes into every record below the item. */
#ifndef READ_RECORDS_WALK_H
#define READ_RECORDS_WALK_H

#include "json.h"
#include "json_check.h"

struct open_list {
    struct json_items items;
    size_t next_step; /* of the main path, after this list's [] */
};

struct walk {
    const struct path *paths; /* by role */
    const struct json_checked *checked;
    struct span value;
    struct field fields[ROLES];
    size_t depth; /* how many lists are open */
    struct open_list lists[MAX_STEPS + 1];
};

/* Starts on a value that `checked` has passed, and returns its first record, if it has any. */
bool walk_first(struct walk *walk, const struct selection *selection, struct span value,
                const struct json_checked *checked, struct record *record);
bool walk_next(struct walk *walk, struct record *record);

#endif
