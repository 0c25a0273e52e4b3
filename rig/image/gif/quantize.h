/* quantize.h: a few colours to stand for many. It works in integers, and the order of the samples
 * does not matter, so the result is the same everywhere. */
#pragma once
#include "rig/image/gif/palette.h"

enum { QUANTIZE_MOST_EXACT = 192 };

/* What the weights should add up to, leaving aside the exact samples. */
#define QUANTIZE_TOTAL_WEIGHT (INT64_C(1) << 24)

/* A sample of this weight outweighs all others together by so much that it is kept as it is. */
#define QUANTIZE_EXACT_WEIGHT (INT64_C(1) << 35)

typedef struct {
    int64_t weight; /* at least 1 */
    Rgb color;
    int32_t motion; /* its share of QUANTIZE_TOTAL_WEIGHT among the pixels that change */
} GifSample;

/* Reorders `samples`. */
GifPalette quantize(GifSample *samples, size_t count, int most_colors);
