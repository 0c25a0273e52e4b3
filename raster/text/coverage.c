/* A glyph is rasterised once for each size, four samples to a pixel across. Area adds up, so the
 * sum of any four neighbours is the exact coverage of a pixel at that quarter. */
#include "raster/text/glyph_cache.h"
#include "raster/text/glyphs.h"
#include "raster/text/rasterize.h"

/* Blank samples either side of each row, so that any pixel that touches it reads four. */
enum { MARGIN = QUARTERS - 1 };

uint64_t text_run_key(const TextRun *run)
{
    return run->glyphs->key;
}

PixelRect text_run_bounds(const TextRun *run)
{
    return run->glyphs->bounds;
}

static int sample_stride(const Glyph *glyph)
{
    return pixels_width(glyph->box) + 2 * MARGIN;
}

/* Valid until the next call. */
static const uint8_t *glyph_samples(GlyphCache *cache, const Glyph *glyph, float size_px)
{
    uint8_t *samples = glyph_cache_find(cache, glyph->key);
    if (samples) return samples;
    int stride = sample_stride(glyph);
    samples =
        glyph_cache_add(cache, glyph->key, (size_t)stride * (size_t)pixels_height(glyph->box));
    Coverage target = {
        samples + MARGIN, stride, glyph->box, {size_px * QUARTERS, glyph->height_px}};
    if (glyph->art)
        rasterize_path(glyph->art->layers[0].path, target);
    else
        rasterize_embedded(glyph->font, glyph->glyph, target);
    return samples;
}

static void add_row(const uint8_t *levels, const uint8_t *samples, uint8_t *row, int width)
{
    for (int x = 0; x < width; x++, samples += QUARTERS) {
        int level = (samples[0] + samples[1] + samples[2] + samples[3] + 2) / QUARTERS;
        row[x] = (uint8_t)mini(row[x] + levels[level], 255);
    }
}

void text_run_cover(GlyphCache *cache, const TextRun *run, int quarter, uint8_t *mask, int stride)
{
    const struct Glyphs *glyphs = run->glyphs;
    const uint8_t *levels = glyph_cache_levels(cache);
    for (size_t i = 0; i < glyphs->plain_count; i++) {
        const Glyph *glyph = &glyphs->items[i];
        PixelRect box = pixels_moved(glyph->box, glyph_origin(glyph, quarter), glyph->y);
        int left = quarter_pixel(box.x0), width = quarter_pixel(box.x1 + MARGIN) - left;

        const uint8_t *samples = glyph_samples(cache, glyph, run->style.size_px);
        samples += MARGIN - (box.x0 - left * QUARTERS);
        for (int y = box.y0; y < box.y1; y++) {
            uint8_t *row = mask + (ptrdiff_t)(y - glyphs->bounds.y0) * stride;
            add_row(levels, samples + (y - box.y0) * sample_stride(glyph),
                    row + (left - glyphs->bounds.x0), width);
        }
    }
}
