#include "raster/draw/painter.h"

#include <stdlib.h>

#include "raster/draw/areas.h"
#include "raster/draw/damage.h"
#include "raster/draw/orb.h"

enum {
    MOST_LAYER_PIXELS = 1 << 16,   /* a larger group is composited in parts, which stay in cache */
    LEAST_SIFTED_PIXELS = 1 << 12, /* in a smaller part of a group, blanks are not worth finding */
    MOST_HIDDEN_OPS = 8,           /* how far to look for an opaque op that hides those before it */
};

/* Sibling ops. */
typedef struct {
    size_t first, end;
} PainterSpan;

static void paint_over(Painter *painter, PainterSpan span, const Canvas *canvas);
static void paint_anew(Painter *painter, PainterSpan span, const Canvas *canvas);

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

static uint32_t *layer_memory(Painter *painter, size_t pixels)
{
    if (painter->depth == painter->layer_count) {
        painter->layers = memory_resize(painter->layers, painter->depth + 1, sizeof(LayerMemory));
        painter->layers[painter->layer_count++] = (LayerMemory){0};
    }
    LayerMemory *memory = &painter->layers[painter->depth];
    if (pixels > memory->capacity) {
        memory_free(memory->pixels);
        memory->capacity = pixels + pixels / 2;
        memory->pixels = memory_alloc(memory->capacity, sizeof(uint32_t));
    }
    return memory->pixels;
}

static void paint_layer(Painter *painter, const GroupOp *group, PainterSpan content,
                        const Canvas *canvas)
{
    PixelRect clip = canvas->clip, area = layer_area(group, clip);
    if (pixels_are_empty(pixels_intersection(area, group->content))) return;
    if (pixels_area(area) > MOST_LAYER_PIXELS) {
        Canvas first = *canvas, second = *canvas;
        if (pixels_height(clip) > 8 || pixels_width(clip) == 1)
            first.clip.y1 = second.clip.y0 = clip.y0 + pixels_height(clip) / 2;
        else
            first.clip.x1 = second.clip.x0 = clip.x0 + pixels_width(clip) / 2;
        paint_layer(painter, group, content, &first);
        paint_layer(painter, group, content, &second);
        return;
    }
    size_t size = (size_t)pixels_area(area) + LAYER_SLACK;
    uint32_t *pixels = layer_memory(painter, size + (size_t)pixels_width(area) + LAYER_SLACK);
    Canvas layer = {pixels, area.x0, area.y0, pixels_width(area), canvas->order, area};
    painter->depth++;
    paint_anew(painter, content, &layer);
    painter->depth--;
    painter->kernels->composite(canvas, group, &layer, pixels + size);
}

static bool is_plain_group(const DisplayList *list, const Op *op)
{
    return op->kind == OP_GROUP && ((const GroupOp *)op_data(list, op))->plain;
}

/* The op after the one at `index`. A plain group is no group, so its content follows it. */
static size_t op_after(const DisplayList *list, size_t index)
{
    return is_plain_group(list, &list->ops[index]) ? index + 1 : list->ops[index].next;
}

/* The op near the back that replaces the most of `area`, and that part. */
static const Op *find_hider(const DisplayList *list, PainterSpan span, PixelRect area, Opaque *most)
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

/* Composites `flat`, a layer of one colour, everywhere but in the `count` holes. */
static void paint_flat(Painter *painter, const GroupOp *group, const Canvas *flat,
                       const PixelRect *holes, int count, const Canvas *canvas)
{
    for (; count > 0 && !pixels_overlap(*holes, canvas->clip); count--) holes++;
    if (count == 0) {
        painter->kernels->composite(canvas, group, flat, NULL);
        return;
    }
    PixelRect parts[4];
    for (int i = 0, around = pixels_around(canvas->clip, *holes, parts); i < around; i++) {
        Canvas part = canvas_clipped(*canvas, parts[i]);
        paint_flat(painter, group, flat, holes + 1, count - 1, &part);
    }
}

/* Resampling leaves one colour as it is, so the group is only faded and clipped. */
static void paint_backdrop(Painter *painter, GroupOp group, Color color, const Damage *holes,
                           const Canvas *canvas)
{
    PixelRect clip = canvas->clip;
    uint32_t *row = layer_memory(painter, (size_t)pixels_width(clip) + LAYER_SLACK);
    painter->kernels->fill(&(Surface){row, pixels_width(clip), 1},
                           color_bytes(color, canvas->order));
    group.scale = (Vec2){1, 1}, group.offset = (Vec2){0, 0};
    Canvas flat = {row, clip.x0, clip.y0, 0, canvas->order, clip};
    paint_flat(painter, &group, &flat, holes->rects, holes->count, canvas);
}

/* Most of a large layer would be blank, or the plain inside of a silhouette, so only the parts that
 * other ops reach are made. */
