/* Writes the message of a trouble. */
#include "trouble.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool fail(struct trouble *trouble, struct position position, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    trouble->position = position;
    trouble->remedy[0] = '\0';
    vsnprintf(trouble->message, sizeof trouble->message, format, arguments);
    va_end(arguments);
    return false;
}

bool advise(struct trouble *trouble, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(trouble->remedy, sizeof trouble->remedy, format, arguments);
    va_end(arguments);
    return false;
}

void trouble_add(struct trouble *trouble, const char *format, ...)
{
    const size_t used = strlen(trouble->message);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(trouble->message + used, sizeof trouble->message - used, format, arguments);
    va_end(arguments);
}

bool fail_memory(struct trouble *trouble)
{
    return fail(trouble, NOWHERE, "%s", OUT_OF_MEMORY.message);
}

bool fail_nul(struct trouble *trouble, struct position position)
{
    fail(trouble, position, "a NUL byte, so this is not text");
    return advise(trouble, "unpack it if it is compressed, or else save it as UTF-8");
}
