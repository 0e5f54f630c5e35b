/* Small sets as bits, in ISO C. */
#ifndef GRIDCHECK_BITS_H
#define GRIDCHECK_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline unsigned bit_count(uint32_t bits)
{
    bits -= (bits >> 1) & 0x55555555U;
    bits = (bits & 0x33333333U) + ((bits >> 2) & 0x33333333U);
    return (((bits + (bits >> 4)) & 0x0F0F0F0FU) * 0x01010101U) >> 24;
}

static inline bool several_bits(uint32_t bits)
{
    return (bits & (bits - 1)) != 0;
}

static inline uint32_t lowest_bit(uint32_t bits)
{
    return bits & (0U - bits);
}

/* `bits` is not 0. */
static inline unsigned lowest_bit_index(uint32_t bits)
{
    return bit_count(lowest_bit(bits) - 1);
}

static inline size_t bitset_bytes(size_t members)
{
    return members / 8 + 1;
}

static inline bool bitset_has(const uint8_t *set, uint32_t member)
{
    return ((unsigned)set[member / 8] >> (member % 8)) & 1U;
}

static inline void bitset_flip(uint8_t *set, uint32_t member)
{
    set[member / 8] ^= (uint8_t)(1U << (member % 8));
}

/* A xorshift generator, for breaking ties the same way on every run. `*state` is not 0. */
static inline uint32_t random_bits(uint32_t *state)
{
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    return *state;
}

#endif
