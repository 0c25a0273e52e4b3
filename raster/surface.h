/* surface.h: a rectangle of pixels. */
#pragma once
#include <stddef.h>
#include <stdint.h>

#include "raster/color.h"
#include "raster/geometry.h"

/* The order of a pixel's bytes in memory. Alpha is last in both. */
typedef enum { ORDER_RGBA, ORDER_BGRA } ChannelOrder;

/* Premultiplied, 8 bits a channel. It may wrap borrowed memory, with no alignment beyond 4. */
typedef struct {
    uint32_t *pixels;
    int width, height;
    int stride; /* pixels from one row to the next */
    ChannelOrder order;
} Surface;

/* A transparent RGBA surface, for surface_free. Check the size with canvas_check first. */
Surface surface_create(int width, int height);
void surface_free(Surface *surface);

/* Fails, naming the limit, unless a canvas of this size is allowed. */
bool canvas_check(int64_t width, int64_t height, Error *error);

static inline uint32_t *surface_row(const Surface *surface, int y)
{
    return surface->pixels + (ptrdiff_t)y * surface->stride;
}

static inline PixelRect surface_bounds(const Surface *surface)
{
    return (PixelRect){0, 0, surface->width, surface->height};
}

/* The part of `surface` in `area`, which must lie inside it. The pixels are shared. */
static inline Surface surface_view(const Surface *surface, PixelRect area)
{
    return (Surface){surface_row(surface, area.y0) + area.x0, pixels_width(area),
                     pixels_height(area), surface->stride, surface->order};
}

/* Whether both are the same view of the same pixels. */
static inline bool surfaces_are_one(const Surface *a, const Surface *b)
{
    return a->pixels == b->pixels && a->width == b->width && a->height == b->height &&
           a->stride == b->stride && a->order == b->order;
}

/* The pixel with straight alpha, rounded to nearest: 80808080 gives #FFFFFF80. */
Color surface_color_at(const Surface *surface, int x, int y);

/* Writes row `y` as straight RGBA: 4 * width bytes, each pixel as surface_color_at gives it. */
void surface_export_row(const Surface *surface, int y, uint8_t *rgba);

enum { BLOCK_WIDTH = 64, BLOCK_HEIGHT = 8 };

/* Straight pixels less what PNG's Paeth filter predicts of them. */
typedef struct {
    uint32_t rests[BLOCK_HEIGHT][BLOCK_WIDTH];
    uint64_t marks[BLOCK_HEIGHT]; /* a bit for each rest that is not zero; no other is set */
    /* For a checksum: of the rests' bytes, and of each times its row, and its place in that. */
    uint32_t sum, sum_by_row, sum_by_place;
} FilteredBlock;

/* `area` of an RGBA surface, no larger than a block. */
void surface_export_filtered(const Surface *surface, PixelRect area, FilteredBlock *block);

/* Sets row `y` from straight RGBA. */
void surface_import_row(const Surface *surface, int y, const uint8_t *rgba);

void surface_fill(const Surface *surface, Color color);

/* These three take surfaces of one channel order and, but for the zoom, one size. */
void surface_copy(const Surface *dst, const Surface *src);

/* dst = top + (under * (255 - top alpha) + 127) / 255, as a compositor does. Either may be `dst`.
 */
void surface_over(const Surface *dst, const Surface *top, const Surface *under);

/* Each pixel of `src` becomes `zoom` by `zoom` pixels of `dst`. */
void surface_magnify(const Surface *dst, const Surface *src, int zoom);
