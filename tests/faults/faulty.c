#include "faulty.h"

#include <errno.h>
#include <stdbool.h>

struct fault_state fault_state;
static long bytes_left = -1;
static FILE *failed_file;

static void give_account(void)
{
    if (fault_state.live != 0)
        _Exit(99);
    if (!fault_state.struck)
        _Exit(98);
}

__attribute__((constructor)) static void read_environment(void)
{
    const char *const allocation = getenv("FAIL_ALLOCATION");
    const char *const read = getenv("FAIL_READ");
    if (allocation)
        fault_state.allocations_left = strtol(allocation, NULL, 10);
    if (read)
        bytes_left = strtol(read, NULL, 10);
    if (allocation || read)
        atexit(give_account);
}

static bool strikes(void)
{
    const bool now = --fault_state.allocations_left == 0;
    fault_state.struck |= now;
    return now;
}

void *faulty_realloc(void *block, size_t size)
{
    if (strikes())
        return NULL;
    fault_state.live += block == NULL;
    return realloc(block, size);
}

void *faulty_malloc(size_t size)
{
    return faulty_realloc(NULL, size);
}

void *faulty_calloc(size_t count, size_t size)
{
    if (strikes())
        return NULL;
    fault_state.live++;
    return calloc(count, size);
}

void faulty_free(void *block)
{
    fault_state.live -= block != NULL;
    free(block);
}

/* The command reads only items of one byte. */
size_t faulty_fread(void *to, size_t size, size_t count, FILE *file)
{
    const size_t got = fread(to, size, count, file);
    if (bytes_left < 0 || got <= (size_t)bytes_left) {
        bytes_left -= (long)got;
        return got;
    }
    const size_t given = (size_t)bytes_left;
    bytes_left = -1;
    failed_file = file;
    fault_state.struck = true;
    errno = EIO;
    return given;
}

int faulty_ferror(FILE *file)
{
    return file == failed_file || ferror(file);
}
