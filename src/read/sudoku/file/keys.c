/* A small hash table of keys. */
#include "keys.h"

enum { MOST_TRIES = 8 };

struct key_name key_name_of(struct span key, size_t depth, struct key_name above)
{
    uint64_t letters = 0;
    bool has_digits = false;
    for (const char *at = key.at; at < key.end; at++) {
        if (is_digit((unsigned char)*at))
            has_digits = true;
        else
            letters = digest_with(letters, (unsigned char)*at);
    }
    return (struct key_name){(letters != 0 ? letters : digest_with(above.digest, 0)) + depth,
                             has_digits};
}

struct key_name index_name_of(size_t index, struct key_name above)
{
    return (struct key_name){digest_with(above.digest, index + 1), false};
}

struct key *keys_find(struct keys *keys, struct key_name name)
{
    const size_t count = sizeof keys->slots / sizeof *keys->slots;
    for (size_t i = 0; i < MOST_TRIES; i++) {
        struct key *const key = &keys->slots[(name.digest + i) % count];
        if (key->digest == 0)
            key->digest = name.digest;
        if (key->digest == name.digest)
            return key;
    }
    keys->spare = (struct key){.first_lack = NOWHERE};
    return &keys->spare;
}
