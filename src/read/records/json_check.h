/* Finds the end of a JSON value, and checks it against RFC 8259. As its section 9 allows, a little
 * more is taken: NaN and Infinity, and any character but a line ending in a string. */
#ifndef READ_RECORDS_JSON_CHECK_H
#define READ_RECORDS_JSON_CHECK_H

#include "window.h"

#define JSON_SPACES " \t\r\n"

enum { MAX_JSON_DEPTH = 256, MOST_NOTED_MEMBERS = 32 };

/* Offsets from the start of the object. The key is without its quotes. */
struct noted_member {
    size_t key_from, key_to, value_from, value_to;
};

struct json_checked {
    size_t end;        /* the offset after the value, or that of its fault */
    const char *fault; /* NULL if there is none */

    /* A fast path for JSON Lines: the members of the outermost object, so that it need not be read
     * again. They are of use only if all are there, and no key has an escape. */
    bool are_members_noted;
    size_t member_count;
    struct noted_member members[MOST_NOTED_MEMBERS];
};

/* Nothing is read beyond the value's closing bracket. */
void json_check(struct window *window, size_t offset, struct json_checked *checked);

#endif
