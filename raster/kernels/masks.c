/* Paints through a mask. Columns and rows count from the mask's pixel. */
#include "raster/kernels/pen.h"
#include "raster/kernels/set.h"

typedef struct {
    uint32_t *pixels;
    ptrdiff_t origin, stride; /* the mask's pixel is pixels[origin], though that may be outside */
    PixelRect clip;
    const Pen *pen; /* or NULL, for `ink` everywhere */
    Vec2 first;
    PenInk ink;
} Brush;

static const Strip *first_strip_from(const Mask *mask, int y)
{
    size_t low = 0, high = mask->strips[0].y >= y ? 0 : mask->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (mask->strips[middle].y < y)
            low = middle + 1;
        else
            high = middle;
    }
    return mask->strips + low;
}

INLINE uint32_t *brush_at(const Brush *brush, int x, int y)
{
    return brush->pixels + (brush->origin + y * brush->stride + x);
}

/* The vectors at column `x` in `down` rows, of which any part may be outside the clip. */
INLINE void paint_clipped(const Brush *brush, const PenInk *inks, Cover cover, int x, const int *ys,
                          int down)
{
    PixelRect clip = brush->clip;
    LaneSpan span = lanes_between(clip.x0 - x, clip.x1 - x);
    if (span.first >= span.end) return;
    IN_STEP(down)
    {
        if (down > 1 && (k == 0 ? ys[k] >= clip.y1 : ys[k] < clip.y0)) continue;
        uint32_t *to = brush_at(brush, x + span.first, ys[k]);
        Pixels under = pixels_split(words_load_part(to, span));
        words_store_part(to, span, pixels_join(ink_over(&inks[k], under, cover)));
    }
}

/* A vector and its images, which are `across` wide and `down` high. */
INLINE void paint_images(const Brush *brush, Cover cover, int x, int y, bool is_inside, int across,
                         int down)
{
    const int count = across * down, xs[2] = {x, -LANES - x}, ys[2] = {y, -1 - y};
    const Cover covers[2] = {cover, words_reversed(cover)};
    Floats at_x[MOST_IN_STEP];
    float at_y[MOST_IN_STEP];
    PenInk inks[MOST_IN_STEP];
    IN_STEP(count) at_x[k] = floats_counting(xs[k / down]) + brush->first.x;
    IN_STEP(count) at_y[k] = (float)ys[k % down] + brush->first.y;
    IN_STEP(count) inks[k] = brush->ink;
    if (brush->pen) pen_inks(brush->pen, count, at_x, at_y, inks);
    if (!is_inside) {
        IN_STEP(across) paint_clipped(brush, &inks[k * down], covers[k], xs[k], ys, down);
        return;
    }
    uint32_t *to[MOST_IN_STEP];
    Pixels pixels[MOST_IN_STEP];
    IN_STEP(count) to[k] = brush_at(brush, xs[k / down], ys[k % down]);
    if (brush->pen && brush->pen->opaque && cover_is_full(cover)) {
        IN_STEP(count) pixels_store(to[k], LANES, inks[k].color);
        return;
    }
    IN_STEP(count) pixels[k] = ink_over(&inks[k], pixels_load(to[k], LANES), covers[k / down]);
    IN_STEP(count) pixels_store(to[k], LANES, pixels[k]);
}

INLINE void paint_strips(Brush brush, const Mask *mask, int across, int down)
{
    /* Where some image of a pixel is inside the clip, and where all are. */
    PixelRect clip = brush.clip, some = clip, all = clip;
    if (across == 2) all.x0 = maxi(clip.x0, -clip.x1), all.x1 = mini(clip.x1, -clip.x0);
    if (down == 2) {
        some.y0 = maxi(clip.y0, -clip.y1);
        all.y1 = mini(clip.y1, -clip.y0), some.y1 = maxi(clip.y1, -clip.y0);
    }
    const Strip *strip = first_strip_from(mask, some.y0), *end = mask->strips + mask->count;
    for (; strip < end && strip->y < some.y1; strip++) {
        EACH_VECTOR(strip)
        {
            int x = strip->x + i, y = strip->y;
            bool is_inside = x >= all.x0 && x <= all.x1 - LANES && (down == 1 || y < all.y1);
            paint_images(&brush, cover_load(strip->cover + i), x, y, is_inside, across, down);
        }
    }
}

INLINE void paint_mask(Brush brush, const Mask *mask)
{
    if (mask->mirrors_left && mask->mirrors_up)
        paint_strips(brush, mask, 2, 2);
    else if (mask->mirrors_left)
        paint_strips(brush, mask, 2, 1);
    else if (mask->mirrors_up)
        paint_strips(brush, mask, 1, 2);
    else
        paint_strips(brush, mask, 1, 1);
}

INLINE Brush brush_of(const Canvas *canvas, const Mask *mask, const Pen *pen, Vec2 first)
{
    ptrdiff_t stride = canvas->stride;
    return (Brush){canvas->pixels,
                   (mask->y - canvas->y) * stride + (mask->x - canvas->x),
                   stride,
                   pixels_moved(canvas->clip, -mask->x, -mask->y),
                   pen,
                   first};
}

void KERNEL(mask)(const Canvas *canvas, const Mask *mask, Color color)
{
    if (mask->count == 0) return;
    Brush brush = brush_of(canvas, mask, NULL, (Vec2){0});
    brush.ink = ink_of(color, canvas->order);
    paint_mask(brush, mask);
}

void KERNEL(shaded_mask)(const Canvas *canvas, const Mask *mask, const Paint *paint, float scale,
                         Vec2 first)
{
    if (paint->kind == PAINT_SOLID || mask->count == 0) {
        KERNEL(mask)(canvas, mask, paint->stops[0].color);
        return;
    }
    Pen pen;
    pen_set(&pen, paint, scale, canvas->order);
    paint_mask(brush_of(canvas, mask, &pen, first), mask);
}
