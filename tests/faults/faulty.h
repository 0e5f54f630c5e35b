/* Forced into a second build of the library and the command, to make allocations and reads fail.
 *
 * FAIL_ALLOCATION=n fails the n-th allocation, from 1. FAIL_READ=n fails reading after n bytes.
 * With either, the program exits with 98 if the fault never came, and with 99 if it leaked. */
#ifndef TESTS_FAULTY_H
#define TESTS_FAULTY_H

#include <stdio.h>
#include <stdlib.h>

struct fault_state {
    long allocations_left; /* the allocation that brings this to 0 fails */
    long live;
    int struck;
};
extern struct fault_state fault_state;

void *faulty_malloc(size_t size);
void *faulty_calloc(size_t count, size_t size);
void *faulty_realloc(void *block, size_t size);
void faulty_free(void *block);
size_t faulty_fread(void *to, size_t size, size_t count, FILE *file);
int faulty_ferror(FILE *file);

#ifdef USE_FAULTY
#undef fread
#undef ferror
#define malloc faulty_malloc
#define calloc faulty_calloc
#define realloc faulty_realloc
#define free faulty_free
#define fread faulty_fread
#define ferror faulty_ferror
#endif

#endif
