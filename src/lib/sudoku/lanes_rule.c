/* The vector twin of rule.c. It checks 32 boards at once, one in each byte lane: first it turns
 * them so that a vector holds the same cell of every board, then it runs the plain check.
 *
 *     board 0   5 3 . ...              cell 0   5 8 . ...
 *     board 1   8 . 1 ...      ->      cell 1   3 . 2 ...
 *     board 2   . 2 . ...              cell 2   . 1 . ...
 */
#include "checks.h"

#ifdef GRIDCHECK_AVX2
#include <immintrin.h>

#define VECTOR __attribute__((target("avx2")))

enum { LANES = GROUP, TILE = 16 };

/* Nine digits do not fit in a byte: 1 to 8 have a bit each in `low`, and 9 has `nine`. */
struct digits {
    __m256i low;
    __m256i nine;
};

bool gridcheck_private_has_avx2(void)
{
    return __builtin_cpu_supports("avx2") != 0;
}

/* Fills cells[first] and the next 15. Four perfect shuffles transpose a tile of 16x16 bytes. */
VECTOR static inline void transpose(const char *const boards[LANES], size_t first, __m256i *cells)
{
    __m256i tile[5][TILE];
#pragma GCC unroll 16
    for (size_t i = 0; i < TILE; i++) {
        const __m128i low = _mm_loadu_si128((const void *)(boards[i] + first));
        const __m128i high = _mm_loadu_si128((const void *)(boards[i + TILE] + first));
        tile[0][i] = _mm256_inserti128_si256(_mm256_castsi128_si256(low), high, 1);
    }
#pragma GCC unroll 4
    for (size_t pass = 0; pass < 4; pass++) {
        __m256i *const to = pass == 3 ? cells + first : tile[pass + 1];
#pragma GCC unroll 8
        for (size_t i = 0; i < TILE / 2; i++) {
            to[2 * i] = _mm256_unpacklo_epi8(tile[pass][i], tile[pass][i + TILE / 2]);
            to[2 * i + 1] = _mm256_unpackhi_epi8(tile[pass][i], tile[pass][i + TILE / 2]);
        }
    }
}

/* Marks in `misspelled` the lanes that hold no legal cell. */
VECTOR static inline struct digits decode(__m256i cell, __m256i *misspelled)
{
    const __m256i bit_of = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0));
    const __m256i nine = _mm256_set1_epi8(9);
    const __m256i dot = _mm256_cmpeq_epi8(cell, _mm256_set1_epi8('.'));
    const __m256i digit = _mm256_andnot_si256(dot, _mm256_sub_epi8(cell, _mm256_set1_epi8('0')));
    *misspelled |= _mm256_subs_epu8(digit, nine);
    return (struct digits){_mm256_shuffle_epi8(bit_of, digit), _mm256_cmpeq_epi8(digit, nine)};
}

VECTOR static inline void add(struct digits *unit, struct digits more, __m256i *faults)
{
    *faults |= (unit->low & more.low) | (unit->nine & more.nine);
    unit->low |= more.low;
    unit->nine |= more.nine;
}

VECTOR static inline uint32_t marked_lanes(__m256i marks)
{
    return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(marks, _mm256_setzero_si256()));
}

VECTOR static struct faults faulty_lanes(const char *const boards[LANES])
{
    __m256i cells[81];
    for (size_t first = 0; first < 81; first += TILE)
        transpose(boards, first + TILE <= 81 ? first : 81 - TILE, cells);

    const __m256i zero = _mm256_setzero_si256();
    const struct digits none = {zero, zero};
    struct digits columns[9] = {none, none, none, none, none, none, none, none, none};
    __m256i faults = zero;
    __m256i misspelled = zero;
    for (size_t band = 0; band < 9; band += 3) {
        struct digits rows[3] = {none, none, none};
        for (size_t stack = 0; stack < 9; stack += 3) {
            struct digits box = none;
#pragma GCC unroll 9
            for (size_t i = 0; i < 9; i++) {
                const size_t column = stack + i % 3;
                const struct digits cell = decode(cells[(band + i / 3) * 9 + column], &misspelled);
                add(&rows[i / 3], cell, &faults);
                add(&columns[column], cell, &faults);
                add(&box, cell, &faults);
            }
        }
    }
    return (struct faults){marked_lanes(faults | misspelled), marked_lanes(misspelled)};
}

VECTOR struct faults gridcheck_private_faults_in_lanes(const char *const boards[], size_t count)
{
    if (count == LANES)
        return faulty_lanes(boards);
    const char *padded[LANES]; /* spare lanes repeat the first board */
    for (size_t lane = 0; lane < LANES; lane++)
        padded[lane] = boards[lane < count ? lane : 0];
    const struct faults faults = faulty_lanes(padded);
    const uint32_t in_use = (UINT32_C(1) << count) - 1;
    return (struct faults){faults.any & in_use, faults.misspelled & in_use};
}
#endif
