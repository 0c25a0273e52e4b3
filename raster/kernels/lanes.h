/* lanes.h: the N-lane types that kernels are written over, and the few operations that C has no
 * operator for. Only this file and pairs.h name an instruction set. Every operation is exact, so
 * every width gives the same bytes, as long as no NaN gets in. */
#pragma once
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#ifndef LANES
#define LANES 1
#define KERNEL_SET scalar
#endif

#define KERNEL_JOIN(name, set) name##_##set
#define KERNEL_NAME(name, set) KERNEL_JOIN(name, set)
/* This set's own name for a function that every set defines. */
#define KERNEL(name) KERNEL_NAME(kernel_##name, KERNEL_SET)

#define INLINE static inline __attribute__((always_inline))

/* Up to four vectors are worked on in step, since one alone would leave the processor waiting. */
enum { MOST_IN_STEP = 4 };
#define IN_STEP(count) _Pragma("GCC unroll 4") for (int k = 0; k < (count); k++)

#if LANES == 1
typedef float Floats;
typedef int32_t Ints;
typedef uint32_t Words;
#else
typedef float Floats __attribute__((vector_size(4 * LANES)));
typedef int32_t Ints __attribute__((vector_size(4 * LANES)));
typedef uint32_t Words __attribute__((vector_size(4 * LANES)));
#endif

#if LANES == 16
#include <immintrin.h>
#define X86(name) _mm512_##name
typedef __m512i Native;
#elif LANES == 8
#include <immintrin.h>
#define X86(name) _mm256_##name
typedef __m256i Native;
#elif LANES == 4 && defined(__x86_64__)
#include <emmintrin.h>
#define X86(name) _mm_##name
typedef __m128i Native;
#elif LANES == 4 && defined(__wasm__)
#include <wasm_simd128.h>
#define WASM
#elif LANES == 4
#include <arm_neon.h>
#define NEON
#endif

INLINE Floats floats_of(float value)
{
    return value - (Floats){0};
}

INLINE Words words_of(uint32_t value)
{
    return value + (Words){0};
}

INLINE Floats floats_from(Ints whole)
{
#if LANES == 1
    return (float)whole;
#else
    return __builtin_convertvector(whole, Floats);
#endif
}

/* Rounds toward zero a value that is within 2^22 of it. */
INLINE Ints ints_from(Floats value)
{
#if LANES == 1
    return (int32_t)value;
#elif defined(WASM)
    /* Its own conversion saturates, at the cost of seven instructions. */
    return (Ints)((Floats)wasm_f32x4_trunc((v128_t)value) + 0x1.8p23f) - 0x4B400000;
#else
    return __builtin_convertvector(value, Ints);
#endif
}

/* 0, 1, 2, ..., written out so that the compiler folds what is made from it. */
#if LANES == 1
#define LANE_NUMBERS 0
#elif LANES == 4
#define LANE_NUMBERS ((Ints){0, 1, 2, 3})
#elif LANES == 8
#define LANE_NUMBERS ((Ints){0, 1, 2, 3, 4, 5, 6, 7})
#else
#define LANE_NUMBERS ((Ints){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})
#endif

/* first, first + 1, ... */
INLINE Floats floats_counting(int first)
{
    return floats_from(LANE_NUMBERS + first);
}

INLINE Words words_reversed(Words words)
{
#if LANES == 1
    return words;
#elif LANES == 16
    return (Words)_mm512_permutexvar_epi32((Native)(15 - LANE_NUMBERS), (Native)words);
#elif LANES == 8
    return (Words)_mm256_permutevar8x32_epi32((Native)words, (Native)(7 - LANE_NUMBERS));
#else
    return (Words){words[3], words[2], words[1], words[0]};
#endif
}

/* Every second lane of `a` and then of `b`, from lane `first`, which is 0 or 1. */
INLINE Floats floats_alternate(Floats a, Floats b, int first)
{
#if LANES == 1
    return first ? b : a;
#elif LANES == 16
    return _mm512_permutex2var_ps(a, (Native)(LANE_NUMBERS * 2 + first), b);
#elif LANES == 8
    Native picks = (Native)(LANE_NUMBERS * 2 + first);
    return _mm256_blend_ps(_mm256_permutevar8x32_ps(a, picks), _mm256_permutevar8x32_ps(b, picks),
                           0xF0);
#else
    return (Floats){a[first], a[2 + first], b[first], b[2 + first]};
#endif
}

/* a < b ? yes : no */
INLINE Floats floats_if_less(Floats a, Floats b, Floats yes, Floats no)
{
#if LANES == 1
    return a < b ? yes : no;
#elif LANES == 16
    return _mm512_mask_blend_ps(_mm512_cmp_ps_mask(a, b, _CMP_LT_OQ), no, yes);
#elif LANES == 8
    return _mm256_blendv_ps(no, yes, (Floats)(a < b));
#else
    Ints less = a < b;
    return (Floats)((less & (Ints)yes) | (~less & (Ints)no));
#endif
}

