#include "raster/placement.h"

Placement placement_about(Vec2 pivot, Vec2 scale, float degrees)
{
    Placement made = {.scale = scale};
    if (degrees != 0) {
        float cos = (float)cos_turns(degrees / 360.0), sin = (float)sin_turns(degrees / 360.0);
        made.scale = (Vec2){cos * scale.x, cos * scale.y};
        made.shear = (Vec2){-sin * scale.y, sin * scale.x};
    }
    Vec2 moved = placement_apply(made, pivot);
    made.origin = (Vec2){pivot.x - moved.x, pivot.y - moved.y};
    return made;
}

Placement placement_then(Placement first, Placement second)
{
    Placement linear = {.scale = second.scale, .shear = second.shear};
    Vec2 across = placement_apply(linear, (Vec2){first.scale.x, first.shear.y});
    Vec2 down = placement_apply(linear, (Vec2){first.shear.x, first.scale.y});
    return (Placement){
        placement_apply(second, first.origin), {across.x, down.y}, {down.x, across.y}};
}

static double determinant(Placement placement)
{
    return (double)placement.scale.x * placement.scale.y -
           (double)placement.shear.x * placement.shear.y;
}

Placement placement_inverse(Placement placement)
{
    float share = (float)(1 / determinant(placement));
    Placement back = {.scale = {placement.scale.y * share, placement.scale.x * share},
                      .shear = {-placement.shear.x * share, -placement.shear.y * share}};
    back.origin = placement_apply(back, (Vec2){-placement.origin.x, -placement.origin.y});
    return back;
}

/* The oval's axes are the eigenvectors of the matrix times its transpose, [xx xy; xy yy]. */
Oval placement_oval(Placement placement)
{
    const double round_enough = 1e-6;
    double a = placement.scale.x, b = placement.shear.x;
    double c = placement.shear.y, d = placement.scale.y;
    double xx = a * a + b * b, xy = a * c + b * d, yy = c * c + d * d, half = (xx - yy) / 2;
    double gap = sqrt(half * half + xy * xy), most = (xx + yy) / 2 + gap;
    Oval oval = {(float)sqrt(most)};
    if (!(gap > most * round_enough)) return oval;
    double x = half > 0 ? xy : half - gap, y = half > 0 ? -half - gap : xy;
    double amount =
        sqrt(2 * gap / fmax(most - 2 * gap, most / (OVAL_MOST_RATIO * OVAL_MOST_RATIO)));
    amount /= sqrt(x * x + y * y);
    oval.squash = (Vec2){(float)(x * amount), (float)(y * amount)};
    return oval;
}

Placement placement_of_squash(Vec2 squash)
{
    float ratio = sqrtf(1 + squash.x * squash.x + squash.y * squash.y);
    float loss = -1 / (ratio * (1 + ratio)), shear = loss * squash.x * squash.y;
    return (Placement){.scale = {1 + loss * squash.x * squash.x, 1 + loss * squash.y * squash.y},
                       .shear = {shear, shear}};
}

Rect placement_rect_bounds(Placement placement, Rect rect)
{
    Vec2 scale = placement.scale, shear = placement.shear;
    float x = (rect.x1 - rect.x0) / 2, y = (rect.y1 - rect.y0) / 2;
    return rect_around(placement_apply(placement, rect_centre(rect)),
                       x * fabsf(scale.x) + y * fabsf(shear.x),
                       y * fabsf(scale.y) + x * fabsf(shear.y));
}

Rect placement_circle_bounds(Placement placement, float radius)
{
    Vec2 scale = placement.scale, shear = placement.shear;
    return rect_around(placement.origin, radius * sqrtf(scale.x * scale.x + shear.x * shear.x),
                       radius * sqrtf(scale.y * scale.y + shear.y * shear.y));
}
