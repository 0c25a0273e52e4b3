/* tracer.h: turns a path into strips, by way of lines and then sheets of coverage. */
#pragma once
#include "raster/draw/mask_cache.h"
#include "raster/draw/outline.h"

/* Its working memory. A zeroed one is ready for use. */
typedef struct {
    float *lines, *sums;
    uint16_t *covers;
    size_t line_capacity, sum_capacity, cover_capacity;
} Tracer;

/* Adds the strips of `area`, which is about the op's whole pixel, to the mask being made. */
void tracer_trace(Tracer *tracer, const PathOp *op, PixelRect area, MaskStore *store);
void tracer_free(Tracer *tracer);
