/* painter.h: walks a display list and hands each op that shows to its kernel. */
#pragma once
#include "raster/draw/kernels.h"

/* So many stay in the processor's cache from one op to the next. */
enum { CACHED_PIXELS = 1 << 16 };

typedef struct {
    uint32_t *pixels;
    size_t capacity;
} LayerMemory;

/* A zeroed Painter is ready for use. */
typedef struct {
    const Kernels *kernels;
    const DisplayList *list;
    Masks masks;
    LayerMemory *layers; /* one for each depth of group */
    size_t depth, layer_count;
} Painter;

/* Replaces the pixels inside the canvas's clip with the list's picture. */
void painter_paint(Painter *painter, const DisplayList *list, Canvas canvas);
void painter_free(Painter *painter);

/* While it paints a list: paints some ops over the canvas, or in place of what it holds. */
void painter_over(Painter *painter, OpSpan span, const Canvas *canvas);
void painter_anew(Painter *painter, OpSpan span, const Canvas *canvas);
