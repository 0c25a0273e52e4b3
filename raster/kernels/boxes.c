/* Rounded boxes and the silhouette. Only the ends of a row are measured; between them it is flat.
 */
#include "raster/kernels/edges.h"
#include "raster/kernels/pen.h"
#include "raster/kernels/set.h"

enum {
    MOST_NARROW = 2 * LANES,
    LEAST_FLAT = 16,        /* a flat stretch shorter than this is measured with the ends */
    LEAST_WIDE_RADIUS = 16, /* from here on, a corner is measured only near its curve */
};

typedef struct {
    Rect box;
    float radius, shoulder;
    bool hangs; /* its top corners are not rounded */
    float sag, shoulder_sag;
} BoxShape;

typedef struct {
    int y;
    float share;  /* of its height inside the box */
    float corner; /* how far its centre is beyond the corners' centres */
    bool rounded, flares;
} Row;

INLINE Row row_of(const BoxShape *shape, int y)
{
    Rect box = shape->box;
    float top = shape->hangs ? -2 * FARTHEST : box.y0;
    Row row = {.y = y, .share = row_share(y, box.y0, box.y1)};
    row.corner = row_past_corners(y, top, box.y1, shape->radius);
    row.rounded = shape->radius > 0 && row.corner > -0.5f;
    row.flares = shape->shoulder > 0 && (float)y < box.y0 + shape->shoulder;
    return row;
}

/* What a vector of columns has in every row. */
typedef struct {
    Floats at, share;
    Floats inward, outward; /* how far they are past the centres of the shoulders and the corners */
} Columns;

INLINE Columns columns_of(const BoxShape *shape, int x)
{
    Rect box = shape->box;
    Floats at = floats_counting(x);
    return (Columns){at, span_share(at, box.x0, box.x1),
                     shape->shoulder - past_corners(at, box.x0, box.x1, 0),
                     past_corners(at, box.x0, box.x1, shape->radius)};
}

INLINE Cover box_cover(const BoxShape *shape, const Columns *columns, Row row)
{
    Floats share = columns->share * row.share;
    if (row.flares) {
        float size = shape->shoulder, above = shape->box.y0 + size - 0.5f - (float)row.y;
        share = floats_max(
            share, row.share - corner_share(columns->inward, above, size, shape->shoulder_sag));
    }
    if (row.rounded)
        share = floats_min(share,
                           corner_share(columns->outward, row.corner, shape->radius, shape->sag));
    return cover_from(share);
}

INLINE void paint_measured(const Canvas *canvas, const BoxShape *shape, const Pen *pen, Row row,
                           int x0, int x1)
{
    for (int x = x0; x < x1; x += LANES) {
        Columns columns = columns_of(shape, x);
        pen_blend(pen, canvas_at(canvas, x, row.y), x1 - x, columns.at, row.y,
                  box_cover(shape, &columns, row));
    }
}

/* An eye or a corner: all of it is measured, a column of vectors at a time. */
INLINE void paint_narrow(Canvas canvas, const BoxShape *shape, Color color)
{
    PixelRect clip = canvas.clip;
    PenInk ink = ink_of(color, canvas.order);
    for (int x = clip.x0; x < clip.x1; x += LANES) {
        Columns columns = columns_of(shape, x);
        int count = clip.x1 - x;
        for (int y = clip.y0; y < clip.y1; y++) {
            uint32_t *to = canvas_at(&canvas, x, y);
            Cover cover = box_cover(shape, &columns, row_of(shape, y));
            pixels_store(to, count, ink_over(&ink, pixels_load(to, count), cover));
        }
    }
}

/* The columns whose centres, in a rounded row, are within `reach` of the corners' centres or
 * between them. */
INLINE PixelRect columns_within(const BoxShape *shape, Row row, float reach)
{
    float down = maxf(row.corner, 0);
    float inset = shape->radius - 0.5f - sqrtf(maxf((reach - down) * (reach + down), 0));
    return (PixelRect){.x0 = pixel_ceil(shape->box.x0 + inset),
                       .x1 = pixel_floor(shape->box.x1 - inset)};
}

