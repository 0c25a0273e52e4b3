/* pen.h: a Paint made ready for one canvas. */
#pragma once
#include "raster/draw/kernels.h"
#include "raster/kernels/pairs.h"

/* One flat colour. */
typedef struct {
    Pixels color; /* made opaque */
    Cover opacity;
} PenInk;

typedef struct {
    PenInk ink;  /* of the first stop */
    int ramps;   /* from each stop to the next; 0 for a flat colour */
    bool radial; /* then axis.x is 1 / radius */
    bool opaque, even_alpha;
    bool squashed;
    Vec2 from, axis, squash;
    struct {
        Pixels color;
        float start, rate;
    } ramp[PAINT_MOST_STOPS - 1];
    Pixels first;
} Pen;

/* From 0..255 to 0..32768, which takes a Cover to a Weight. */
INLINE Cover opacity_from(Words alpha)
{
    return cover_of(((alpha << 8) + alpha + 1) >> 1);
}

INLINE PenInk ink_of(Color color, ChannelOrder order)
{
    return (PenInk){pixels_of(color_bytes(color, order) | 0xFF000000),
                    opacity_from(words_of(color.a))};
}

INLINE Pixels ink_over(const PenInk *ink, Pixels under, Cover cover)
{
    return pixels_mix(under, ink->color, cover_product(cover, ink->opacity));
}

/* The paint's points and radius are multiplied by `scale`. */
INLINE void pen_set(Pen *pen, const Paint *paint, float scale, ChannelOrder order)
{
    const PaintStop *stops = paint->stops;
    pen->ramps = paint->stop_count - 1;
    pen->radial = paint->kind == PAINT_RADIAL;
    pen->squash = paint->squash;
    pen->squashed = is_squashed(paint->squash);
    pen->even_alpha = true;
    pen->from = pen->axis = (Vec2){0, 0};
    if (pen->ramps > 0) {
        Vec2 run = {paint->to.x - paint->from.x, paint->to.y - paint->from.y};
        if (pen->radial) run = (Vec2){paint->radius, 0};
        float square = (run.x * run.x + run.y * run.y) * scale;
        if (square > 1e-12f) {
            pen->from = (Vec2){paint->from.x * scale, paint->from.y * scale};
            pen->axis = (Vec2){run.x / square, run.y / square};
        } else {
            stops += pen->ramps;
            pen->ramps = 0;
        }
    }
    pen->ink = ink_of(stops[0].color, order);
    pen->first = pixels_of(color_bytes(stops[0].color, order));
    for (int i = 0; i < pen->ramps; i++) {
        pen->ramp[i].color = pixels_of(color_bytes(stops[i + 1].color, order));
        pen->ramp[i].start = stops[i].at;
        pen->ramp[i].rate = WEIGHT_FULL / maxf(stops[i + 1].at - stops[i].at, 1e-6f);
        pen->even_alpha &= stops[i + 1].color.a == stops[0].color.a;
    }
    pen->opaque = pen->even_alpha && stops[0].color.a == 255;
}

/* The paint at `count` vectors of points (x, y). Each ramp is complete before the next begins. */
INLINE void pen_inks(const Pen *pen, int count, const Floats *x, const float *y, PenInk *inks)
{
    if (pen->ramps == 0) {
        IN_STEP(count) inks[k] = pen->ink;
        return;
    }
    Floats dx[MOST_IN_STEP], at[MOST_IN_STEP];
    float dy[MOST_IN_STEP];
    IN_STEP(count) dx[k] = x[k] - pen->from.x, dy[k] = y[k] - pen->from.y;
    if (pen->radial) {
        IN_STEP(count) at[k] = dx[k] * dx[k] + dy[k] * dy[k];
        if (pen->squashed) {
            IN_STEP(count)
            {
                Floats along = dx[k] * pen->squash.x + dy[k] * pen->squash.y;
                at[k] += along * along;
            }
        }
        IN_STEP(count) at[k] = floats_sqrt(at[k]);
        IN_STEP(count) at[k] *= pen->axis.x;
    } else {
        IN_STEP(count) at[k] = dx[k] * pen->axis.x + dy[k] * pen->axis.y;
    }
    IN_STEP(count) inks[k] = (PenInk){pen->first, pen->ink.opacity};
    for (int i = 0; i < pen->ramps; i++) {
        Floats weight[MOST_IN_STEP];
        IN_STEP(count) weight[k] = (at[k] - pen->ramp[i].start) * pen->ramp[i].rate;
        IN_STEP(count) weight[k] = floats_clamp(weight[k], 0, WEIGHT_FULL);
        IN_STEP(count)
        inks[k].color =
            pixels_mix(inks[k].color, pen->ramp[i].color, pair_twice((Words)ints_from(weight[k])));
    }
    if (!pen->even_alpha) IN_STEP(count) inks[k].opacity = opacity_from(inks[k].color.odd >> 16);
    IN_STEP(count) inks[k].color.odd |= 0xFF0000;
}

/* Paints `count` pixels at `to`, which are (x, y) and on in the paint's space. */
INLINE void pen_blend(const Pen *pen, uint32_t *to, int count, Floats x, int y, Cover cover)
{
    PenInk ink;
    x += 0.5f;
    pen_inks(pen, 1, &x, &(float){(float)y + 0.5f}, &ink);
    pixels_store(to, count, ink_over(&ink, pixels_load(to, count), cover));
}
