#ifndef GRIDCHECK_RULE_H
#define GRIDCHECK_RULE_H

#include "units.h"

/* The plain validator: is the board free of repeats? Each cell is from 0 to the side. */
bool gridcheck_private_obeys_rule(const uint8_t *cells, unsigned box_rows, unsigned box_columns);

/* Turns `side` * `side` characters into cells. Returns false at the first that is no cell. */
bool gridcheck_private_read_cells(const char *text, unsigned side, uint8_t *cells);

#endif
