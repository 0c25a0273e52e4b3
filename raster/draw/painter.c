#include "raster/draw/painter.h"

#include <stdlib.h>

#include "raster/draw/areas.h"
#include "raster/draw/group.h"
#include "raster/draw/orb.h"

static void paint_path(Painter *painter, const PathOp *op, const Canvas *canvas)
{
    Mask mask = mask_of_path(&painter->masks, op, canvas->clip);
    painter->kernels->shaded_mask(canvas, &mask, &op->paint, 1,
                                  (Vec2){(float)op->x + 0.5f, (float)op->y + 0.5f});
}

static void paint_color_glyph(Painter *painter, const TextOp *op, size_t index,
                              const Canvas *canvas)
{
    _Static_assert((int)PICTURE_SLACK >= (int)LAYER_SLACK, "a picture is composited as a layer");
    PixelRect area;
    Surface picture = text_run_picture(masks_glyphs(&painter->masks), op->run, index, op->quarter,
                                       op->color, canvas->order, &area);
    area = pixels_moved(area, op->x, op->y);
    Canvas layer = {picture.pixels, area.x0, area.y0, picture.stride, picture.order, area};
    Canvas part = canvas_clipped(*canvas, area);
    GroupOp faded = {.opacity = (float)op->color.a / 255, .scale = {1, 1}};
    if (!pixels_are_empty(part.clip)) painter->kernels->composite(&part, &faded, &layer, NULL);
}

static void paint_text(Painter *painter, const TextOp *op, const Canvas *canvas)
{
    Mask mask = mask_of_text(&painter->masks, op);
    painter->kernels->mask(canvas, &mask, op->color);
    for (size_t i = 0; op->has_pictures && i < text_run_picture_count(op->run); i++)
        paint_color_glyph(painter, op, i, canvas);
}

static void paint_shadow(Painter *painter, const SilhouetteOp *op, const Canvas *canvas)
{
    painter->kernels->shadow(canvas, op, glow_of_edge(&painter->masks.glows, op->blur));
}

void painter_over(Painter *painter, OpSpan span, const Canvas *canvas)
{
    const DisplayList *list = painter->list;
    const PixelRect clip = canvas->clip;
    Canvas part = *canvas;
    for (size_t i = span.first, next; i < span.end; i = next) {
        const Op *op = &list->ops[i];
        next = op->next;
        if (!pixels_overlap(op->bounds, clip)) continue;
        if (is_plain_group(list, op)) {
            next = i + 1;
            continue;
        }
        part.clip = pixels_intersection(clip, op->bounds);
        if (pixels_are_empty(part.clip)) continue;
        const void *data = op_data(list, op);
        switch (op->kind) {
        case OP_BOX: painter->kernels->box(&part, data); break;
        case OP_ARC: painter->kernels->arc(&part, data); break;
        case OP_SILHOUETTE: painter->kernels->silhouette(&part, data); break;
        case OP_SHADOW: paint_shadow(painter, data, &part); break;
        case OP_ORB: orb_paint(&painter->masks, data, &part); break;
        case OP_PATH: paint_path(painter, data, &part); break;
        case OP_TEXT: paint_text(painter, data, &part); break;
        case OP_GROUP: group_paint(painter, data, (OpSpan){i + 1, op->next}, &part); break;
        }
    }
}

static void clear(const Painter *painter, const Canvas *canvas)
{
    PixelRect clip = canvas->clip;
    Surface blank = {canvas_at(canvas, clip.x0, clip.y0), pixels_width(clip), pixels_height(clip),
                     canvas->stride};
    painter->kernels->fill(&blank, 0);
}

/* Clears the canvas and paints `back`. Where `hider` is opaque, neither is
 * needed. */
static void paint_back(Painter *painter, OpSpan back, const Op *hider, const Canvas *canvas)
{
    Opaque opaque = hider ? opaque_part(painter->list, hider, canvas->clip) : (Opaque){0};
    if (pixels_are_empty(opaque.area)) {
        clear(painter, canvas);
        painter_over(painter, back, canvas);
        return;
    }
    PixelRect parts[4], area = opaque.area;
    Canvas part = *canvas;
    part.clip.y0 = area.y0, part.clip.y1 = area.y1;
    painter->kernels->fill_between(&part, area.x0, area.x1, color_bytes(opaque.color, part.order));
    for (int i = 0, count = pixels_around(canvas->clip, area, parts); i < count; i++) {
        part.clip = parts[i];
        if (part.clip.y0 == area.y0)
            painter_over(painter, back, &part);
        else
            paint_back(painter, back, hider, &part);
    }
}

/* A large canvas's back is painted only as far down as the next op
 * needs, so that the op finds its pixels still in the cache. */
void painter_anew(Painter *painter, OpSpan span, const Canvas *canvas)
{
    const DisplayList *list = painter->list;
    Opaque opaque;
    const Op *hider = find_hider(list, span, canvas->clip, &opaque);
    OpSpan back = {span.first, span.first};
    if (hider) back.end = hider->kind == OP_SILHOUETTE ? hider->next : (size_t)(hider - list->ops);
    span.first = back.end;
    Canvas rest = *canvas;
    while (pixels_area(rest.clip) > CACHED_PIXELS && span.first < span.end) {
        const Op *op = &list->ops[span.first];
        if (!is_plain_group(list, op)) {
            Canvas band = rest;
            band.clip.y1 = rest.clip.y0 = mini(maxi(op->bounds.y1, rest.clip.y0), rest.clip.y1);
            if (band.clip.y0 < band.clip.y1) paint_back(painter, back, hider, &band);
            painter_over(painter, (OpSpan){span.first, op->next}, canvas);
        }
        span.first = op_after(list, span.first);
    }
    if (!pixels_are_empty(rest.clip)) paint_back(painter, back, hider, &rest);
    painter_over(painter, span, canvas);
}

void painter_paint(Painter *painter, const DisplayList *list, Canvas canvas)
{
    painter->kernels = kernels();
    painter->list = list;
    painter_anew(painter, (OpSpan){0, list->count}, &canvas);
}

void painter_free(Painter *painter)
{
    for (size_t i = 0; i < painter->layer_count; i++) memory_free(painter->layers[i].pixels);
    memory_free(painter->layers);
    masks_free(&painter->masks);
}
