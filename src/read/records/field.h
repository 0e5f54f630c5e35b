/* The fields of a record, where they lie in the file, and the text that each stands for. */
#ifndef READ_RECORDS_FIELD_H
#define READ_RECORDS_FIELD_H

#include "path.h"
#include "read/grow.h"

enum field_kind {
    FIELD_MISSING,
    FIELD_NULL,
    FIELD_OBJECT,
    FIELD_LIST,
    FIELD_PLAIN,       /* a number, true or false, or a CSV field with no quotes */
    FIELD_CSV_STRING,  /* in which "" is a quote */
    FIELD_JSON_STRING, /* in which a backslash starts an escape */
};

struct field {
    enum field_kind kind;
    /* As it stands, less its own quotes. If it is missing, the value that should have held it. */
    struct span raw;
    const struct step *missed; /* the step that could not be taken, if it is missing from JSON */
};

/* A row of CSV, or a value or item of JSON, with the fields that were asked for. */
struct record {
    uint64_t number;             /* from 1 in each file */
    struct span text;            /* as it stood; with its line ending, if it has its lines alone */
    const struct trouble *fault; /* NULL, unless it is broken and so has no fields */
    struct field fields[ROLES];
};

#define NO_RECORD "no record found, so there is nothing to check"

/* Member by member: to build a field and then copy it takes a fifth of a short record's time. */
static inline void field_set(struct field *field, enum field_kind kind, struct span raw)
{
    field->kind = kind;
    field->raw = raw;
    field->missed = NULL;
}

/* Is there text to read? */
static inline bool has_text(const struct field *field)
{
    return field->kind >= FIELD_LIST;
}

/* Without quotes, these are neither boards nor words. */
static inline bool is_truth_or_nan(const struct field *field)
{
    if (field->kind != FIELD_PLAIN)
        return false;
    return equals(field->raw, "NaN") || equals(field->raw, "true") || equals(field->raw, "false");
}

/* Takes a character from the front of a field that is not empty, and undoes its escape. */
uint32_t field_take_character(struct field *field);

/* Is the field's text this one, exactly? */
bool field_equals(struct field field, struct span text);

/* Copies the field with its escapes undone. Returns false if out of memory. */
bool copy_field_text(struct text_copy *copy, const struct field *field);

/* Turns positions in a field's text into positions in the file. It is quick if they come in
 * order. */
struct field_map {
    struct field field;
    struct ruler start; /* of the field, in the file */
    struct field rest;
    struct position in_text; /* of `rest` */
    struct ruler in_file;
};

struct field_map field_map_of(const struct field *field, struct position start);

/* NOWHERE gives the start of the field, and a column of 0 the start of that line. */
struct position field_map_to_file(struct field_map *map, struct position in_text);

/* A list of names for a message: "id", "puzzle", ... It starts as all zeros. */
struct name_list {
    char text[200];
    bool is_full;
};

void name_list_add(struct name_list *list, struct field name);

#endif
