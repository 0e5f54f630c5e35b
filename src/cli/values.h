#ifndef CLI_VALUES_H
#define CLI_VALUES_H

#include "options.h"

/* Fills in what the options that were `given` mean, or fails at a bad value. */
bool parse_values(struct options *options, struct trouble *trouble);

#endif
