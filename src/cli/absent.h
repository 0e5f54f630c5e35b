/* The fast path through a sorted word list. A word's path begins with a path for each of its
 * prefixes, so once a prefix is absent, so is every word that starts with it. */
#ifndef CLI_ABSENT_H
#define CLI_ABSENT_H

#include "gridcheck.h"
#include "read/span.h"

/* Starts from zero. */
struct absent_prefix {
    size_t length;
    char text[32];
};

/* Learns from a word that the library did not find. */
void absent_prefix_learn(struct absent_prefix *prefix, struct span word,
                         const gridcheck_match *match);

/* True only if the library would not find this word either. */
bool absent_prefix_covers(const struct absent_prefix *prefix, struct span word);

#endif
