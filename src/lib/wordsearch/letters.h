/* Text to letters. Rows and words both pass through here, so that they are compared alike. */
#ifndef GRIDCHECK_LETTERS_H
#define GRIDCHECK_LETTERS_H

#include "gridcheck.h"

int32_t gridcheck_private_read_letter(const char **text, const gridcheck_board_options *options);

/* Reads a character and its accents, and steps over them. Returns one code point, or a negative
 * gridcheck_status. `**text` is not NUL. */
static inline int32_t read_letter(const char **text, const gridcheck_board_options *options)
{
    const unsigned char *const byte = (const unsigned char *)*text;
    if (options->ignore_case || (byte[0] | byte[1]) >= 0x80)
        return gridcheck_private_read_letter(text, options);
    ++*text; /* ASCII, with no accent after it */
    return byte[0];
}

#endif
