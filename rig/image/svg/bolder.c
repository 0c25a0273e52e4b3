#include "rig/image/svg/bolder.h"

static Vec2 direction(Vec2 from, Vec2 to)
{
    float length =
        maxf(sqrtf((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y)), 1e-6f);
    return (Vec2){(to.x - from.x) / length, (to.y - from.y) / length};
}

/* The nearest other point of a contour, one way round it. */
static Vec2 neighbour(const Vec2 *points, size_t count, size_t index, size_t step)
{
    size_t at = (index + step) % count;
    while (at != index && points[at].x == points[index].x && points[at].y == points[index].y)
        at = (at + step) % count;
    return points[at];
}

/* Moves each edge to its left by `distance`, and no corner by more than twice that. */
static void move_edges(Vec2 *const *places, const Vec2 *points, size_t count, float distance)
{
    for (size_t i = 0; i < count; i++) {
        Vec2 in = direction(neighbour(points, count, i, count - 1), points[i]);
        Vec2 out = direction(points[i], neighbour(points, count, i, 1));
        float reach = distance / maxf(1 + in.x * out.x + in.y * out.y, 0.5f);
        places[i]->x += (in.y + out.y) * reach;
        places[i]->y -= (in.x + out.x) * reach;
    }
}

Path path_made_bolder(Arena *arena, Path path, Placement placement, float gain_px)
{
    PathSegment *segments = arena_copy(arena, path.segments, path.count, sizeof *segments);
    Vec2 **places = ARENA_NEW(arena, Vec2 *, 3 * path.count);
    Vec2 *points = ARENA_NEW(arena, Vec2, 3 * path.count);
    size_t *starts = ARENA_NEW(arena, size_t, path.count + 1), contours = 0, count = 0;
    for (size_t at = 0; at < path.count; at++) {
        PathSegment *segment = &segments[at];
        if (segment->verb == PATH_MOVE) starts[contours++] = count;
        for (int i = 0; i < path_verb_points(segment->verb); i++, count++) {
            places[count] = &segment->points[i];
            points[count] = *places[count] = placement_apply(placement, segment->points[i]);
        }
    }
    starts[contours] = count;
    double clockwise = 0;
    for (size_t contour = 0; contour < contours; contour++) {
        for (size_t i = starts[contour], last = starts[contour + 1] - 1; i < starts[contour + 1];
             last = i++)
            clockwise +=
                (double)points[last].x * points[i].y - (double)points[i].x * points[last].y;
    }
    for (size_t *start = starts; start < starts + contours; start++)
        move_edges(places + *start, points + *start, start[1] - *start,
                   clockwise > 0 ? gain_px : -gain_px);
    return (Path){segments, path.count};
}
