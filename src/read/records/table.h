/* A CSV file as records: its separator, its header, and the named fields of each row. */
#ifndef READ_RECORDS_TABLE_H
#define READ_RECORDS_TABLE_H

#include "record.h"
#include "window.h"

#define MAX_ROW_BYTES ((size_t)64 << 20)

struct table {
    char separator;
    bool has_header;
    size_t width;          /* the fields in a row */
    size_t columns[ROLES]; /* from 1; 0 if the field is not asked for */
};

/* Finds the columns, and passes the window over any title and header. `header` is empty if the
 * columns are given by number. It lasts until the window moves. */
bool table_open(struct table *table, struct window *window, const struct path paths[ROLES],
                struct span *header, struct trouble *trouble);

/* Reads the row at the start of the window, but does not pass over it. A broken one is told of in
 * `fault`. Returns false if the row has nothing in it. */
bool table_read_row(const struct table *table, struct window *window, struct record *record,
                    struct trouble *fault);

#endif
