/* edges.h: how much of a pixel a shape covers, from the distance and direction to its edge. The
 * area is exact for a straight edge at any angle, and a circle's radius is corrected for its bend.
 */
#pragma once
#include "raster/draw/band.h"
#include "raster/draw/glow.h"
#include "raster/kernels/pairs.h"

/* An edge's normal, of any length, as a pixel's square sees it. */
typedef struct {
    Floats length, minor, corner, scale;
} Normal;

INLINE Normal normal_of(Floats x, Floats y, Floats length)
{
    x = floats_abs(x), y = floats_abs(y);
    Floats major = floats_at_least(floats_max(x, y), 1e-3f);
    Floats minor = floats_at_least(floats_min(x, y), 1e-6f);
    return (Normal){floats_at_least(length, 1e-3f), minor, (major + minor) * 0.5f,
                    0.5f / (major * minor)};
}

/* Undoes a squash: p goes to p + gain * (p . squash). */
typedef struct {
    Vec2 squash, gain;
    float ratio; /* the most that it lengthens anything by */
} Widening;

INLINE Widening widening_of(Vec2 squash)
{
    float ratio = sqrtf(1 + squash.x * squash.x + squash.y * squash.y);
    return (Widening){squash, {squash.x / (1 + ratio), squash.y / (1 + ratio)}, ratio};
}

/* With no widening, it compiles to nothing. */
INLINE void widen(Floats *x, Floats *y, const Widening *widening)
{
    if (!widening) return;
    Floats along = *x * widening->squash.x + *y * widening->squash.y;
    *x += along * widening->gain.x, *y += along * widening->gain.y;
}

/* The normal of a round shape's edge once that is squashed. Depths are still the round shape's. */
INLINE Normal normal_widened(Floats x, Floats y, Floats length, const Widening *widening)
{
    widen(&x, &y, widening);
    return normal_of(x, y, length);
}

/* The share of a pixel whose centre is `depth` inside an edge. The edge cuts off a triangle, and
 * then a parallelogram. */
INLINE Floats edge_share(const Normal *normal, Floats depth)
{
    Floats cut = floats_at_least(normal->corner - floats_abs(depth) * normal->length, 0);
    Floats tip = floats_min(cut, normal->minor);
    Floats area = tip * (cut + cut - tip) * normal->scale;
    return floats_if_less(depth, floats_of(0), area, 1 - area);
}

/* The share within `half_width` of a line that is `distance` away. */
INLINE Floats line_share(const Normal *normal, Floats distance, Floats half_width)
{
    Floats share = edge_share(normal, half_width - distance);
    return floats_at_least(share - edge_share(normal, -half_width - distance), 0);
}

/* How far inside its tangent a circle runs, on average, across a pixel. */
INLINE float circle_sag(float radius)
{
    return radius < 0.5f ? radius / 6 : 1 / (24 * radius);
}

/* The share of each pixel x..x+1 that lies between `low` and `high`. */
INLINE Floats span_share(Floats x, float low, float high)
{
    return floats_at_least(floats_min(x + 1, floats_of(high)) - floats_at_least(x, low), 0);
}

INLINE float row_share(int y, float low, float high)
{
    return maxf(minf((float)y + 1, high) - maxf((float)y, low), 0);
}

/* The share inside a rounded corner, for a pixel's centre (x, y) beyond the corner's centre. */
INLINE Floats corner_share(Floats x, float y, float radius, float sag)
{
    Floats curved = floats_clamp(floats_min(x, floats_of(y)) + 0.5f, 0, 1);
    x = floats_at_least(x, 0), y = maxf(y, 0);
    Floats length = floats_sqrt(x * x + y * y);
    Normal normal = normal_of(x, floats_of(y), length);
    Floats share = edge_share(&normal, radius - sag * curved - length);
    /* Where the corner's centre is within the pixel, its straight sides say more. */
    return floats_if_less(floats_of(0), length, share, floats_of(1));
}

/* How far the centres of pixels x are beyond the nearer of a box's two corner centres. */
INLINE Floats past_corners(Floats x, float low, float high, float radius)
{
    return floats_max((low + radius - 0.5f) - x, x - (high - radius - 0.5f));
}

INLINE float row_past_corners(int y, float low, float high, float radius)
{
    return maxf((low + radius - 0.5f) - (float)y, (float)y - (high - radius - 0.5f));
}

INLINE Floats ring_share(const Band *band, const Normal *normal, Floats length)
{
    return line_share(normal, length - (band->radius - circle_sag(band->radius)),
                      floats_of(band->half_width));
}

/* The share inside an arc that is not whole, for pixels at (x, y) from its centre. */
INLINE Floats arc_share(const Band *band, Floats x, Floats y, const Widening *widening)
{
    const Floats zero = floats_of(0);
    Vec2 middle = band->middle, end = band->end;
    Floats along = x * middle.x + y * middle.y, across = y * middle.x - x * middle.y;
    Floats past = floats_abs(across) * end.x - along * end.y;
    Floats side = floats_if_less(across, zero, floats_of(-band->radius * end.y),
                                 floats_of(band->radius * end.y));
    float ahead = band->radius * end.x;
    Floats to_x = floats_if_less(zero, past, x - (ahead * middle.x - side * middle.y), x);
    Floats to_y = floats_if_less(zero, past, y - (ahead * middle.y + side * middle.x), y);
    Floats length = floats_sqrt(to_x * to_x + to_y * to_y);
    Floats distance =
        floats_if_less(zero, past, length, length - (band->radius - circle_sag(band->radius)));
    Floats sag = floats_clamp(past + 0.5f, 0, 1) * circle_sag(band->half_width);
    Normal normal = normal_widened(to_x, to_y, length, widening);
    return line_share(&normal, distance, band->half_width - sag);
}

INLINE Floats band_share(const Band *band, Floats x, float y)
{
    if (!band->whole) return arc_share(band, x, floats_of(y), NULL);
    Floats length = floats_sqrt(x * x + y * y);
    Normal normal = normal_of(x, floats_of(y), length);
    return ring_share(band, &normal, length);
}

INLINE Floats falloff_at(const Falloff *falloff, Floats distance)
{
    Floats at = floats_clamp((distance - falloff->start) * falloff->pieces_per_px, 0,
                             FALLOFF_PIECES - 1e-6f);
    Ints piece = ints_from(at);
    Floats t = at - floats_from(piece), value = floats_pick(falloff->terms[3], piece);
    value = value * t + floats_pick(falloff->terms[2], piece);
    value = value * t + floats_pick(falloff->terms[1], piece);
    return value * t + floats_pick(falloff->terms[0], piece);
}

INLINE Floats glow_share(const Glow *glow, Floats distance)
{
    Floats share = falloff_at(&glow->falloff, distance);
    if (glow->has_hole) share -= falloff_at(&glow->hole, distance);
    return floats_clamp(share, 0, 1);
}
