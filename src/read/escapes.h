/* Strings as JSON, Python and C write them. */
#ifndef READ_ESCAPES_H
#define READ_ESCAPES_H

#include "span.h"

/* The quote that closes the one at the start of `text`, or NULL. */
const char *string_end(struct span text);

/* Takes the escape that `text` starts with, just after its backslash. A bad one is NOT_UTF8. */
uint32_t take_escape(struct span *text);

/* Writes the text with its escapes undone, and a NUL. That never takes more room than the text and
 * a NUL. A bad escape becomes a byte that is not UTF-8. */
struct span unescape(struct span text, char *to);

#endif
