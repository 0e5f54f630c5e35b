/* --answer-field: grades what each record claims of its word. */
#ifndef CLI_WORDSEARCH_ANSWERS_H
#define CLI_WORDSEARCH_ANSWERS_H

#include "cli/run.h"

void grade_answers(struct run *run);

#endif
