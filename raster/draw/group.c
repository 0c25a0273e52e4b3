#include "raster/draw/group.h"

#include "raster/draw/areas.h"
#include "raster/draw/damage.h"

/* In a smaller part of a group, blanks are not worth finding. */
enum { LEAST_SIFTED_PIXELS = 1 << 12 };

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

static void paint_layer(Painter *painter, const GroupOp *group, OpSpan content,
                        const Canvas *canvas)
{
    PixelRect clip = canvas->clip, area = layer_area(group, clip);
    if (pixels_are_empty(pixels_intersection(area, group->content))) return;
    if (pixels_area(area) > CACHED_PIXELS) {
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
    size_t spare = (size_t)mini(pixels_height(clip), LAYER_SPARE_ROWS) *
                   ((size_t)pixels_width(area) + LAYER_SLACK);
    uint32_t *pixels = layer_memory(painter, size + spare);
    Canvas layer = {pixels, area.x0, area.y0, pixels_width(area), canvas->order, area};
    painter->depth++;
    painter_anew(painter, content, &layer);
    painter->depth--;
    painter->kernels->composite(canvas, group, &layer, pixels + size);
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
static void paint_layers(Painter *painter, const GroupOp *group, OpSpan content,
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

void group_paint(Painter *painter, const GroupOp *group, OpSpan content, const Canvas *canvas)
{
    Canvas part = canvas_clipped(*canvas, plain_area(group, canvas->clip));
    PixelRect edges[4];
    int edge_count = pixels_around(canvas->clip, part.clip, edges);
    if (!pixels_are_empty(part.clip)) {
        int dx = (int)group->offset.x, dy = (int)group->offset.y;
        part.x -= dx, part.y -= dy;
        part.clip = pixels_moved(part.clip, -dx, -dy);
        painter_over(painter, content, &part);
    }
    for (int i = 0; i < edge_count; i++) {
        part = canvas_clipped(*canvas, edges[i]);
        paint_layers(painter, group, content, &part);
    }
}
