/* Finds the boards of records that fit a template. */
#ifndef READ_SUDOKU_TEMPLATE_MATCH_H
#define READ_SUDOKU_TEMPLATE_MATCH_H

#include "template.h"

/* Where the record at the front of `text` ends, or NULL if it does not fit. */
const char *template_match_one(const struct record_template *template, struct span text);

/* Gathers the boards of up to `most` records from the front of `text`, which starts on `line`. The
 * batch lasts as long as the text. */
void template_match(const struct record_template *restrict template, struct span text,
                    uint64_t line, size_t most, bool with_places, struct batch *restrict batch);

#endif
