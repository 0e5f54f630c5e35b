/* Writes the message of a trouble. */
#include "trouble.h"

#include <stdarg.h>
#include <stdio.h>

bool fail(struct trouble *trouble, struct position position, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    trouble->position = position;
    vsnprintf(trouble->message, sizeof trouble->message, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_memory(struct trouble *trouble)
{
    return fail(trouble, NOWHERE, "out of memory");
}
