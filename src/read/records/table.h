/* A CSV file as records: its separator, its header, and the named fields of each row. */
#ifndef READ_RECORDS_TABLE_H
#define READ_RECORDS_TABLE_H

#include "field.h"
#include "window.h"

#define MAX_ROW_BYTES ((size_t)64 << 20)

struct table {
    char separator;
    bool has_header;
    size_t width;          /* the fields in a row */
    size_t columns[ROLES]; /* from 1; 0 if the field is not asked for */
};

/* What stands above the rows. Each is empty if there is none, and lasts until the window moves. */
struct table_top {
    struct span title, header;
};

/* Finds the columns, and passes the window over any title and header. */
bool table_open(struct table *table, struct window *window, const struct path paths[ROLES],
                struct table_top *top, struct trouble *trouble);

/* Reads the row at the start of the window, but does not pass over it. A broken one is told of in
 * `fault`. Returns false if the row has nothing in it. */
bool table_read_row(const struct table *table, struct window *window, struct record *record,
                    struct trouble *fault);

#endif
