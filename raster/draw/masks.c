#include "raster/draw/masks.h"

#include <stdlib.h>
#include <string.h>

#include "raster/draw/kernels.h"

enum {
    MOST_WHOLE_PIXELS = 1 << 20, /* of a larger shape, only the part that is needed is made */
    MOST_TEXT_PIXELS = 1 << 27,
};

void masks_free(Masks *masks)
{
    mask_cache_free(&masks->cache);
    memory_free(masks->bitmap);
    tracer_free(&masks->tracer);
    if (masks->glyphs) glyph_cache_destroy(masks->glyphs);
}

/* Each row of `bitmap` ends in a strip's width of zeros. */
static void strips_from_bitmap(MaskStore *store, const uint8_t *bitmap, int stride, PixelRect area)
{
    for (int y = area.y0; y < area.y1; y++, bitmap += stride) {
        Strip *strip = mask_room(store, row_most_strips(pixels_width(area)));
        for (int x = 0; x < pixels_width(area); x++) {
            if (!bitmap[x]) continue;
            Strip made = {area.x0 + x, y, STRIP_WIDTH};
            for (int i = 0; i < STRIP_WIDTH; i++) made.cover[i] = (uint16_t)(bitmap[x + i] * 257);
            *strip++ = made;
            x += STRIP_WIDTH - 1;
        }
        mask_advance(store, strip);
    }
}

GlyphCache *masks_glyphs(Masks *masks)
{
    if (!masks->glyphs) masks->glyphs = glyph_cache_create();
    return masks->glyphs;
}

Mask mask_of_text(Masks *masks, const TextOp *op)
{
    Mask mask = {.x = op->x, .y = op->y};
    if (mask_find(&masks->cache, op->key | 1, &mask)) return mask;
    PixelRect area = text_run_bounds(op->run);
    if (pixels_area(area) > MOST_TEXT_PIXELS) return mask;
    int stride = pixels_width(area) + STRIP_WIDTH;
    size_t bytes = (size_t)stride * (size_t)pixels_height(area);
    masks->bitmap = memory_reserve(masks->bitmap, &masks->bitmap_capacity, bytes, 1);
    memset(masks->bitmap, 0, bytes);
    text_run_cover(masks_glyphs(masks), op->run, op->quarter, masks->bitmap, stride);
    MaskStore *store = mask_begin(&masks->cache, true);
    strips_from_bitmap(store, masks->bitmap, stride, area);
    mask_finish(store, op->key | 1, &mask);
    return mask;
}

Mask mask_of_path(Masks *masks, const PathOp *op, PixelRect needed)
{
    Mask mask = {.x = op->x, .y = op->y};
    size_t start = offsetof(PathOp, placement), end = sizeof *op + op->count * sizeof(PathSegment);
    uint64_t key = mask_key(OP_PATH, (const char *)op + start, end - start);
    PixelRect area = op->reach;
    if (pixels_area(area) > MOST_WHOLE_PIXELS) {
        area = pixels_moved(needed, -op->x, -op->y);
        key = mask_key(key, &area, sizeof area);
    }
    if (mask_find(&masks->cache, key, &mask)) return mask;

    MaskStore *store = mask_begin(&masks->cache, false);
    tracer_trace(&masks->tracer, op, area, store);
    mask_finish(store, key, &mask);
    return mask;
}

static PixelRect round_area(const Round *round)
{
    Rect box = rect_around((Vec2){0, 0}, round->outer, round->outer);
    if (round->kind == ROUND_ARC) {
        box = rect_grown(round->band.bounds,
                         round->outer - round->band.radius - round->band.half_width);
        if (is_squashed(round->squash))
            box = placement_rect_bounds(placement_of_squash(round->squash), box);
    }
    return rect_pixels(rect_moved(box, 0.5f - round->first.x, 0.5f - round->first.y));
}

Mask mask_of_round(Masks *masks, const Round *round, PixelPoint at, PixelRect needed)
{
    Mask mask = {.x = at.x, .y = at.y};
    uint64_t key =
        mask_key(OP_ORB, round, round->band.radius > 0 ? sizeof *round : offsetof(Round, band));
    bool is_whole = 4 * round->outer * round->outer <= MOST_WHOLE_PIXELS;
    if (!is_whole) {
        needed = pixels_moved(needed, -at.x, -at.y);
        key = mask_key(key, &needed, sizeof needed);
    } else if (round->kind != ROUND_ARC && (round->squash.x == 0 || round->squash.y == 0)) {
        /* Halves of a small one would leave its strips half empty. */
        mask.mirrors_left = round->first.x == 0.5f && round->outer > STRIP_WIDTH * 0.75f;
        mask.mirrors_up = round->first.y == 0.5f;
    }
    if (mask_find(&masks->cache, key, &mask)) return mask;

    PixelRect area = is_whole ? round_area(round) : needed;
    if (mask.mirrors_left) area.x0 = 0;
    if (mask.mirrors_up) area.y0 = 0;
    const Glow *glow = round->kind == ROUND_GLOW
                           ? glow_of_band(&masks->glows, round->radius, round->hole, round->blur)
                           : NULL;
    MaskStore *store = mask_begin(&masks->cache, false);
    Strip *next =
        mask_room(store, (size_t)pixels_height(area) * row_most_strips(pixels_width(area)));
    kernels()->trace_round(round, glow, area, &next);
    mask_advance(store, next);
    mask_finish(store, key, &mask);
    return mask;
}
