/* What is wanted of a sudoku file when no field is named. */
#ifndef READ_SUDOKU_COLLECTION_JOB_H
#define READ_SUDOKU_COLLECTION_JOB_H

#include <stdbool.h>

struct sudoku_job {
    bool pairs;   /* each record holds a puzzle and then its answer */
    bool by_line; /* give each board as soon as its last line is read */
    enum { NO_LINES, LINES_OF_BOARDS, LINES_OF_TROUBLE_TOO } lines; /* for ENTRY_LINES */
};

#endif
