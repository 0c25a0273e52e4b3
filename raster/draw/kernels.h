/* kernels.h: the loops over pixels. raster/kernels/ has their one source, built for each CPU.
 * What a kernel makes of a pixel depends on the pixel's place in the list alone, never on where the
 * clip or a vector happens to start. */
#pragma once
#include "raster/draw/glow.h"
#include "raster/draw/masks.h"
#include "raster/surface.h"

/* Beyond this distance from a pixel's centre an edge leaves it exactly full or exactly empty. */
#define EDGE_REACH 0.8f

/* Pixels to draw on, addressed in the list's space. */
typedef struct {
    uint32_t *pixels; /* the one at (x, y) */
    int x, y, stride;
    ChannelOrder order;
    PixelRect clip; /* nothing outside it is read or written */
} Canvas;

static inline uint32_t *canvas_at(const Canvas *canvas, int x, int y)
{
    return canvas->pixels + (ptrdiff_t)(y - canvas->y) * canvas->stride + (x - canvas->x);
}

static inline Canvas canvas_clipped(Canvas canvas, PixelRect clip)
{
    canvas.clip = pixels_intersection(canvas.clip, clip);
    return canvas;
}

static inline uint32_t color_bytes(Color color, ChannelOrder order)
{
    uint32_t low = order == ORDER_BGRA ? color.b : color.r;
    uint32_t high = order == ORDER_BGRA ? color.r : color.b;
    return low | (uint32_t)color.g << 8 | high << 16 | (uint32_t)color.a << 24;
}

/* A layer has this many readable pixels after it, and each spare row this many more than the
 * layer's. */
enum { LAYER_SLACK = 48, LAYER_SPARE_ROWS = 16, LAYER_MOST_TAPS = 32 };

/* Where the centre of a pixel below a group lies in its content, along one axis. */
static inline float group_source(int pixel, float offset, float scale)
{
    return ((float)pixel + 0.5f - offset) * (1 / scale);
}

/* Half the height of the content that one row of pixels averages. */
static inline float group_half_footprint(const GroupOp *group)
{
    return clampf(1 / fabsf(group->scale.y), 1, LAYER_MOST_TAPS - 2) / 2;
}

/* Colours as the terms of a score, which is least for the one nearest to a pixel: 64 times the
 * squared distance, less the pixel's own square, plus a quarter of the index. Floats hold it
 * exactly. */
typedef struct {
    float bases[256], factors[3][256];
} ColorSearch;

// clang-format off
#define EACH_KERNEL(EACH)                                                                          \
    EACH(fill, (const Surface *surface, uint32_t pixel))                                           \
    EACH(over_row, (uint32_t *dst, const uint32_t *top, const uint32_t *under, int width))         \
    EACH(export_row, (uint8_t *rgba, const uint32_t *row, int width, ChannelOrder order))          \
    EACH(export_filtered, (FilteredBlock *block, const Surface *surface, PixelRect area))          \
    /* Marks where `kept` differs from `now`, then copies it to `old`, and `now` to it. */         \
    EACH(mark_changes, (uint64_t *marks, const uint32_t *now, uint32_t *kept, uint32_t *old,       \
                        int width))                                                                \
    /* Marks each pixel that differs from the next, in whole words, all of which it reads. */      \
    EACH(mark_edges, (uint64_t *marks, const uint32_t *row, int words))                            \
    EACH(nearest_color, (const ColorSearch *search, uint32_t pixel, uint8_t *index))               \
    EACH(import_row, (uint32_t *row, const uint8_t *rgba, int width, ChannelOrder order))          \
    EACH(magnify_row, (uint32_t *dst, const uint32_t *src, int width, int zoom))                   \
    /* Sets the columns from `x0` to before `x1`, and clears those either side. */                 \
    EACH(fill_between, (const Canvas *canvas, int x0, int x1, uint32_t pixel))                     \
    EACH(box, (const Canvas *canvas, const BoxOp *op))                                             \
    EACH(silhouette, (const Canvas *canvas, const SilhouetteOp *op))                               \
    EACH(shadow, (const Canvas *canvas, const SilhouetteOp *op, const Falloff *edge))              \
    EACH(arc, (const Canvas *canvas, const ArcOp *op))                                             \
    EACH(mask, (const Canvas *canvas, const Mask *mask, Color color))                              \
    /* The paint is scaled, and the centre of the mask's own pixel lies at `first` in it. */       \
    EACH(shaded_mask, (const Canvas *canvas, const Mask *mask, const Paint *paint, float scale,    \
                       Vec2 first))                                                                \
    /* Writes the strips of `area` at `*next`, and moves it on. */                                 \
    EACH(trace_round, (const Round *round, const Glow *glow, PixelRect area, Strip **next))        \
    /* Fills the outline's arrays with the op's path, about the op's whole pixel. */               \
    EACH(flatten, (Outline *outline, const PathOp *op))                                            \
    /* The sheet begins blank. */                                                                  \
    EACH(trace_stroke, (const Outline *outline, const Sheet *sheet))                               \
    EACH(trace_fill, (const Outline *outline, const Sheet *sheet))                                 \
    EACH(cut_strips, (const Sheet *sheet, Strip **next))                                           \
    /* The layer's clip is all of it. If the group is resampled, the layer has two pixels to      \
     * spare on each side of what the canvas needs, or of the content. */                          \
    EACH(composite, (const Canvas *canvas, const GroupOp *group, const Canvas *layer,              \
                     uint32_t *spare_rows))
// clang-format on

typedef struct {
#define MEMBER(name, parameters) void(*name) parameters; /* NOLINT(bugprone-macro-parentheses) */
    EACH_KERNEL(MEMBER)
#undef MEMBER
} Kernels;

/* The set in use. */
const Kernels *kernels(void);
