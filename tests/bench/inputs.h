/* The benchmark's files, made from a fixed seed in the current directory. */
#ifndef TESTS_INPUTS_H
#define TESTS_INPUTS_H

#include "hard.h"

/* one.txt, lines.txt, table.csv, proper.txt, words.txt, 4x4.txt and 100x100.txt. */
void write_inputs(void);

/* hard-board.txt and hard-word.txt. */
void write_hard_case(const struct hard_case *hard);

#endif
