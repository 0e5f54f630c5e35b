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
    vsnprintf(trouble->message, sizeof trouble->message, format, arguments);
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
    return fail(trouble, NOWHERE, "out of memory");
}
