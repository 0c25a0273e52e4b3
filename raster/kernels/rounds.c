/* The coverage of a disc, a band or a glow. A pixel of a squashed one is taken back to the round
 * shape and measured there. */
#include "raster/kernels/edges.h"
#include "raster/kernels/set.h"

/* For each of LANES rows, the columns whose centres are within a distance of the centre. */
typedef struct {
    Ints x0, x1;
} Chords;

INLINE Chords chords_of(const Round *round, float radius, PixelRect area)
{
    Vec2 s = round->squash;
    float across = 1 + s.x * s.x, width = (float)pixels_width(area);
    Floats y = floats_counting(area.y0) + round->first.y;
    Floats middle = y * (-s.x * s.y / across) + ((float)(1 - area.x0) - round->first.x);
    Floats square = radius * radius * across - y * y * (across + s.y * s.y);
    Floats half = floats_sqrt(floats_at_least(square, 0)) * (1 / across);
    return (Chords){ints_from(floats_clamp(middle - half, 0, width)) + area.x0,
                    ints_from(floats_clamp(middle + half, 0, width)) + area.x0};
}

INLINE Strip *lay_strips(Strip *strip, int x, int end, int y)
{
    for (; x < end; x += STRIP_WIDTH, strip++)
        strip->x = x, strip->y = y, strip->width = mini(end - x, STRIP_WIDTH);
    return strip;
}

/* Places the strips of each row: those before its hole, and those after. */
INLINE Strip *lay_rows(const Round *round, PixelRect area, Strip *strip)
{
    for (; area.y0 < area.y1; area.y0 += LANES) {
        Chords outer = chords_of(round, round->outer, area);
        Chords hole = chords_of(round, round->inner, area);
        Ints covered = outer.x0 + ((hole.x0 - outer.x0 + (STRIP_WIDTH - 1)) & -STRIP_WIDTH);
        int32_t starts[LANES], ends[LANES], hole_starts[LANES], hole_ends[LANES], reached[LANES];
        ints_store(starts, outer.x0), ints_store(ends, outer.x1), ints_store(reached, covered);
        ints_store(hole_starts, hole.x0), ints_store(hole_ends, hole.x1);
        for (int i = 0; i < mini(LANES, pixels_height(area)); i++) {
            int x = starts[i], y = area.y0 + i;
            if (reached[i] <= hole_ends[i] && hole_starts[i] < hole_ends[i]) {
                strip = lay_strips(strip, x, hole_starts[i], y);
                x = hole_ends[i];
            }
            strip = lay_strips(strip, x, ends[i], y);
        }
    }
    return strip;
}

/* `edge` is a disc's radius, less its sag. */
INLINE Floats round_share(const Round *round, RoundKind kind, const Glow *glow, float edge,
                          Floats x, Floats y, const Widening *widening)
{
    widen(&x, &y, widening);
    if (kind == ROUND_ARC) return arc_share(&round->band, x, y, widening);
    Floats square = x * x + y * y;
    if (kind == ROUND_DISC &&
        !floats_less_bits(floats_of(round->full * fabsf(round->full)), square))
        return floats_of(1);
    Floats length = floats_sqrt(square);
    if (kind == ROUND_GLOW) return glow_share(glow, length * (1 / round->scale));
    Normal normal = normal_widened(x, y, length, widening);
    return kind == ROUND_RING ? ring_share(&round->band, &normal, length)
                              : edge_share(&normal, edge - length);
}

INLINE void cover_strips(const Round *restrict round, RoundKind kind, const Glow *restrict glow,
                         Strip *restrict strip, const Strip *end)
{
    bool squashed = is_squashed(round->squash);
    Widening widening = squashed ? widening_of(round->squash) : (Widening){0};
    float edge = kind == ROUND_DISC ? round->radius - circle_sag(round->radius) : 0;
    for (; strip < end; strip++) {
        Floats y = floats_of((float)strip->y + round->first.y);
        if (LANES < STRIP_WIDTH) memset(strip->cover, 0, sizeof strip->cover);
        EACH_VECTOR(strip)
        {
            Floats x = floats_counting(strip->x + i) + round->first.x;
            Floats share = round_share(round, kind, glow, edge, x, y, squashed ? &widening : NULL);
            cover_store(strip->cover + i, (Words)ints_from(share * COVER_FULL));
        }
    }
}

void KERNEL(trace_round)(const Round *round, const Glow *glow, PixelRect area, Strip **next)
{
    Strip *first = *next;
    *next = lay_rows(round, area, first);
    switch (round->kind) {
    case ROUND_DISC: cover_strips(round, ROUND_DISC, glow, first, *next); break;
    case ROUND_RING: cover_strips(round, ROUND_RING, glow, first, *next); break;
    case ROUND_ARC: cover_strips(round, ROUND_ARC, glow, first, *next); break;
    case ROUND_GLOW: cover_strips(round, ROUND_GLOW, glow, first, *next); break;
    }
}
