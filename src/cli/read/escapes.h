/* Strings as JSON, Python and C write them. */
#ifndef READ_ESCAPES_H
#define READ_ESCAPES_H

#include "span.h"

/* The quote that closes the one at the start of `text`, or NULL. */
const char *string_end(struct span text);

/* Undoes the escapes in place, and returns the new end. A bad one becomes a byte that is not UTF-8.
 */
const char *unescape(char *text, const char *end);

#endif
