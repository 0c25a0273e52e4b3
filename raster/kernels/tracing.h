/* tracing.h: what strokes and fills share. Each pixel is found on its own from the lines near it,
 * in their order, so any part of a path can be traced without the rest. */
#pragma once
#include "raster/kernels/edges.h"
#include "raster/kernels/set.h"

#define EACH_GRAIN _Pragma("GCC unroll 3") for (int k = 0; k < grain; k++)

/* A bit for each of LANES ranges that has something between `low` and `high`. */
INLINE uint32_t ranges_meeting(const float *starts, const float *ends, int low, int high)
{
    return floats_less_bits(floats_of((float)low), floats_load(ends, LANES)) &
           floats_less_bits(floats_load(starts, LANES), floats_of((float)high));
}

/* Each index, up to `count`, whose range does. Ranges that meet nothing fill the last vector. */
#define EACH_MEETING(index, starts, ends, count, low, high)                                        \
    for (size_t group = 0, index; group < (count); group += LANES)                                 \
        for (uint32_t bits = ranges_meeting((starts) + group, (ends) + group, low, high);          \
             bits && ((index) = group + (size_t)__builtin_ctz(bits), true); bits &= bits - 1)

/* From the sum of a pixel's small pixels. */
INLINE Cover cover_of_grains(Floats sum, int grain)
{
    Words byte = (Words)ints_from(sum * (255 / (float)(grain * grain)) + 0.5f);
    return byte | byte << 8;
}
