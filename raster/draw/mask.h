/* mask.h: a shape's coverage, as short strips with the blank space between them left out, so that a
 * long thin curve costs only what it covers. */
#pragma once
#include <stddef.h>

#include "raster/geometry.h"

enum { STRIP_WIDTH = 16 };

typedef struct {
    int x, y, width;
    uint16_t cover[STRIP_WIDTH]; /* up to 65535. Past `width`, it changes no pixel */
} Strip;

/* Strips from top to bottom, about the top-left corner of the pixel (x, y). With a mirror, they
 * stand also for their images beyond that corner: to the left of it, or above it. */
typedef struct {
    const Strip *strips;
    size_t count;
    int x, y;
    bool mirrors_left, mirrors_up;
} Mask;

/* Room for the strips of one row. */
static inline size_t row_most_strips(int width)
{
    return (size_t)width / STRIP_WIDTH + 2;
}
