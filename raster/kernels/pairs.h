/* pairs.h: 16-bit arithmetic on pixels. A pixel splits into two words, each holding a pair of its
 * channels, so one multiply serves two channels.
 *
 * A Cover runs from 0 to 65535 and a Weight from 0 to 32767. In a vector, both halves of a word
 * hold the same value; but WebAssembly, which has no 16-bit high product, keeps a Cover in one. */
#pragma once
#include "raster/kernels/lanes.h"

typedef Words Cover;
typedef Words Weight;

#define COVER_FULL 65535.0f
#define WEIGHT_FULL 32767.0f
#define PAIR_MASK 0x00FF00FFu

#if LANES > 1
typedef int16_t Shorts __attribute__((vector_size(4 * LANES)));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES)));
#endif

/* Copies each word's low half into its high half. */
INLINE Words pair_twice(Words low)
{
#if LANES == 1
    return low;
#elif LANES >= 8
    Words first = (Words)LANE_NUMBERS % 4 * 0x04040404;
    return (Words)X86(shuffle_epi8)((Native)low, (Native)(first + 0x01000100));
#else
    return low | low << 16;
#endif
}

INLINE Cover cover_of(Words low)
{
#ifdef WASM
    return low;
#else
    return pair_twice(low);
#endif
}

/* `share` is from 0 to 1. */
INLINE Cover cover_from(Floats share)
{
    return cover_of((Words)ints_from(share * COVER_FULL));
}

INLINE Weight weight_from(Floats share)
{
    return pair_twice((Words)ints_from(share * WEIGHT_FULL + 0.5f));
}

INLINE bool cover_is_full(Cover cover)
{
    return !words_any(cover ^ cover_of(words_of(0xFFFF)));
}

INLINE Cover cover_load(const uint16_t *from)
{
#if LANES == 1
    return *from;
#elif LANES == 16
    return (Cover)_mm512_permutexvar_epi16(
        (Native)((Words)LANE_NUMBERS * 0x00010001),
        _mm512_castsi256_si512(_mm256_loadu_si256((const void *)from)));
#elif LANES == 8
    return (Cover)_mm256_shuffle_epi8(
        _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)from)),
        (Native)((Words)LANE_NUMBERS * 0x02020202 + 0x01000100));
#elif defined(NEON)
    uint16x8_t four = vcombine_u16(vld1_u16(from), vdup_n_u16(0));
    return (Cover)vzip1q_u16(four, four);
#elif defined(WASM)
    return (Cover)wasm_u32x4_load16x4(from);
#else
    Native four = _mm_loadl_epi64((const void *)from);
    return (Cover)_mm_unpacklo_epi16(four, four);
#endif
}

/* Writes the low half of each lane. */
INLINE void cover_store(uint16_t *to, Cover cover)
{
#if LANES == 1
    *to = (uint16_t)cover;
#elif LANES == 16
    _mm256_storeu_si256((void *)to, _mm512_cvtepi32_epi16((Native)cover));
#else
    typedef uint16_t Narrow __attribute__((vector_size(2 * LANES)));
    Narrow narrow = __builtin_convertvector(cover, Narrow);
    memcpy(to, &narrow, sizeof narrow);
#endif
}

/* a * b / 65536, rounded down. */
INLINE Weight cover_product(Cover a, Cover b)
{
#if LANES == 1
    return a * b >> 16;
#elif defined(NEON)
    uint16x8_t x = (uint16x8_t)a, y = (uint16x8_t)b;
    return (Words)vuzp2q_u16((uint16x8_t)vmull_u16(vget_low_u16(x), vget_low_u16(y)),
                             (uint16x8_t)vmull_high_u16(x, y));
#elif defined(WASM)
    return pair_twice(a * b >> 16);
#else
    return (Words)X86(mulhi_epu16)((Native)a, (Native)b);
#endif
}

