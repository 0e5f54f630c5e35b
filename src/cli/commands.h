#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "run.h"

void run_sudoku(struct run *run);
void run_wordsearch(struct run *run);

#endif
