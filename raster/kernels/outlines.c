/* Cuts a path into lines. Until they are finished, each one's step holds its end. */
#include "raster/kernels/edges.h"
#include "raster/kernels/set.h"

/* How far a line may stray from its curve, in pixels. */
#define TOLERANCE 0.012f

enum { MOST_FINE_LINES = 128 };

typedef struct {
    Floats x, y;
} Points;

INLINE Points points_of(Vec2 point)
{
    return (Points){floats_of(point.x), floats_of(point.y)};
}

INLINE Points between(Points a, Points b, Floats share)
{
    return (Points){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

INLINE void move_to(Outline *outline, Vec2 to)
{
    outline->from_x[outline->count] = to.x, outline->from_y[outline->count] = to.y;
}

INLINE void line_to(Outline *outline, Vec2 to)
{
    outline->step_x[outline->count] = to.x, outline->step_y[outline->count] = to.y;
    outline->count++;
    move_to(outline, to);
}

INLINE float bend_squared(Vec2 a, Vec2 b, Vec2 c)
{
    float x = a.x - 2 * b.x + c.x, y = a.y - 2 * b.y + c.y;
    return x * x + y * y;
}

/* All of a curve's lines but its last. A chord over a step h strays by at most h^2 / 8 times the
 * second derivative. */
INLINE void approach(Outline *outline, const Vec2 *p, int degree, int most_pieces)
{
    float bend = bend_squared(p[0], p[1], p[2]);
    float second =
        degree == 2 ? 2 * sqrtf(bend) : 6 * sqrtf(maxf(bend, bend_squared(p[1], p[2], p[3])));
    int pieces = mini(pixel_ceil(sqrtf(second / (8 * TOLERANCE))), most_pieces);
    for (int i = 1; i < pieces; i += LANES) {
        Floats t = floats_counting(i) / (float)pieces;
        Points b = between(points_of(p[1]), points_of(p[2]), t);
        Points point = between(between(points_of(p[0]), points_of(p[1]), t), b, t);
        if (degree == 3)
            point = between(point, between(b, between(points_of(p[2]), points_of(p[3]), t), t), t);
        size_t at = outline->count + (size_t)i;
        floats_store(outline->step_x + at - 1, point.x),
            floats_store(outline->from_x + at, point.x);
        floats_store(outline->step_y + at - 1, point.y),
            floats_store(outline->from_y + at, point.y);
    }
    outline->count += (size_t)maxi(pieces - 1, 0);
}

INLINE void cut_into_lines(Outline *outline, const PathOp *op)
{
    Vec2 pen = {0, 0}, start = pen;
    bool fills = op->width == 0;
    int most_pieces = outline_most_pieces(op);
    outline->count = 0;
    move_to(outline, pen);
    for (uint32_t i = 0; i < op->count; i++) {
        const PathSegment *segment = &op->segments[i];
        Vec2 points[4] = {pen, start};
        int degree = path_verb_points(segment->verb);
        for (int k = 0; k < degree; k++)
            points[k + 1] = point_held(placement_apply(op->placement, segment->points[k]));
        if (segment->verb == PATH_MOVE) {
            if (fills && (pen.x != start.x || pen.y != start.y)) line_to(outline, start);
            move_to(outline, pen = start = points[1]);
            continue;
        }
        if (degree >= 2) approach(outline, points, degree, most_pieces);
        line_to(outline, pen = points[maxi(degree, 1)]);
    }
    if (fills) line_to(outline, start);
}

/* Of the lines from `first`, the ends of at most `count`. The other lanes are zero. */
typedef struct {
    Points from, to;
} Ends;

INLINE Ends ends_at(const Outline *outline, size_t first, size_t count)
{
    int some = (int)(count < LANES ? count : LANES);
    return (Ends){
        {floats_load(outline->from_x + first, some), floats_load(outline->from_y + first, some)},
        {floats_load(outline->step_x + first, some), floats_load(outline->step_y + first, some)}};
}

/* Whether the stroke breaks off, or turns by more than about 30 degrees at a point. */
INLINE bool has_corners(const Outline *outline)
{
    for (size_t i = 1; i < outline->count; i += LANES) {
        Ends a = ends_at(outline, i - 1, outline->count - i),
             b = ends_at(outline, i, outline->count - i);
        Points in = {a.to.x - a.from.x, a.to.y - a.from.y},
               out = {b.to.x - b.from.x, b.to.y - b.from.y};
        if (words_any((Words)((a.to.x != b.from.x) | (a.to.y != b.from.y))) ||
            floats_less_bits(0.6f * (in.x * out.x + in.y * out.y),
                             floats_abs(in.x * out.y - in.y * out.x)))
            return true;
    }
    return false;
}

INLINE int grain_for(const Outline *outline, float width)
{
    if (outline->count > MOST_FINE_LINES) return 1;
    if (width == 0) return 2;
    if (width < 1 || has_corners(outline)) return OUTLINE_MOST_GRAIN;
    return width < 2.5f ? 2 : 1;
}

/* Of a placement with no origin. */
INLINE Points placed(const Placement *placement, Points p)
{
    return (Points){0 + (p.x * placement->scale.x + p.y * placement->shear.x),
                    0 + (p.y * placement->scale.y + p.x * placement->shear.y)};
}

INLINE void finish_lines(const Outline *outline, size_t at, float width, const Placement *widening)
{
    Ends ends = ends_at(outline, at, outline->count - at);
    Points a = ends.from, b = ends.to;
    Points low = {floats_min(a.x, b.x), floats_min(a.y, b.y)};
    Points high = {floats_max(a.x, b.x), floats_max(a.y, b.y)};
    float grain = (float)outline->grain;
    if (widening) a = placed(widening, a), b = placed(widening, b);
    Points from = {a.x * grain, a.y * grain}, step = {(b.x - a.x) * grain, (b.y - a.y) * grain};
    Floats inverse, top, bottom;
    if (width > 0) {
        /* A stroke's coverage ends where a small pixel's corner leaves it. */
        float margin = width / 2 + 0.25f;
        inverse = 1 / floats_at_least(step.x * step.x + step.y * step.y, 1e-12f);
        top = low.y - margin, bottom = high.y + margin;
        floats_store(outline->left + at, low.x - margin);
        floats_store(outline->right + at, high.x + margin);
    } else {
        Floats least = floats_of(1e-9f), rise = floats_abs(step.y), end = from.y + step.y;
        inverse = floats_if_less(least, rise, step.x / floats_if_less(least, rise, step.y, least),
                                 floats_of(0));
        top = floats_max(floats_floor(low.y) * grain, floats_floor(floats_min(from.y, end)));
        bottom = floats_min(floats_ceil(high.y) * grain, floats_ceil(floats_max(from.y, end)));
    }
    /* Lanes past the last line reach no row. */
    Floats none = floats_of(-INFINITY), count = floats_of((float)(outline->count - at));
    floats_store(outline->top + at, top);
    floats_store(outline->bottom + at, floats_if_less(floats_counting(0), count, bottom, none));
    floats_store(outline->from_x + at, from.x), floats_store(outline->from_y + at, from.y);
    floats_store(outline->step_x + at, step.x), floats_store(outline->step_y + at, step.y);
    floats_store(outline->inverse + at, inverse);
}

void KERNEL(flatten)(Outline *restrict outline, const PathOp *restrict op)
{
    cut_into_lines(outline, op);
    outline->squash = op->squash;
    outline->even_odd = op->even_odd;
    bool squashed = is_squashed(op->squash);
    Placement widening =
        squashed ? placement_inverse(placement_of_squash(op->squash)) : PLACEMENT_PLAIN;
    float sharpest = op->width / (1 + op->squash.x * op->squash.x + op->squash.y * op->squash.y);
    outline->grain = grain_for(outline, sharpest);
    outline->half_width = op->width / 2 * (float)outline->grain;
    for (size_t at = 0; at < outline->count; at += LANES)
        finish_lines(outline, at, op->width, squashed ? &widening : NULL);
}
