/* Makes the entries of found.h: boards, readable or not, and messages. */
#ifndef READ_SUDOKU_ENTRY_H
#define READ_SUDOKU_ENTRY_H

#include "cells.h"
#include "read/records/field.h"

/* Fills in an entry's kind and place. Its trouble is left as it is. */
void entry_begin(struct entry *entry, enum entry_kind kind, struct position start,
                 uint64_t last_line);

/* Makes an unreadable board whose fault is at its start. */
void entry_refuse(struct entry *entry, enum cause cause, struct position start, uint64_t last_line,
                  const char *message);

/* Makes trouble that stands for no board. Its `last_line` is 0 if it has no lines to print. */
void entry_of_trouble(struct entry *entry, const struct trouble *trouble, enum cause cause,
                      uint64_t last_line);

/* An entry has room for the largest board, so this copies only what is in use. */
void entry_copy(struct entry *to, const struct entry *from);

/* Writes the cells as a batch has them. */
void entry_spell(const struct entry *board, char *cells);

/* Are these the values of so many cells of a batch? */
bool are_spelled_as(const uint8_t *values, const char *cells, size_t count);

/* For an entry whose positions count from the start of a field. */
void entry_move_to_file(struct entry *entry, struct field_map *map);

/* Makes a board, or an unreadable one, of the cells from `first` on. */
void make_board(const struct sudoku_format *format, struct cell *first, struct entry *board);

/* The same in one step, for text of a byte a cell. Returns false if it needs a closer look. */
bool make_plain_board(const struct sudoku_format *format, const char *text, struct position start,
                      struct entry *board);

#endif
