/* The little that differs on Windows, where names are UTF-16 and streams start in text mode. */
#ifndef CLI_PLATFORM_H
#define CLI_PLATFORM_H

#include <stdio.h>

/* `path` is UTF-8. */
FILE *open_to_read(const char *path);

#ifdef _WIN32
/* Makes the standard streams binary. Returns the arguments as UTF-8, or NULL if out of memory. */
char **start_on_windows(int argc, wchar_t *wide[]);
#endif

#endif
