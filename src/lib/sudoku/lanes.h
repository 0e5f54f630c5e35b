/* Vectors, by the extensions of gcc and clang: 128 bits wide, or 256 in lanes_avx2.c. Most work on
 * them is written with C's own operators. Here are the few operations that those cannot say well,
 * each with x86's instruction and in a generic form. */
#ifndef GRIDCHECK_LANES_H
#define GRIDCHECK_LANES_H

#include "checks.h"

#include <string.h>

#ifdef GRIDCHECK_LANES

#if defined(__x86_64__) || defined(__i386__)
#define IS_X86
#endif

/* The tests define GRIDCHECK_GENERIC, to try the generic forms on x86. They are for 128 bits. */
#if defined(WIDE_LANES) || (defined(IS_X86) && !defined(GRIDCHECK_GENERIC))
#define HAS_X86_FORMS
#include <immintrin.h>
#endif

#ifdef WIDE_LANES
#define VECTOR_BYTES 32
#define VECTOR __attribute__((target("avx2")))
#define AT_THIS_WIDTH(name) name##_256
#define X86(name, ...) _mm256_##name(__VA_ARGS__)
#else
#define VECTOR_BYTES 16
#define AT_THIS_WIDTH(name) name##_128
#define X86(name, ...) _mm_##name(__VA_ARGS__)
#ifdef __i386__
#define VECTOR __attribute__((target("sse2")))
#else
#define VECTOR
#endif
#endif

#define VECTOR_INLINE VECTOR __attribute__((always_inline)) static inline

/* A comparison gives a *truth*: all ones in each lane where it holds. */
typedef uint8_t bytes __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t shorts __attribute__((vector_size(VECTOR_BYTES)));
typedef int16_t signed_shorts __attribute__((vector_size(VECTOR_BYTES)));
typedef long long longs __attribute__((vector_size(VECTOR_BYTES)));

/* A bit for each byte of a truth. */
VECTOR_INLINE uint32_t set_of_bytes(bytes truth)
{
#ifdef HAS_X86_FORMS
    return (uint32_t)X86(movemask_epi8, (longs)truth);
#else
    const longs bits =
        (longs)(truth & (bytes){1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128});
    const uint64_t adds_up_bytes = 0x0101010101010101U;
    return (uint32_t)((uint64_t)bits[0] * adds_up_bytes >> 56 |
                      (uint64_t)bits[1] * adds_up_bytes >> 56 << 8);
#endif
}

/* The larger of two signed numbers. */
VECTOR_INLINE shorts larger_of(shorts a, shorts b)
{
#ifdef HAS_X86_FORMS
    return (shorts)X86(max_epi16, (longs)a, (longs)b);
#else
    return b ^ ((a ^ b) & (shorts)((signed_shorts)a > (signed_shorts)b));
#endif
}

/* In each 16 bytes: the first eight of `a` and of `b` turn about, and then the last eight. */
VECTOR_INLINE void interleave(bytes a, bytes b, bytes to[2])
{
#ifdef HAS_X86_FORMS
    to[0] = (bytes)X86(unpacklo_epi8, (longs)a, (longs)b);
    to[1] = (bytes)X86(unpackhi_epi8, (longs)a, (longs)b);
#else
    to[0] = (bytes){a[0], b[0], a[1], b[1], a[2], b[2], a[3], b[3],
                    a[4], b[4], a[5], b[5], a[6], b[6], a[7], b[7]};
    to[1] = (bytes){a[8],  b[8],  a[9],  b[9],  a[10], b[10], a[11], b[11],
                    a[12], b[12], a[13], b[13], a[14], b[14], a[15], b[15]};
#endif
}

/* 16 bytes of the first text from `offset` on, and in a wide vector those of the 17th too. */
VECTOR_INLINE bytes load_from(const char *const texts[], size_t offset)
{
#ifdef WIDE_LANES
    const __m128i low = _mm_loadu_si128((const void *)(texts[0] + offset));
    const __m128i high = _mm_loadu_si128((const void *)(texts[16] + offset));
    return (bytes)_mm256_inserti128_si256(_mm256_castsi128_si256(low), high, 1);
#else
    bytes loaded;
    memcpy(&loaded, texts[0] + offset, sizeof loaded);
    return loaded;
#endif
}

/* A different bit for each of the digits 1 to 8, and none for 0 or 9. */
VECTOR_INLINE bytes bit_of_digit(bytes digit)
{
#ifdef WIDE_LANES
    const bytes table = {0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0,
                         0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0};
    return (bytes)X86(shuffle_epi8, (longs)table, (longs)digit);
#else /* each of the digit's three low bits rules out half of the eight */
    const bytes odd = (bytes)((digit & 1) == 0) ^ 0xAA;
    const bytes twos = (bytes)((digit & 2) == 0) ^ 0xCC;
    const bytes fours = (bytes)((digit & 4) == 0) ^ 0xF0;
    return odd & twos & fours & ~((bytes)(digit == 0) | (bytes)(digit == 9));
#endif
}

#endif
#endif
