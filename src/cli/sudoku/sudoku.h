/* The command "gridcheck sudoku". */
#ifndef CLI_SUDOKU_SUDOKU_H
#define CLI_SUDOKU_SUDOKU_H

#include "cli/run.h"

void run_sudoku(struct run *run);

#endif
