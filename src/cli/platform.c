/* The little that differs on Windows, where names are UTF-16 and streams start in text mode. */
#include "run.h"

#ifndef _WIN32

FILE *open_to_read(const char *path)
{
    return fopen(path, "rb");
}

#else
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

FILE *open_to_read(const char *path)
{
    static wchar_t wide[32768]; /* the longest path that Windows has */
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, sizeof wide / sizeof *wide - 1);
    return _wfopen(wide, L"rb");
}

char **start_on_windows(int argc, wchar_t *wide[])
{
    /* In text mode, a Ctrl-Z byte would end the input. */
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    char **const argv = calloc((size_t)argc + 1, sizeof *argv);
    for (int i = 0; argv && i < argc; i++) {
        const int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        argv[i] = malloc((size_t)size);
        if (!argv[i])
            return NULL;
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, argv[i], size, NULL, NULL);
    }
    return argv;
}

#endif
