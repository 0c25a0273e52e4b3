/* placement.h: affine maps, and what they make of a circle. */
#pragma once
#include "raster/geometry.h"

/* Where a point lands: origin + (x * scale.x + y * shear.x, y * scale.y + x * shear.y). A negative
 * scale mirrors. */
typedef struct {
    Vec2 origin, scale, shear;
} Placement;

#define PLACEMENT_PLAIN ((Placement){.scale = {1, 1}})

static inline Vec2 placement_apply(Placement placement, Vec2 point)
{
    return (Vec2){placement.origin.x + (point.x * placement.scale.x + point.y * placement.shear.x),
                  placement.origin.y + (point.y * placement.scale.y + point.x * placement.shear.y)};
}

/* Scales along the axes and then turns clockwise, keeping `pivot` where it is. */
Placement placement_about(Vec2 pivot, Vec2 scale, float degrees);

/* `first`, and after it `second`. */
Placement placement_then(Placement first, Placement second);

/* Not finite if `placement` flattens the plane. */
Placement placement_inverse(Placement placement);

/* A squash s narrows a round thing along s, into the oval in which the distance of a point p is
 * sqrt(p.p + (p.s)^2). So an oval lies within its circle, and a squash of zero changes nothing. */
typedef struct {
    float radius; /* the longest */
    Vec2 squash;
} Oval;

/* No oval is more than this many times as long as it is wide. */
#define OVAL_MOST_RATIO 100.0f

static inline bool is_squashed(Vec2 squash)
{
    return squash.x != 0 || squash.y != 0;
}

/* What `placement` makes of a circle of radius 1. */
Oval placement_oval(Placement placement);

/* Takes a circle about the origin to its oval. */
Placement placement_of_squash(Vec2 squash);

Rect placement_rect_bounds(Placement placement, Rect rect);

/* The bounds of a placed circle about the origin. */
Rect placement_circle_bounds(Placement placement, float radius);
