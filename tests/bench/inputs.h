/* The benchmark's files, made from a fixed seed in the current directory. */
#ifndef TESTS_INPUTS_H
#define TESTS_INPUTS_H

#include "hard.h"

/* Those that the races in bench.c name. */
void write_inputs(void);

/* hard-board.txt and hard-word.txt. */
void write_hard_case(const struct hard_case *hard);

#endif