INLINE void paint_shape(Canvas canvas, BoxShape shape, const Paint *paint)
{
    shape.sag = circle_sag(shape.radius), shape.shoulder_sag = circle_sag(shape.shoulder);
    Rect box = shape.box;
    float left = (float)canvas.clip.x0, right = (float)canvas.clip.x1;
    bool has_flat = box.x1 - box.x0 >= LEAST_FLAT && left + 1 <= box.x1 - shape.radius &&
                    right - 1 >= box.x0 + shape.radius;
    if (!has_flat && right - left <= MOST_NARROW && paint->kind == PAINT_SOLID) {
        paint_narrow(canvas, &shape, paint->stops[0].color);
        return;
    }
    Pen pen;
    pen_set(&pen, paint, 1, canvas.order);
    bool solid = pen.opaque && paint->kind == PAINT_SOLID;
    uint32_t pixel = color_bytes(paint->stops[0].color, canvas.order);
    PixelRect clip = canvas.clip, outer = rect_pixels(shape.box);
    PixelRect inner = rect_inner_pixels(shape.box);
    PixelRect between_corners = rect_inner_pixels(rect_grown(shape.box, -shape.radius));
    /* Rows that are one opaque run, from edge to edge. */
    PixelRect run = pixels_intersection(clip, outer);
    int plain_y0 = shape.hangs ? pixel_ceil(shape.box.y0 + shape.shoulder) : between_corners.y0;
    bool has_runs = solid && run.x0 >= inner.x0 && run.x1 <= inner.x1;
    if (run.x0 >= between_corners.x0 && run.x1 <= between_corners.x1 && run.x0 == clip.x0 &&
        run.x1 == clip.x1)
        plain_y0 = inner.y0, between_corners.y1 = inner.y1;
    for (int y = clip.y0; y < clip.y1; y++) {
        if (has_runs && y >= plain_y0 && y < between_corners.y1) {
            row_fill(canvas_at(&canvas, run.x0, y), pixels_width(run), pixel);
            continue;
        }
        Row row = row_of(&shape, y);
        PixelRect flat = row.rounded ? between_corners : inner;
        int x0 = row.flares ? clip.x0 : maxi(clip.x0, outer.x0);
        int x1 = row.flares ? clip.x1 : mini(clip.x1, outer.x1);
        if (row.rounded && shape.radius >= LEAST_WIDE_RADIUS) {
            float margin = EDGE_REACH + 0.4f + shape.radius * 1e-5f;
            PixelRect touched = columns_within(&shape, row, shape.radius + margin);
            x0 = maxi(x0, touched.x0), x1 = mini(x1, touched.x1);
            if (row.corner < shape.radius - margin)
                flat = columns_within(&shape, row, shape.radius - margin);
        }
        int flat0 = mini(maxi(flat.x0, x0), x1), flat1 = maxi(mini(flat.x1, x1), flat0);
        if (pixels_width(flat) < LEAST_FLAT) flat0 = flat1 = x1;
        paint_measured(&canvas, &shape, &pen, row, x0, flat0);
        if (solid && row.share == 1) {
            row_fill(canvas_at(&canvas, flat0, y), flat1 - flat0, pixel);
        } else {
            Cover cover = cover_from(floats_of(row.share));
            for (int x = flat0; x < flat1; x += LANES)
                pen_blend(&pen, canvas_at(&canvas, x, y), flat1 - x, floats_counting(x), y, cover);
        }
        paint_measured(&canvas, &shape, &pen, row, flat1, x1);
    }
}

void KERNEL(box)(const Canvas *canvas, const BoxOp *op)
{
    paint_shape(*canvas, (BoxShape){op->box, op->radius, 0, false}, &op->paint);
}

void KERNEL(silhouette)(const Canvas *canvas, const SilhouetteOp *op)
{
    Paint paint = paint_solid(op->color);
    BoxShape shape = {op->shape.body, op->shape.radius, op->shape.shoulder, true};
    /* The rows of the shoulders, and the narrower ones below. */
    PixelRect parts[2] = {canvas->clip, rect_pixels(shape.box)};
    parts[0].y1 = parts[1].y0 = pixel_ceil(shape.box.y0 + shape.shoulder);
    for (int i = 0; i < 2; i++) {
        Canvas part = canvas_clipped(*canvas, parts[i]);
        if (!pixels_are_empty(part.clip)) paint_shape(part, shape, &paint);
    }
}
