/* The rows and fields of CSV, by RFC 4180. As other readers do, it takes a quote inside a plain
 * field as text, and any line ending. Spaces may stand outside a field's quotes. */
#ifndef READ_RECORDS_CSV_H
#define READ_RECORDS_CSV_H

#include "field.h"
#include "window.h"

/* A row that is being read. All its places are offsets into the window. */
struct csv_row {
    char stops[4]; /* the separator and the line endings */
    size_t next;   /* of the next field; once it has ended, of the next row */
    size_t count;  /* of the fields so far */
    enum { ROW_GOES_ON, ROW_HAS_ENDED, ROW_HAS_BAD_QUOTE } state;
};

struct csv_field {
    enum field_kind kind;
    size_t from, to;
};

static inline struct csv_row csv_row_at(size_t offset, char separator)
{
    return (struct csv_row){.stops = {separator, '\r', '\n'}, .next = offset};
}

/* Returns false after the last field. It does so too at a quote that does not close properly, and
 * `next` is then that quote. */
bool csv_next_field(struct window *window, struct csv_row *row, struct csv_field *field);

#endif
