/* Makes a template of a record that the general reader has just read. */
#ifndef READ_SUDOKU_TEMPLATE_LEARN_H
#define READ_SUDOKU_TEMPLATE_LEARN_H

#include "template.h"

struct template_use {
    bool pairs;
    bool prints; /* the lines of each record */
};

struct example {
    struct span text;
    uint64_t line; /* where it starts in the file */
    size_t depth;  /* of the brackets around it */
    size_t boards; /* that it gave; they are the latest of the findings */
};

/* Makes none if a record that looks like this one might be read differently. */
void template_learn(struct record_template *template, const struct example *example,
                    const struct findings *findings, struct template_use use);

#endif