static void paint_layers(Painter *painter, const GroupOp *group, PainterSpan content,
                         const Canvas *canvas)
{
    if (pixels_area(canvas->clip) < LEAST_SIFTED_PIXELS) {
        paint_layer(painter, group, content, canvas);
        return;
    }
    const DisplayList *list = painter->list;
    PixelRect inside = {0}, rim[4];
    Opaque opaque;
    const Op *hider = find_hider(list, content, group->content, &opaque);
    if (hider && hider->kind == OP_SILHOUETTE)
        inside = area_made_from(group, opaque.area, canvas->clip);
    Damage reached;
    if (pixels_are_empty(inside)) {
        damage_in_group(list, group, content.first, content.end, canvas->clip, &reached);
    } else {
        Canvas part = canvas_clipped(*canvas, inside);
        damage_in_group(list, group, hider->next, content.end, inside, &reached);
        paint_backdrop(painter, *group, opaque.color, &reached, &part);
        for (int i = 0, count = pixels_around(canvas->clip, inside, rim); i < count; i++) {
            part = canvas_clipped(*canvas, rim[i]);
            paint_layer(painter, group, content, &part);
        }
    }
    for (int i = 0; i < reached.count; i++) {
        Canvas part = canvas_clipped(*canvas, reached.rects[i]);
        paint_layer(painter, group, content, &part);
    }
}

static void paint_group(Painter *painter, const GroupOp *group, PainterSpan content,
                        const Canvas *canvas)
{
    Canvas part = canvas_clipped(*canvas, plain_area(group, canvas->clip));
    PixelRect edges[4];
    int edge_count = pixels_around(canvas->clip, part.clip, edges);
    if (!pixels_are_empty(part.clip)) {
        int dx = (int)group->offset.x, dy = (int)group->offset.y;
        part.x -= dx, part.y -= dy;
        part.clip = pixels_moved(part.clip, -dx, -dy);
        paint_over(painter, content, &part);
    }
    for (int i = 0; i < edge_count; i++) {
        part = canvas_clipped(*canvas, edges[i]);
        paint_layers(painter, group, content, &part);
    }
}

static void paint_over(Painter *painter, PainterSpan span, const Canvas *canvas)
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
        case OP_GROUP: paint_group(painter, data, (PainterSpan){i + 1, op->next}, &part); break;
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

/* Clears the canvas and paints `back`, whose last op is `hider`. Where that is opaque, neither is
 * needed. */
static void paint_back(Painter *painter, PainterSpan back, const Op *hider, const Canvas *canvas)
{
    Opaque opaque = hider ? opaque_part(painter->list, hider, canvas->clip) : (Opaque){0};
    if (pixels_are_empty(opaque.area)) {
        clear(painter, canvas);
        paint_over(painter, back, canvas);
        return;
    }
    PixelRect parts[4], area = opaque.area;
    Canvas part = *canvas;
    part.clip.y0 = area.y0, part.clip.y1 = area.y1;
    painter->kernels->fill_between(&part, area.x0, area.x1, color_bytes(opaque.color, part.order));
    for (int i = 0, count = pixels_around(canvas->clip, area, parts); i < count; i++) {
        part.clip = parts[i];
        if (part.clip.y0 == area.y0)
            paint_over(painter, back, &part);
        else
            paint_back(painter, back, hider, &part);
    }
}

/* Replaces the pixels of the canvas. A large one's back is painted only as far down as the next op
 * needs, so that the op finds its pixels still in the cache. */
static void paint_anew(Painter *painter, PainterSpan span, const Canvas *canvas)
{
    const DisplayList *list = painter->list;
    Opaque opaque;
    const Op *hider = find_hider(list, span, canvas->clip, &opaque);
    PainterSpan back = {span.first, span.first};
    if (hider) back.end = hider->kind == OP_SILHOUETTE ? hider->next : (size_t)(hider - list->ops);
    span.first = back.end;
    Canvas rest = *canvas;
    while (pixels_area(rest.clip) > MOST_LAYER_PIXELS && span.first < span.end) {
        const Op *op = &list->ops[span.first];
        if (!is_plain_group(list, op)) {
            Canvas band = rest;
            band.clip.y1 = rest.clip.y0 = mini(maxi(op->bounds.y1, rest.clip.y0), rest.clip.y1);
            if (band.clip.y0 < band.clip.y1) paint_back(painter, back, hider, &band);
            paint_over(painter, (PainterSpan){span.first, op->next}, canvas);
        }
        span.first = op_after(list, span.first);
    }
    if (!pixels_are_empty(rest.clip)) paint_back(painter, back, hider, &rest);
    paint_over(painter, span, canvas);
}

void painter_paint(Painter *painter, const DisplayList *list, Canvas canvas)
{
    painter->kernels = kernels();
    painter->list = list;
    paint_anew(painter, (PainterSpan){0, list->count}, &canvas);
}

void painter_free(Painter *painter)
{
    for (size_t i = 0; i < painter->layer_count; i++) memory_free(painter->layers[i].pixels);
    memory_free(painter->layers);
    masks_free(&painter->masks);
}