/* from + (to - from) * weight / 32768, rounded to nearest. */
INLINE Words pair_mix(Words from, Words to, Weight weight)
{
#if LANES == 1
    uint64_t a = (from & 0xFF) | (uint64_t)(from >> 16) << 32;
    uint64_t b = (to & 0xFF) | (uint64_t)(to >> 16) << 32;
    uint64_t sum = (a << 15) + (b - a) * weight + UINT64_C(0x400000004000);
    return (uint32_t)((sum >> 15 & 0xFF) | (sum >> 31 & 0xFF0000));
#else
    Shorts gap = (Shorts)to - (Shorts)from;
#if defined(NEON)
    Shorts step = vqrdmulhq_s16(gap, (Shorts)weight);
#elif defined(WASM)
    Shorts step = (Shorts)wasm_i16x8_q15mulr_sat((v128_t)gap, (v128_t)weight);
#elif LANES == 4
    Shorts step = ((Shorts)_mm_mulhi_epi16((Native)(gap * 4), (Native)weight) + 1) >> 1;
#else
    Shorts step = (Shorts)X86(mulhrs_epi16)((Native)gap, (Native)weight);
#endif
    return (Words)((Shorts)from + step);
#endif
}

/* pair * factor / 255, rounded to nearest. `factor` is a byte that has been through pair_twice. */
INLINE Words pair_scale(Words pair, Words factor)
{
#if LANES == 1
    Words sum = pair * factor + 0x00800080;
    return (sum + (sum >> 8 & PAIR_MASK)) >> 8 & PAIR_MASK;
#else
    Halves sum = (Halves)pair * (Halves)factor + 128;
#ifdef X86
    return (Words)X86(mulhi_epu16)((Native)sum, (Native)words_of(0x01010101));
#else
    return (Words)((sum + (sum >> 8)) >> 8);
#endif
#endif
}

/* Bytes 0 and 2, and bytes 1 and 3, of each pixel. */
typedef struct {
    Words even, odd;
} Pixels;

INLINE Pixels pixels_split(Words packed)
{
#if LANES == 1
    return (Pixels){packed & PAIR_MASK, packed >> 8 & PAIR_MASK};
#else
#ifdef X86
    __asm__("" : "+v"(packed)); /* or it is loaded twice, and often across two cache lines */
#endif
    return (Pixels){packed & PAIR_MASK, (Words)((Halves)packed >> 8)};
#endif
}

INLINE Words pixels_join(Pixels pixels)
{
    return pixels.even | pixels.odd << 8;
}

INLINE Pixels pixels_of(uint32_t pixel)
{
    return (Pixels){words_of(pixel & PAIR_MASK), words_of(pixel >> 8 & PAIR_MASK)};
}

INLINE Pixels pixels_load(const uint32_t *from, int count)
{
    return pixels_split(words_load(from, count));
}

INLINE void pixels_store(uint32_t *to, int count, Pixels pixels)
{
    words_store(to, count, pixels_join(pixels));
}

/* With an opaque `to`, this is "over" in one rounding, and keeps `from` premultiplied. */
INLINE Pixels pixels_mix(Pixels from, Pixels to, Weight weight)
{
    return (Pixels){pair_mix(from.even, to.even, weight), pair_mix(from.odd, to.odd, weight)};
}

/* Both are premultiplied. */
INLINE Pixels pixels_over(Pixels top, Pixels under)
{
    Words rest = pair_twice((top.odd >> 16) ^ 255);
    return (Pixels){top.even + pair_scale(under.even, rest), top.odd + pair_scale(under.odd, rest)};
}

/* Sets `count` pixels. Past the first vector, stores are aligned. */
INLINE void row_fill(uint32_t *row, int count, uint32_t pixel)
{
    Words words = words_of(pixel);
    if (count <= 0) return;
    words_store(row, count, words);
    if (count <= LANES) return;
    int x = LANES - (int)((uintptr_t)row / sizeof *row % LANES);
    for (; x < count - LANES; x += LANES) words_store(row + x, LANES, words);
    words_store(row + count - LANES, LANES, words);
}
