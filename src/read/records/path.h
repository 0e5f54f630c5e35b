/* The fields that the user names, and the paths that lead to them.
 *
 *     results[].tries[-1].text     is five *steps*: key, each, key, index, key
 *
 * In CSV the same text is a column's name, or its number. */
#ifndef READ_RECORDS_PATH_H
#define READ_RECORDS_PATH_H

#include "read/span.h"

/* The roles of a record's fields. The main field makes the records; the others go with it. */
enum role { MAIN_FIELD, SECOND_FIELD, ID_FIELD, THIRD_FIELD, ROLES };

enum { MAX_STEPS = 64 };

struct step {
    enum { STEP_KEY, STEP_INDEX, STEP_EACH } kind;
    struct span key;
    int64_t index; /* below 0, it counts from the end */
};

struct path {
    const char *text; /* as given; NULL if the field is not asked for */
    uint64_t column;  /* from 1, if the text is a number; else 0 */
    size_t count;
    struct step steps[MAX_STEPS + 1]; /* with room for a [] that is understood */
    size_t shared_lists;              /* how many of the main path's [] it shares */
};

struct selection {
    struct path paths[ROLES];
    struct path paths_in_list[ROLES]; /* for a JSON value that is itself a list */

    /* "Board [9x9]" is a good name for a column, so this is told only of a JSON file. */
    bool is_unfit_for_json;
    struct trouble unfit_for_json;
};

/* `texts` must outlast the selection. Fails if they could fit no file at all. */
bool selection_set(struct selection *selection, const char *const texts[ROLES],
                   struct trouble *trouble);

#endif