INLINE Floats floats_min(Floats a, Floats b)
{
#ifdef X86
    return X86(min_ps)(a, b);
#elif defined(WASM)
    return (Floats)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
#else
    return floats_if_less(a, b, a, b);
#endif
}

INLINE Floats floats_max(Floats a, Floats b)
{
#ifdef X86
    return X86(max_ps)(a, b);
#elif defined(WASM)
    return (Floats)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
#else
    return floats_if_less(b, a, a, b);
#endif
}

INLINE Floats floats_at_least(Floats value, float low)
{
    return floats_max(value, floats_of(low));
}

INLINE Floats floats_clamp(Floats value, float low, float high)
{
    return floats_min(floats_at_least(value, low), floats_of(high));
}

INLINE Floats floats_abs(Floats value)
{
#if LANES == 1
    return fabsf(value);
#else
    return (Floats)((Ints)value & INT32_MAX);
#endif
}

INLINE Floats floats_floor(Floats value)
{
    Floats whole = floats_from(ints_from(value));
    return floats_if_less(value, whole, whole - 1, whole);
}

INLINE Floats floats_ceil(Floats value)
{
    return -floats_floor(-value);
}

INLINE Floats floats_sqrt(Floats value)
{
#if LANES == 1
    return sqrtf(value);
#elif defined(NEON)
    return vsqrtq_f32(value);
#elif defined(WASM)
    return (Floats)wasm_f32x4_sqrt((v128_t)value);
#else
    return X86(sqrt_ps)(value);
#endif
}

/* table[index], from a table of eight. */
INLINE Floats floats_pick(const float *table, Ints index)
{
#if LANES == 1
    return table[index];
#elif LANES == 16
    return _mm512_permutexvar_ps((Native)index, _mm512_castps256_ps512(_mm256_loadu_ps(table)));
#elif LANES == 8
    return _mm256_permutevar8x32_ps(_mm256_loadu_ps(table), (Native)index);
#elif defined(NEON)
    uint8x16_t bytes = (uint8x16_t)(index * 0x04040404 + 0x03020100);
    return (Floats)vqtbl2q_u8(vld1q_u8_x2((const uint8_t *)table), bytes);
#elif defined(WASM)
    Ints bytes = index * 0x04040404 + 0x03020100;
    return (Floats)(wasm_i8x16_swizzle(wasm_v128_load(table), bytes) |
                    wasm_i8x16_swizzle(wasm_v128_load(table + 4), bytes ^ 0x10101010));
#else
    return (Floats){table[index[0]], table[index[1]], table[index[2]], table[index[3]]};
#endif
}

INLINE bool words_any(Words words)
{
#if LANES == 1
    return words != 0;
#elif LANES == 16
    return _mm512_test_epi32_mask((Native)words, (Native)words) != 0;
#elif LANES == 8
    return !_mm256_testz_si256((Native)words, (Native)words);
#elif defined(NEON)
    return vmaxvq_u32(words) != 0;
#elif defined(WASM)
    return wasm_v128_any_true((v128_t)words);
#else
    return _mm_movemask_epi8((Native)(words == 0)) != 0xFFFF;
#endif
}

