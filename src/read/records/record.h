/* A row of CSV, or a value or item of JSON, with the fields that were asked for. */
#ifndef READ_RECORDS_RECORD_H
#define READ_RECORDS_RECORD_H

#include "field.h"

#define NO_RECORD "no record found, so there is nothing to check"

struct record {
    uint64_t number;             /* from 1 in each file */
    struct span text;            /* as it stood; with its line ending, if it has its lines alone */
    const struct trouble *fault; /* NULL, unless it is broken and so has no fields */
    struct field fields[ROLES];
};

#endif
