/* Text -> its fields, and what a field can be: a cell, a label or a word. */
#ifndef READ_LETTERS_FIELDS_H
#define READ_LETTERS_FIELDS_H

#include "read/span.h"

/* Start with the first three set. */
struct fields {
    struct span rest;
    const char *separators; /* NULL if each character is a field */
    bool in_columns;        /* two spaces end a field too: "ICE CREAM  CAT" */

    struct span gap;  /* the separators before the latest field */
    struct span text; /* of that field, without its quotes */
    bool quoted;      /* so any quote in it is doubled */
};

static inline struct fields fields_of(struct span text, const char *separators)
{
    return (struct fields){text, separators, .text = text};
}

/* Passes over empty fields. */
bool next_field(struct fields *fields);

/* A cell is one character, or one of these. A number above 9 can only be a label. */
enum { BAD_CELL = NOT_UTF8, CAPITAL_QU, SMALL_QU, LONG_NUMBER };

/* The cell that a field is, or 0 if it is a word. */
uint32_t cell_of(struct span field);

/* 12 for "12", "12." and "(12)", as rows and words are numbered; else -1. */
int number_in(struct span field);

static inline bool is_number(struct span field)
{
    return number_in(field) >= 0;
}

#endif
