/* Which keys of a JSON file have held a board. Keys that differ only in their digits are one, so
 * "grid2" must hold a board if "grid1" does. */
#ifndef READ_SUDOKU_FILE_KEYS_H
#define READ_SUDOKU_FILE_KEYS_H

#include "read/span.h"

struct key {
    uint64_t digest; /* 0 if the slot is free */
    bool has_held_board;
    struct position first_lack; /* of a board, until it has held one */
};

/* Starts from zero. */
struct keys {
    struct key slots[256];
    struct key spare; /* for any that there is no slot for */
};

struct key_name {
    uint64_t digest;
    bool has_digits;
};

/* A key with no other character than digits, like an index, takes its name from the one above. */
struct key_name key_name_of(struct span key, size_t depth, struct key_name above);
struct key_name index_name_of(size_t index, struct key_name above);

struct key *keys_find(struct keys *keys, struct key_name name);

#endif
