/* The puzzles of --solves, which are read a little ahead of their answers. */
#ifndef CLI_SUDOKU_PUZZLES_H
#define CLI_SUDOKU_PUZZLES_H

#include "cli/run.h"
#include "read/sudoku/file/reader.h"

struct puzzle_file;

/* Tells its trouble and returns NULL if it fails. */
struct puzzle_file *puzzles_open(struct run *run);
void puzzles_close(struct puzzle_file *puzzles);

struct next_puzzle {
    enum { PUZZLE_READ, PUZZLE_UNREADABLE, NO_PUZZLE_LEFT } kind;
    const char *cells; /* they last until the file is read again; a stand-in unless it was read */
};

/* The puzzles of the next so many answers, which `may_share` says may have a file's only one. */
void puzzles_look_ahead(struct puzzle_file *puzzles, size_t count, size_t may_share,
                        struct next_puzzle next[]);

/* Uses up one, and tells of it if it is unreadable. */
void puzzles_pass(struct puzzle_file *puzzles);

/* Tells of any that is left without an answer. */
void puzzles_finish(struct puzzle_file *puzzles);

#endif
