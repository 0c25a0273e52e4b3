#include "rig/image/gif/palette.h"

#include "rig/image/changes.h"

void palette_prepare(GifPalette *palette)
{
    for (int i = 0; i < PALETTE_SIZE; i++) {
        /* The places to spare repeat the first colour, which wins a tie. */
        Rgb color = palette->colors[i < palette->count ? i : 0];
        palette->search.bases[i] = (float)(64 * rgb_squared_distance(color, (Rgb){{0}}) + (i >> 2));
        for (int c = 0; c < 3; c++)
            palette->search.factors[c][i] = (float)(-128 * color.channels[c]);
    }
}

uint8_t palette_nearest(const GifPalette *palette, uint32_t pixel)
{
    uint8_t entry = PALETTE_CLEAR;
    if (pixel_is_solid(pixel))
        kernels()->nearest_color(&palette->search, pixel_made_opaque(pixel), &entry);
    return entry;
}

/* The factor is odd, so no two pixels share a hash. */
static inline uint32_t *slot_for(PaletteCache *cache, uint32_t pixel, uint32_t *tag)
{
    uint32_t hash = pixel * 0x9E3779B1U;
    *tag = hash << 16 | 0x100;
    return &cache->slots[hash >> 16];
}

/* The first loop does not branch on what it finds, so its reads of the cache overlap. */
void palette_map(const GifPalette *palette, PaletteCache *cache, uint8_t *entries,
                 const uint32_t *pixels, uint64_t marks)
{
    bool is_flat = marks == UINT64_MAX && changes_are_flat(pixels);
    uint64_t unknown = 0;
    uint32_t tag;
    for (marks = is_flat ? 1 : marks; marks; marks &= marks - 1) {
        size_t x = (unsigned)__builtin_ctzll(marks);
        uint32_t held = *slot_for(cache, pixels[x], &tag);
        entries[x] = (uint8_t)held;
        unknown |= (uint64_t)((held ^ tag) > 0xFF) << x;
    }
    for (; unknown; unknown &= unknown - 1) {
        int x = __builtin_ctzll(unknown);
        uint32_t *slot = slot_for(cache, pixels[x], &tag);
        entries[x] = palette_nearest(palette, pixels[x]);
        *slot = tag | entries[x];
    }
    if (is_flat) memset(entries, entries[0], 64);
}
