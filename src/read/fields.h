/* A line's frame, its separator, and the fields between separators. */
#ifndef READ_FIELDS_H
#define READ_FIELDS_H

#include "span.h"

/* Besides the bytes , ; tab | and space, a separator may be: */
enum {
    NO_SEPARATOR = 0, /* the text is one field */
    TOKENS = 1,       /* any run of spaces and bars parts the fields */
    CHARACTERS = 2    /* each character with its accents is a field, except those */
};

struct fields {
    struct span rest;
    char separator;
    bool done;
};

bool is_separator(uint32_t c);

/* Parts the fields of a CSV or TSV file. */
static inline bool is_table_separator(char byte)
{
    return byte == ',' || byte == ';' || byte == '\t';
}

/* The first present of comma, semicolon, tab, bar and space. */
char separator_of(struct span text);

/* In CSV, the first quote in `text` that is not doubled, or NULL. */
const char *lone_quote(struct span text);

/* The fields of a line, less its indentation and outer bars. A line that a spreadsheet saved as
 * one cell, in quotes or with one separator after it, is unwrapped. */
struct fields fields_of(struct span line);

static inline struct fields fields_by(struct span text, char separator)
{
    return (struct fields){text, separator, false};
}

/* Gives the next field, trimmed and without its quotes. A doubled quote inside it stays
 * doubled, unless it is all that the field holds. */
bool fields_next(struct fields *fields, struct span *field);

#endif