/* A bit for each lane that is not zero, the first lane's lowest. */
INLINE uint32_t words_bits(Words words)
{
#if LANES == 1
    return words != 0;
#elif LANES == 16
    return _mm512_test_epi32_mask((Native)words, (Native)words);
#elif defined(X86)
    return (uint32_t)X86(movemask_ps)((Floats)(words != 0));
#elif defined(WASM)
    return wasm_i32x4_bitmask((v128_t)(words != 0));
#else
    Ints bits = (words != 0) & (Ints){1, 2, 4, 8};
    return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

/* The same for each lane in which a < b. */
INLINE uint32_t floats_less_bits(Floats a, Floats b)
{
#if LANES == 16
    return _mm512_cmp_ps_mask(a, b, _CMP_LT_OQ);
#else
    return words_bits((Words)(a < b));
#endif
}

/* Loads and stores touch the first `count` (1 or more) lanes only, so a row's ragged end runs
 * through the same kernel as the rest. Lanes that are not loaded are zero. */
INLINE Words words_load(const void *from, int count)
{
    Words words;
    if (LANES == 1 || count >= LANES) {
        memcpy(&words, from, sizeof words);
        return words;
    }
#if LANES == 16
    return (Words)_mm512_maskz_loadu_epi32((__mmask16)_bzhi_u32(0xFFFF, (unsigned)count), from);
#elif LANES == 8
    return (Words)_mm256_maskload_epi32(from, (Native)(LANE_NUMBERS < count));
#elif LANES == 4
    uint32_t some[3] = {0};
    for (int i = 0; i < 3; i++)
        if (i < count) memcpy(&some[i], (const char *)from + 4 * i, 4);
    return (Words){some[0], some[1], some[2], 0};
#endif
}

INLINE void words_store(void *to, int count, Words words)
{
    if (LANES == 1 || count >= LANES) {
        memcpy(to, &words, sizeof words);
        return;
    }
#if LANES == 16
    _mm512_mask_storeu_epi32(to, (__mmask16)_bzhi_u32(0xFFFF, (unsigned)count), (Native)words);
#elif LANES == 8
    _mm256_maskstore_epi32(to, (Native)(LANE_NUMBERS < count), (Native)words);
#elif LANES == 4
    for (int i = 0; i < 3; i++)
        if (i < count) memcpy((char *)to + 4 * i, &(uint32_t){words[i]}, 4);
#endif
}

INLINE Floats floats_load(const float *from, int count)
{
    Floats values;
    Words words = words_load(from, count);
    memcpy(&values, &words, sizeof values);
    return values;
}

INLINE void floats_store(float *to, Floats values)
{
    memcpy(to, &values, sizeof values);
}

INLINE void ints_store(int32_t *to, Ints values)
{
    memcpy(to, &values, sizeof values);
}

/* Some lanes in a row: one at least. */
typedef struct {
    int first, end;
} LaneSpan;

/* Either bound may lie outside the vector. */
INLINE LaneSpan lanes_between(int first, int end)
{
    return (LaneSpan){first > 0 ? first : 0, end < LANES ? end : LANES};
}

#if LANES == 16
INLINE __mmask16 span_mask(LaneSpan span)
{
    return (__mmask16)_bzhi_u32(0xFFFFU << span.first, (unsigned)span.end);
}
#elif LANES == 8
INLINE Native span_mask(LaneSpan span)
{
    return (Native)((LANE_NUMBERS >= span.first) & (LANE_NUMBERS < span.end));
}
#endif

/* `at` is where the span's first lane is. */
INLINE Words words_load_part(const uint32_t *at, LaneSpan span)
{
#if LANES == 1
    return words_load(at, span.end);
#elif LANES == 16
    return (Words)_mm512_maskz_loadu_epi32(span_mask(span), at - span.first);
#elif LANES == 8
    return (Words)_mm256_maskload_epi32((const int *)at - span.first, span_mask(span));
#else
    Words words = {0};
    for (int i = span.first; i < span.end; i++) words[i] = at[i - span.first];
    return words;
#endif
}

INLINE void words_store_part(uint32_t *at, LaneSpan span, Words words)
{
#if LANES == 1
    words_store(at, span.end, words);
#elif LANES == 16
    _mm512_mask_storeu_epi32(at - span.first, span_mask(span), (Native)words);
#elif LANES == 8
    _mm256_maskstore_epi32((int *)at - span.first, span_mask(span), (Native)words);
#else
    for (int i = span.first; i < span.end; i++) at[i - span.first] = words[i];
#endif
}

/* Places in a row, which rise or fall across the lanes. */
typedef struct {
    int32_t index[LANES];
    Ints past_first;
    bool is_near; /* two vectors from the first hold them all, and the word after each */
} Gather;

INLINE void gather_set(Gather *gather, Ints index)
{
    ints_store(gather->index, index);
    gather->past_first = index - gather->index[0];
    gather->is_near = (uint32_t)(gather->index[LANES - 1] - gather->index[0]) < 2 * LANES - 1;
}

/* row[index + more], where `more` is 0 or 1. 2 * LANES words past any index are readable. */
INLINE Words words_gather(const uint32_t *row, const Gather *gather, int more)
{
#if LANES >= 8
    if (gather->is_near) {
        Ints near = gather->past_first + more;
        Native low = (Native)words_load(row + gather->index[0], LANES);
        Native high = (Native)words_load(row + gather->index[0] + LANES, LANES);
#if LANES == 16
        return (Words)_mm512_permutex2var_epi32(low, (Native)near, high);
#else
        return (Words)_mm256_blendv_epi8(_mm256_permutevar8x32_epi32(low, (Native)near),
                                         _mm256_permutevar8x32_epi32(high, (Native)near),
                                         (Native)(near >= LANES));
#endif
    }
#endif
#if LANES == 1
    return row[gather->index[0] + more];
#else
    Words words = {0};
    for (int i = 0; i < LANES; i++) words[i] = row[gather->index[i] + more];
    return words;
#endif
}
