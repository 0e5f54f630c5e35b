/* The command "gridcheck wordsearch". */
#ifndef CLI_WORDSEARCH_WORDSEARCH_H
#define CLI_WORDSEARCH_WORDSEARCH_H

#include "cli/run.h"

void run_wordsearch(struct run *run);

#endif
