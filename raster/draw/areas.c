#include "raster/draw/areas.h"

#include "raster/draw/kernels.h"

/* How far to look for an opaque op that hides those before it. */
enum { MOST_HIDDEN_OPS = 8 };

PixelRect layer_area(const GroupOp *group, PixelRect area)
{
    if (group_is_aligned(group))
        return pixels_moved(area, -(int)group->offset.x, -(int)group->offset.y);
    float x0 = group_source(area.x0, group->offset.x, group->scale.x);
    float x1 = group_source(area.x1 - 1, group->offset.x, group->scale.x);
    float y0 = group_source(area.y0, group->offset.y, group->scale.y);
    float y1 = group_source(area.y1 - 1, group->offset.y, group->scale.y);
    float half = group_half_footprint(group);
    Rect needed = {minf(x0, x1) - 2, minf(y0, y1) - half, maxf(x0, x1) + 2, maxf(y0, y1) + half};
    return pixels_intersection(rect_pixels(needed), pixels_grown(group->content, 2));
}

PixelRect area_made_from(const GroupOp *group, PixelRect content, PixelRect area)
{
    float margin = group_half_footprint(group) + 0.5f;
    Placement placement = {group->offset, group->scale};
    Vec2 a =
        placement_apply(placement, (Vec2){(float)content.x0 + 2.5f, (float)content.y0 + margin});
    Vec2 b =
        placement_apply(placement, (Vec2){(float)content.x1 - 2.5f, (float)content.y1 - margin});
    Rect placed = {minf(a.x, b.x), minf(a.y, b.y), maxf(a.x, b.x), maxf(a.y, b.y)};
    area = pixels_intersection(rect_inner_pixels(rect_held(placed)), area);
    if (pixels_are_empty(area)) return (PixelRect){0};
    /* Content thinner than its margins fails this, and so may one that is very far away. */
    PixelRect needed = layer_area(group, area);
    bool holds = !pixels_are_empty(needed) &&
                 pixels_area(pixels_intersection(needed, content)) == pixels_area(needed);
    return holds ? area : (PixelRect){0};
}

PixelRect plain_area(const GroupOp *group, PixelRect all)
{
    if (group->opacity < 1 || !group_is_aligned(group)) return (PixelRect){0};
    if (!group->clips) return all;
    Rect clip = group->clip, fade = group->fade;
    return rect_inner_pixels((Rect){clip.x0 + maxf(fade.x0, group->clip_radius), clip.y0 + fade.y0,
                                    clip.x1 - maxf(fade.x1, group->clip_radius),
                                    clip.y1 - fade.y1});
}

Opaque opaque_part(const DisplayList *list, const Op *op, PixelRect area)
{
    const void *data = op_data(list, op);
    if (op->kind == OP_GROUP && ((const GroupOp *)data)->offset.x == 0 &&
        ((const GroupOp *)data)->offset.y == 0 && op + 1 < list->ops + op->next)
        return opaque_part(list, op + 1, pixels_intersection(plain_area(data, op->bounds), area));
    const SilhouetteOp *silhouette = data;
    if (op->kind != OP_SILHOUETTE || silhouette->color.a != 255) return (Opaque){0};
    Rect body = silhouette->shape.body;
    float radius = silhouette->shape.radius;
    Rect above_corners = {body.x0, body.y0, body.x1, body.y1 - radius};
    Rect between_corners = {body.x0 + radius, body.y0, body.x1 - radius, body.y1};
    PixelRect above = pixels_intersection(rect_inner_pixels(above_corners), area);
    if (pixels_are_empty(above))
        above = pixels_intersection(rect_inner_pixels(between_corners), area);
    return (Opaque){above, silhouette->color};
}

const Op *find_hider(const DisplayList *list, OpSpan span, PixelRect area, Opaque *most)
{
    const Op *hider = NULL;
    *most = (Opaque){0};
    for (size_t i = span.first, seen = 0; i < span.end && seen < MOST_HIDDEN_OPS;
         i = op_after(list, i), seen++) {
        const Op *op = &list->ops[i];
        if (op->kind != OP_SILHOUETTE && (op->kind != OP_GROUP || is_plain_group(list, op)))
            continue;
        Opaque opaque = opaque_part(list, op, area);
        if (pixels_area(opaque.area) > pixels_area(most->area)) *most = opaque, hider = op;
    }
    return hider;
}
