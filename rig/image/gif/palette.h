/* palette.h: a GIF's one palette, and the nearest entry to any pixel. */
#pragma once
#include "raster/draw/kernels.h"
#include "rig/image/gif/rgb.h"

enum { PALETTE_MOST_COLORS = 255, PALETTE_CLEAR = PALETTE_MOST_COLORS, PALETTE_SIZE };

typedef struct {
    _Alignas(64) ColorSearch search;
    Rgb colors[PALETTE_SIZE];
    int count; /* at least 1 */
} GifPalette;

/* The bits of an entry in the file, where PALETTE_CLEAR is cut down to the last that they hold. */
static inline int palette_bits(const GifPalette *palette)
{
    return 32 - __builtin_clz((unsigned)palette->count | 2);
}

/* Call it once the colours are set, and before any search. */
void palette_prepare(GifPalette *palette);

/* The entry for a premultiplied RGBA pixel: PALETTE_CLEAR unless it is solid. */
uint8_t palette_nearest(const GifPalette *palette, uint32_t pixel);

/* One thread's memory of its searches. A zeroed one is empty. */
typedef struct {
    uint32_t slots[1 << 16]; /* the low half of a pixel's hash, a set bit, and the entry */
} PaletteCache;

/* Sets the entry of each of 64 pixels that has a mark. */
void palette_map(const GifPalette *palette, PaletteCache *cache, uint8_t *entries,
                 const uint32_t *pixels, uint64_t marks);
